#pragma once

#include "storage/paths.h"

#include <QStringList>

namespace steward {

struct KnownRepository {
    Target target;
    QString agent;
    bool sample = false;
};

struct Settings {
    QString agent;
    QString model;
    QString language; // empty to follow the desktop
    QString theme; // "light", "dark", or empty to follow the desktop
    QStringList hosts; // GitHub Enterprise hosts that may be sent a token
    QList<KnownRepository> repositories;

    KnownRepository about(const Target &target) const;
};

Result<Settings> loadSettings(const Paths &paths);
// Stores the agent, model, language and theme.
Result<> savePreferences(const Paths &paths, const Settings &settings);
// Adding a repository is how a person names its host.
Result<> addRepository(const Paths &paths, const KnownRepository &repository);
Result<> removeRepository(const Paths &paths, const Target &target);

} // namespace steward
