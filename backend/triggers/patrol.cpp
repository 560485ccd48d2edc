#include "triggers/patrol.h"

#include "domain/follow_up.h"
#include "engine/claims.h"
#include "engine/lookups.h"
#include "engine/rechecking.h"
#include "journal/journal.h"
#include "rules/rulebook.h"
#include "storage/settings.h"
#include "triggers/scheduling.h"

namespace steward {
namespace {

constexpr const char *watchedSince = "watched-since";
constexpr qint64 stillNew = 24 * 3'600'000LL; // before watching began
constexpr int visitsBetweenLooks = 15; // at what seems unchanged, since a listing doesn't show everything

} // namespace

Result<> setWatched(const Paths &paths, const Target &repository, bool watched)
{
    const auto journal = TRY(Journal::open(paths));
    if (!TRY(loadSettings(paths)).about(repository).watched)
        TRY(journal->remember(repository, watchedSince, QString::number(now())));
    TRY(storeWatched(paths, repository, watched));
    for (const QString &key : watched ? QStringList() : TRY(journal->newestRuns(repository)).keys()) {
        if (const std::optional<Run> run = TRY(journal->lastRun(key, Journal::Part::State));
            run && run->countdown && run->active())
            TRY(claimCancel(paths, run->id));
    }
    return {};
}

Result<> Patrol::visit(const QList<ListedPull> &pulls, std::optional<double> delayMinutes)
{
    const auto journal = TRY(Journal::open(m_paths));
    m_watchedSince = TRY(journal->recall(m_repository, watchedSince)).toLongLong();
    if (delayMinutes && m_watchedSince == 0) // switched on by hand
        TRY(journal->remember(m_repository, watchedSince, QString::number(m_watchedSince = now())));

    QMap<QString, QString> runs = TRY(journal->newestRuns(m_repository));
    Result<> all;
    ++m_visits;
    for (const ListedPull &listed : pulls) {
        const QString key = listed.target.key();
        const PullRequest &pull = listed.pull;
        const QString looks = QStringList{runs.take(key),
                                          pull.head,
                                          pull.baseBranch,
                                          pull.base,
                                          listed.checks,
                                          QString::number(pull.updatedAt),
                                          listed.pull.draft ? "draft" : "",
                                          delayMinutes ? "watched" : "",
                                          QString::number((m_visits + listed.target.number) / visitsBetweenLooks)}
                                  .join(' ');
        if (m_atRest.value(key) == looks)
            continue;
        const Result<bool> atRest = look(*journal, listed, delayMinutes);
        m_atRest[key] = atRest.value_or(false) ? looks : QString();
        if (!atRest)
            all = Halted(atRest.error());
        if (!atRest && atRest.error().wait == Wait::Quota)
            return all;
    }
    // A run that waits for a person would not notice by itself that it has been closed.
    for (const auto &[key, id] : runs.asKeyValueRange()) {
        if (!delayMinutes || std::exchange(m_atRest[key], id) == id)
            continue;
        if (const Run run = TRY(journal->load(id, Journal::Part::State)); run.active())
            TRY(nudge(m_paths, *journal, run));
    }
    return all;
}

// True if there is nothing more to do until the pull request changes.
Result<bool> Patrol::look(Journal &journal, const ListedPull &listed, std::optional<double> delayMinutes)
{
    const auto &[target, pull, openedAt, checks] = listed;
    std::optional<Run> run = TRY(journal.lastRun(target.key(), Journal::Part::State));
    if (run)
        run = asObserved(m_paths, *run);
    if (run && run->active() && (run->wait != Wait::Answer || run->countdown)) {
        if (run->countdown && run->countdown->from == 0 && run->wait == Wait::Start && !pull.draft)
            TRY(nudge(m_paths, journal, *run));
        return false;
    }
    if (run && !run->active() && (run->concluded || !run->label.isEmpty())) {
        run = TRY(recheck(m_paths, run->id)).run;
        if (run->state != State::Ready && !run->label.isEmpty() && !run->labelRefused)
            return false;
        // A listing can be older than the run's last push, and is then looked at once more.
        if (run->concluded && !run->moved()) {
            if (delayMinutes && !pull.draft && deservesFollowUp(*run))
                TRY(schedule(m_paths, journal, {target, *delayMinutes, now()}));
            return pull.head == run->heads.remote;
        }
    }
    // What delivery asks about can clear by itself, as when a reviewer approves.
    const QString signs = checks + QString::number(pull.updatedAt);
    if (run && delayMinutes && run->wait == Wait::Answer && run->stage == Stage::Deliver &&
        pull.head == run->heads.remote && std::exchange(m_askedAt[target.key()], signs) != signs)
        TRY(nudge(m_paths, journal, *run));
    if (!delayMinutes || pull.headBranch.startsWith(rulesBranchPrefix))
        return true;

    const QString memory = "draft/" + QString::number(target.number);
    const bool wasDraft = !TRY(journal.recall(target, memory)).isEmpty();
    if (pull.draft && !wasDraft)
        TRY(journal.remember(target, memory, "seen"));
    const bool unchanged = run && run->state != State::Stale && run->pull.open &&
                           (pull.head == run->heads.remote || pull.head == run->pull.head);
    if (pull.draft || unchanged || (!run && !wasDraft && openedAt < m_watchedSince - stillNew))
        return true;
    TRY(schedule(m_paths, journal, {target, *delayMinutes, run || wasDraft ? now() : openedAt}));
    return true;
}

} // namespace steward
