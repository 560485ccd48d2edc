#pragma once

#include "domain/pull_request.h"
#include "domain/result.h"
#include "storage/paths.h"

#include <QHash>

#include <optional>

namespace steward {

class Journal;

// Holds one repository's runs against its open pull requests: what is no longer ready becomes stale, and
// where the repository is watched, what is new or pushed to gets a run. One thread uses it at a time.
class Patrol {
public:
    Patrol(Paths paths, Target repository) : m_paths(std::move(paths)), m_repository(std::move(repository)) {}

    // `delayMinutes` is empty unless the repository is watched. Blocks.
    Result<> visit(const QList<ListedPull> &pulls, std::optional<double> delayMinutes);

private:
    Result<bool> look(Journal &journal, const ListedPull &listed, std::optional<double> delayMinutes);

    Paths m_paths;
    Target m_repository;
    qint64 m_watchedSince = 0;
    qint64 m_visits = 0;
    QHash<QString, QString> m_atRest; // by key: how it looked when there was nothing left to do
    QHash<QString, QString> m_askedAt; // by key: how it looked when its Ask was last seen to stand
};

// Switching off ends its countdowns. Switching on again starts afresh, so that what was opened meanwhile is not all run
// at once. Blocks.
Result<> setWatched(const Paths &paths, const Target &repository, bool watched);

} // namespace steward
