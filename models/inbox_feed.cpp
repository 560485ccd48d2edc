#include "models/inbox_feed.h"

#include "engine/listings.h"
#include "engine/starters.h"
#include "forge/github_client.h"
#include "forge/local_branch.h"
#include "triggers/patrol.h"

#include <QTimer>

namespace steward {

InboxFeed::InboxFeed(Engine &engine, InboxModel &inbox) : m_engine(engine), m_inbox(inbox), m_watch(engine, {})
{
    connect(&engine, &Engine::runChanged, &inbox, &InboxModel::setRun);
    connect(&engine, &Engine::queued, &inbox, &InboxModel::setQueued);
    connect(&m_watch, &Watch::busyChanged, this, &InboxFeed::stateChanged);
    connect(&m_watch, &Watch::settingsRead, this, &InboxFeed::takeSettings);
    connect(&m_watch, &Watch::listed, this,
            [this](const Target &repository, const QList<ListedPull> &pulls, qint64 time) {
                m_problems.remove(repository.repositoryKey());
                m_syncedAt = time;
                m_inbox.setListing(repository, pulls, time);
            });
    connect(&m_watch, &Watch::failed, this, [this](const Target &repository, const Halt &halt) {
        m_problems[repository.repositoryKey()] = halt.text();
        emit stateChanged();
    });
    refresh();
}

QString InboxFeed::problem() const
{
    QStringList problems = m_problems.values();
    if (!m_settings.warning.isEmpty())
        problems << m_settings.warning;
    problems.removeDuplicates();
    return problems.join('\n');
}

void InboxFeed::takeSettings(const Settings &settings)
{
    m_settings = settings;
    QMap<QString, QString> standing;
    for (const KnownRepository &known : settings.repositories) {
        if (const QString key = known.target.repositoryKey(); m_problems.contains(key))
            standing[key] = m_problems[key];
        if (m_syncedAt == 0)
            m_engine.inBackground(
                this, [known, paths = m_engine.paths()] { return lastListedPulls(paths, known.target); },
                [known, this](const QList<ListedPull> &pulls) { m_inbox.setListing(known.target, pulls, 0); });
    }
    m_problems = standing;
}

void InboxFeed::openPull(const Wanted &wanted)
{
    const auto find = [wanted, paths = m_engine.paths(), stop = m_engine.closing()]() -> Result<ListedPull> {
        return lookUpPull(paths, TRY(findTarget(paths, wanted)), stop);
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

void InboxFeed::setWatched(const Target &repository, bool watched)
{
    changeSettings([=, paths = m_engine.paths()] { return steward::setWatched(paths, repository, watched); });
}

void InboxFeed::savePreferences(const Settings &settings)
{
    changeSettings([settings, paths = m_engine.paths()] { return steward::savePreferences(paths, settings); });
}

} // namespace steward
