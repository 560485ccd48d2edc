#include "triggers/scheduling.h"

#include "domain/follow_up.h"
#include "engine/listings.h"
#include "engine/lookups.h"
#include "engine/rechecking.h"
#include "journal/journal.h"
#include "journal/ownership.h"

#include <QDeadlineTimer>
#include <QThread>

namespace steward {
namespace {

// Keys hold across repositories.
Result<> bindKey(Journal &journal, const QString &key, const QString &run)
{
    return key.isEmpty() ? Result<>() : journal.remember({}, "occurrence/" + digest(key), run);
}

// Whether it will see a new head by itself. One that waits for an answer won't, nor one that a person started and
// killed.
bool atWork(const Run &run, bool ownedElsewhere)
{
    if (run.automatic && (run.interrupted || run.state == State::Running))
        return true;
    if (run.state == State::Running)
        return ownedElsewhere;
    return run.active() && (run.wait != Wait::Answer || run.countdown || ownedElsewhere);
}

// Whether an ended run has seen the head as it is now, or pushed it. The caller owns the target.
Result<bool> stillAnswers(const Paths &paths, Run &run, const Trigger &trigger)
{
    if (run.concluded) {
        run = TRY(recheck(paths, run.id, {}, Owner::Caller)).run;
        // A key for a head that has been seen starts nothing for comments alone.
        const bool due = deservesFollowUp(run) && (trigger.key.isEmpty() || run.state == State::Stale);
        return !run.pull.open || (!run.moved() && !due);
    }
    if (run.state == State::Stale)
        return false;
    if (run.pull.head.isEmpty()) // it never got to look
        return run.state == State::Cancelled && trigger.key.isEmpty();
    const PullRequest pull = TRY(lookUpPull(paths, run.target, {})).pull;
    return !pull.open ||
           (run.pull.open && QStringList{run.pull.head, run.heads.remote, run.pushIntent}.contains(pull.head));
}

} // namespace

Result<QString> runOfKey(Journal &journal, const QString &key)
{
    return key.isEmpty() ? QString() : journal.recall({}, "occurrence/" + digest(key));
}

Result<QString> schedule(const Paths &paths, Journal &journal, const Trigger &trigger)
{
    // Whoever owns the target has a run at work, or is about to start one.
    std::optional<Ownership> ownership;
    std::optional<Run> last;
    for (const QDeadlineTimer deadline(std::chrono::seconds(trigger.sentOnce ? 120 : 5));; QThread::msleep(10)) {
        ownership = TRY(Ownership::take(paths, trigger.target));
        last = TRY(journal.lastRun(trigger.target.key()));
        if (ownership || (last && atWork(*last, true)))
            break;
        if (deadline.hasExpired())
            return park(Wait::Start, Tr::tr("Another run is working on %1.").arg(trigger.target.name()),
                        now() + 30'000);
    }
    Result<bool> seen = last.has_value();
    if (last && !atWork(*last, !ownership))
        seen = stillAnswers(paths, *last, trigger);
    // If GitHub can't be asked, the event is kept as a run, which looks for itself when it can.
    const bool answered = trigger.sentOnce ? seen.value_or(false) : TRY(seen);
    Countdown countdown{trigger.from, qint64(trigger.delayMinutes * 60'000)};
    if (!answered && seen && last && last->concluded && !last->moved())
        countdown = {.from = now(), .followsUp = last->heads.remote};
    if (!answered && last)
        TRY(retire(paths, last->id));
    QString id;
    TRY(journal.transact([&]() -> Result<> {
        if (id = TRY(runOfKey(journal, trigger.key)); !id.isEmpty())
            return {};
        if (answered)
            return bindKey(journal, trigger.key, id = last->id);
        if (last && last->resumable())
            TRY(journal.append(*last, {event::StateChanged{State::Stale, Tr::tr("The branch has moved.")}}));
        Run run = TRY(journal.start({trigger.target}));
        TRY(journal.append(
            run, {event::Scheduled{countdown}, event::StateChanged{.state = State::Waiting, .wait = Wait::Start}}));
        return bindKey(journal, trigger.key, id = run.id);
    }));
    ownership.reset();
    // It may have left draft.
    if (answered && last->countdown && last->countdown->from == 0 && last->waitUntil > now())
        TRY(nudge(paths, journal, *last));
    return id;
}

Result<> nudge(const Paths &paths, Journal &journal, const Run &run)
{
    const std::optional<Ownership> ownership = TRY(Ownership::take(paths, run.target));
    Run current = TRY(journal.load(run.id));
    if (!ownership || (current.wait != Wait::Start && current.wait != Wait::Answer))
        return {};
    return journal.append(current, {event::StateChanged{State::Waiting, current.cause, {}, Wait::Start, now()}});
}

} // namespace steward
