#include "triggers/watch.h"

#include "engine/listings.h"
#include "rules/tending.h"
#include "triggers/patrol.h"

namespace steward {
namespace {

constexpr qsizetype repositoriesPerRequest = 10; // more would run into GitHub's ten seconds

} // namespace

Watch::Watch(Engine &engine, Options options) : m_engine(engine), m_options(std::move(options))
{
    connect(&m_clock, &QTimer::timeout, this, &Watch::refresh);
    m_clock.start(std::chrono::seconds(m_options.intervalSeconds));
    engine.followAll();
}

void Watch::count(int pending)
{
    m_pending += pending;
    emit busyChanged();
}

void Watch::refresh()
{
    count(1);
    m_engine.inBackground(
        this, [paths = m_engine.paths()] { return loadSettings(paths); },
        [this](const Result<Settings> &loaded) {
            m_settings = loaded.value_or(m_settings);
            m_engine.setParallelRuns(m_settings.parallelRuns);
            loaded ? emit settingsRead(*loaded) : emit failed({}, loaded.error());
            QMap<QString, QList<Target>> batches;
            for (const KnownRepository &known : std::as_const(m_settings.repositories)) {
                if (known.watched || !m_options.onlyWatched)
                    batches[known.target.isLocal() ? known.target.repository : known.target.host()] << known.target;
            }
            for (const Target &other : std::as_const(m_options.others)) {
                if (!m_settings.about(other).watched)
                    batches[other.host()] << other;
            }
            for (const auto &[host, repositories] : batches.asKeyValueRange()) {
                for (qsizetype i = 0; i < repositories.size() && m_limitedUntil.value(host) <= now();
                     i += repositoriesPerRequest)
                    list(repositories.mid(i, repositoriesPerRequest));
            }
            count(-1);
        });
}

void Watch::list(const QList<Target> &batch)
{
    count(1);
    m_engine.inBackground(
        this, [batch, paths = m_engine.paths(), stop = m_engine.closing()] { return listPulls(paths, batch, stop); },
        [this, batch, time = now()](const QList<Result<QList<ListedPull>>> &lists) {
            for (qsizetype i = 0; i < batch.size(); ++i) {
                if (lists[i]) {
                    emit listed(batch[i], *lists[i], time);
                    patrol(batch[i], *lists[i]);
                } else {
                    qint64 &until = m_limitedUntil[batch[i].host()];
                    until = std::max(until, lists[i].error().until);
                    emit failed(batch[i], lists[i].error());
                }
            }
            count(-1);
        });
}

void Watch::patrol(const Target &repository, const QList<ListedPull> &pulls)
{
    const QString key = repository.repositoryKey();
    const auto patrol =
        m_patrols.contains(key) ? m_patrols[key] : std::make_shared<Patrol>(m_engine.paths(), repository);
    if (!patrol)
        return;
    m_patrols[key] = nullptr;
    const bool watched = m_settings.about(repository).watched;
    const auto delay = watched ? std::optional(m_options.delayMinutes.value_or(m_settings.delayMinutes)) : std::nullopt;
    m_engine.inBackground(
        this, [=] { return patrol->visit(pulls, delay); },
        [=, this](const Result<> &done) {
            m_patrols[key] = patrol;
            if (!done)
                emit failed(repository, done.error());
            else if (watched)
                tendRules(repository);
        });
}

// One repository at a time, and one that fails is left for six hours.
void Watch::tendRules(const Target &repository)
{
    qint64 &triedAt = m_rulesTriedAt[repository.repositoryKey()];
    if (now() - triedAt < 6 * 3'600'000LL || std::exchange(m_tendingRules, true))
        return;
    triedAt = now();
    m_engine.inBackground(
        this,
        [repository, paths = m_engine.paths(), stop = m_engine.closing()] {
            return tendRulesWeekly({paths, repository, {}, stop});
        },
        [=, this](const Result<> &done) {
            m_tendingRules = false;
            if (!done)
                emit failed(repository, done.error());
        });
}

} // namespace steward
