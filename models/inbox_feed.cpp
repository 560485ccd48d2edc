#include "models/inbox_feed.h"

#include "engine/listings.h"
#include "engine/starters.h"
#include "forge/github_client.h"
#include "forge/local_branch.h"

#include <QTimer>

namespace steward {

InboxFeed::InboxFeed(Engine &engine, InboxModel &inbox) : m_engine(engine), m_inbox(inbox)
{
    connect(&engine, &Engine::runChanged, &inbox, &InboxModel::setRun);
    connect(&engine, &Engine::queued, &inbox, &InboxModel::setQueued);
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &InboxFeed::refresh);
    timer->start(std::chrono::minutes(2));
    engine.followAll();
    refresh();
}

void InboxFeed::refresh()
{
    ++m_pending;
    m_engine.inBackground(
        this, [paths = m_engine.paths()] { return loadSettings(paths); },
        [this](const Result<Settings> &loaded) {
            m_problems.clear();
            m_settings = loaded.value_or(m_settings);
            if (!loaded)
                m_problems[{}] = loaded.error().text();
            for (const KnownRepository &known : std::as_const(m_settings.repositories))
                list(known.target);
            --m_pending;
            emit stateChanged();
        });
    emit stateChanged();
}

void InboxFeed::list(const Target &repository)
{
    const Paths paths = m_engine.paths();
    if (m_syncedAt == 0)
        m_engine.inBackground(
            this, [=] { return lastListedPulls(paths, repository); },
            [=, this](const QList<ListedPull> &pulls) { m_inbox.setListing(repository, pulls, 0); });
    ++m_pending;
    const qint64 time = now();
    m_engine.inBackground(
        this, [=, stop = m_engine.closing()] { return listPulls(paths, repository, stop); },
        [=, this](const Result<QList<ListedPull>> &pulls) {
            --m_pending;
            if (pulls) {
                m_syncedAt = time;
                m_inbox.setListing(repository, *pulls, time);
            } else {
                m_problems[repository.repositoryKey()] = pulls.error().text();
            }
            // What comes of a second look arrives through the journal.
            for (const auto &[target, pull] : pulls.value_or(QList<ListedPull>())) {
                if (const auto run = m_inbox.entry(target.key())->run;
                    run && run->state == State::Ready && run->heads.remote != pull.head)
                    m_engine.inBackground(this, [=] { return currentRun(paths, run->id); }, [](const Result<Run> &) {});
            }
            emit stateChanged();
        });
}

void InboxFeed::openPull(const Wanted &wanted)
{
    const auto find = [wanted, paths = m_engine.paths(), stop = m_engine.closing()]() -> Result<ListedPull> {
        return lookUpPull(paths, TRY(findTarget(wanted)), stop);
    };
    m_engine.inBackground(this, find, [this](const Result<ListedPull> &found) {
        if (!found) {
            emit failed(found.error());
            return;
        }
        m_inbox.addPull(*found);
        emit opened(found->target.key());
    });
}

template <class Work> void InboxFeed::changeSettings(const Work &work)
{
    ++m_pending;
    emit stateChanged();
    m_engine.inBackground(this, work, [this](const auto &done) {
        --m_pending;
        refresh();
        if (!done)
            emit failed(done.error());
    });
}

void InboxFeed::addGitHubRepository(const QString &text)
{
    changeSettings([text, paths = m_engine.paths(), stop = m_engine.closing()]() -> Result<QList<ListedPull>> {
        const Target target = TRY(parseRepository(text, defaultHost()));
        const bool known = !TRY(loadSettings(paths)).about(target).target.repository.isEmpty();
        TRY(addRepository(paths, {target}));
        // A mistyped one is not kept.
        auto pulls = listPulls(paths, target, stop);
        if (!pulls && !known)
            TRY(steward::removeRepository(paths, target));
        return pulls;
    });
}

void InboxFeed::addLocalRepository(const QString &folder)
{
    changeSettings(
        [folder, paths = m_engine.paths()]() -> Result<> { return addRepository(paths, {TRY(localTarget(folder))}); });
}

void InboxFeed::addSample()
{
    changeSettings([paths = m_engine.paths()] { return createSample(paths, paths.data + "-sample/shop"); });
}

void InboxFeed::removeRepository(const Target &repository)
{
    m_inbox.removeRepository(repository);
    changeSettings([repository, paths = m_engine.paths()] { return steward::removeRepository(paths, repository); });
}

void InboxFeed::savePreferences(const Settings &settings)
{
    changeSettings([settings, paths = m_engine.paths()] { return steward::savePreferences(paths, settings); });
}

} // namespace steward
