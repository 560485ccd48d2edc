#pragma once

#include "storage/paths.h"

#include <QStringList>

namespace steward {

struct KnownRepository {
    Target target;
    QString agent;
    bool sample = false;
    bool watched = false;
};

struct Settings {
    QString agent;
    QString model;
    QString language; // empty to follow the desktop
    QString theme; // "light", "dark", or empty to follow the desktop
    QStringList hosts; // GitHub Enterprise hosts that may be sent a token
    QList<KnownRepository> repositories;
    double delayMinutes = 30; // before a run starts by itself
    int parallelRuns = 3;
    int dailyRuns = 50; // that may start by themselves
    double dailyCostLimit = 50; // past it, no run goes on by itself
    QString warning; // about keys that mean nothing

    KnownRepository about(const Target &target) const;
};

Result<Settings> loadSettings(const Paths &paths);
// Stores all but the hosts and the repositories.
Result<> savePreferences(const Paths &paths, const Settings &settings);
// Adding a repository is how a person names its host.
Result<> addRepository(const Paths &paths, const KnownRepository &repository);
Result<> storeWatched(const Paths &paths, const Target &target, bool watched);
Result<> removeRepository(const Paths &paths, const Target &target);

} // namespace steward
