#pragma once

#include "domain/json.h"
#include "domain/run.h"
#include "engine/doctor.h"
#include "engine/lookups.h"

namespace steward {

// Prints results for people, or as one JSON value. Each `show` returns the exit code.
class Terminal {
public:
    bool json = false;

    int show(const Halt &halt) const;
    int show(const Run &run) const;
    int show(const QList<Run> &runs) const;
    int show(const QList<Ask> &asks) const;
    int show(const Intake &intake) const;
    int show(const QList<Diagnosis> &diagnoses) const;
    // A document, under `name` in JSON.
    int show(const char *name, const QByteArray &content) const;
    int show(const Json &value, const QString &text) const;

    template <class T> int show(const Result<T> &result) const { return result ? show(*result) : show(result.error()); }

    // These go to standard error.
    void complain(const QString &text) const;
    void log(const QString &text) const;
    // What has happened since the last call.
    void showProgress(const Run &run);

private:
    qint64 m_since = now();
    qsizetype m_shownActivity = 0;
    QString m_shownWait;
};

} // namespace steward
