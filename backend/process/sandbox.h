#pragma once

#include "process/process.h"

#include <QMap>

namespace steward {

struct Mount {
    QString source;
    QString place; // the same as the source when empty
    bool writable = false;
};

// What a confined program gets beyond the system's programs and an empty HOME and /tmp.
struct Sandbox {
    QString folder = "/";
    QList<Mount> mounts;
    QMap<QString, QString> variables;
    bool network = false;

    // Passes on the variables that are set here.
    void inherit(const QStringList &names);
    // Makes package managers use `folder` for their downloads.
    void usePackageCache(const QString &cache, bool writable);
    // Refuses a path that would expose logins or keys.
    Result<> allowReading(const QString &path);

    Command confine(Command command) const;
};

Result<> checkSandbox();

} // namespace steward
