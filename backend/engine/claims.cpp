#include "engine/claims.h"

#include "agent/agent.h"
#include "audit/summary.h"
#include "engine/lookups.h"
#include "engine/rechecking.h"
#include "stages/fixing.h"
#include "storage/files.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace steward {
namespace {

constexpr qsizetype maxWords = 10'000;
constexpr int daysKept = 14;

// Loads the run again once it is ours, so that what `decide` sees can't change under it.
Result<Claim> amend(const Paths &paths, const QString &runId,
                    const std::function<Result<Events>(const Run &, Journal &)> &decide)
{
    const auto journal = TRY(Journal::open(paths));
    const auto ownership =
        TRY(own(paths, TRY(journal->load(runId, Journal::Part::State)).target, std::chrono::seconds(2)));
    Run run = TRY(journal->load(runId));
    TRY(journal->append(run, TRY(decide(run, *journal))));
    withdrawLabel(paths, run);
    return Claim{run, ownership};
}

Result<> checkWords(const QString &words)
{
    if (words.size() > maxWords)
        return misuse(Tr::tr("The text is longer than %1 characters.").arg(maxWords), Tr::tr("Shorten it."));
    return {};
}

// Only the newest run speaks for the branch.
Result<> checkReopenable(const Run &run, Journal &journal)
{
    if (const QString id = TRY(followerOf(journal, run)); !id.isEmpty())
        return misuse(Tr::tr("Run %1 has been followed by run %2.").arg(run.id, id), Tr::tr("Use that one."));
    if (run.state == State::Cancelled || run.state == State::Stale || run.gate.verdict.isEmpty())
        return misuse(Tr::tr("Run %1 has no current judgement to go back on.").arg(run.id), Tr::tr("Run it first."));
    return {};
}

Result<Event> takeFixBack(const Paths &paths, const Run &run, const QString &reason)
{
    const git::Repository clone = TRY(git::Repository::open(paths.clone(run.target)));
    return withdrawal({.run = run, .clone = clone}, reason);
}

// The stage that has to see a person's change of mind, unless the run has not got that far.
Event reentry(const Run &run, Stage stage)
{
    return event::StageEntered{std::min(run.stage, stage)};
}

// Checkouts of runs that ended, or have stood still for two weeks. A resumed run makes them again.
void sweep(const Paths &paths, Journal &journal)
{
    for (const QString &id : QDir(paths.work()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<Run> run = journal.load(id);
        if (!run || (run->resumable() &&
                     QDateTime::fromMSecsSinceEpoch(run->updatedAt).daysTo(QDateTime::currentDateTime()) < daysKept))
            continue;
        if (const auto ownership = own(paths, run->target, {}))
            std::ignore = removeTree(paths.work(id).toUtf8());
    }
}

Result<std::optional<Run>> runToCarryOn(const Paths &paths, Journal &journal, const Target &target,
                                        const RunOptions &options)
{
    for (const QString &id : TRY(journal.runIds(target.key()))) {
        Run run = TRY(journal.load(id));
        if (run.dryRun != options.dryRun)
            continue;
        const bool wanted = !options.fresh && run.target.base == target.base;
        if (run.resumable() && wanted && !run.stopRequested)
            return run;
        if (run.resumable())
            TRY(journal.append(run, {event::StateChanged{State::Cancelled}}));
        if (run.concluded && wanted && !run.dryRun)
            run = TRY(recheck(paths, id, {}, Owner::Caller)).run;
        if (run.state != State::Ready || !wanted || run.dryRun) {
            TRY(run.dryRun ? Result<>() : retire(paths, id));
            break;
        }
        // Delivery looks for new comments and confirms the label, and costs nothing if all is as it was.
        TRY(journal.append(run, {event::StopRequested{false}, event::StageEntered{Stage::Deliver}}));
        return run;
    }
    return std::nullopt;
}

} // namespace

Result<std::shared_ptr<Ownership>> own(const Paths &paths, const Target &target, std::chrono::milliseconds patience)
{
    for (const QDeadlineTimer deadline(patience);; QThread::msleep(20)) {
        if (std::optional<Ownership> ownership = TRY(Ownership::take(paths, target)))
            return std::make_shared<Ownership>(std::move(*ownership));
        if (deadline.hasExpired())
            return fail(Tr::tr("Another run is working on %1.").arg(target.name()),
                        Tr::tr("Wait for it, or stop it first."));
    }
}

Result<Claim> claimRun(const Paths &paths, const Target &target, const RunOptions &options)
{
    const QString agent = options.agent.isEmpty() ? QString() : TRY(settleAgentChoice(options.agent));
    const auto journal = TRY(Journal::open(paths));
    sweep(paths, *journal);
    const auto ownership = TRY(own(paths, target, std::chrono::seconds(1)));
    const std::optional<Run> earlier = TRY(runToCarryOn(paths, *journal, target, options));
    Run run = earlier ? *earlier : TRY(journal->start({target, options.dryRun, options.fresh}));
    Events events;
    if (run.state == State::Failed)
        events.emplace_back(event::StateChanged{State::Running});
    if (run.automatic && run.wait != Wait::Quota)
        events.emplace_back(event::Admitted{true});
    if (!agent.isEmpty())
        events.emplace_back(event::AgentChosen{.agent = agent, .pinned = true});
    TRY(journal->append(run, events));
    // A rate limit is waited out as GitHub asks, but another agent has another quota.
    const bool mustWait = run.wait == Wait::Quota && run.waitUntil > now() && (!earlier || run.agent == earlier->agent);
    return Claim{run, mustWait ? nullptr : ownership};
}

Result<Claim> claimAnswer(const Paths &paths, const Answer &answer)
{
    TRY(checkWords(answer.words));
    return amend(paths, answer.ask.section('.', 0, 0), [&](const Run &run, Journal &) -> Result<Events> {
        const auto ask = std::ranges::find(run.asks, answer.ask, &Ask::id);
        if (ask == run.asks.end())
            return misuse(Tr::tr("There is no Ask “%1”.").arg(answer.ask),
                          run.openAsk() ? Tr::tr("The open one is %1.").arg(run.openAsk()->id)
                                        : Tr::tr("“steward asks” shows the open ones."));
        if (!ask->open())
            return misuse(ask->withdrawn ? Tr::tr("Ask %1 has been withdrawn.").arg(ask->id)
                                         : Tr::tr("Ask %1 has been answered already.").arg(ask->id),
                          Tr::tr("“steward asks” shows the open ones."));
        event::AskAnswered answered{.ask = ask->id, .words = answer.words.trimmed()};
        const auto labelled = std::ranges::find(ask->choices, answer.choice, &Choice::label);
        const int number =
            answer.choice.toInt() != 0 ? answer.choice.toInt() : int(labelled - ask->choices.begin()) + 1;
        if (answered.words.isEmpty() && number >= 1 && number <= ask->choices.size())
            answered.chosen = number;
        if (answered.chosen == 0 && (answered.words.isEmpty() || ask->wordsAction.isEmpty()))
            return misuse(Tr::tr("That is not an answer that Ask %1 takes.").arg(ask->id),
                          Tr::tr("Choose a number from 1 to %1.").arg(ask->choices.size()));
        return Events{answered, event::StateChanged{State::Running}};
    });
}

Result<Claim> claimParked(const Paths &paths, const QString &runId)
{
    const auto journal = TRY(Journal::open(paths));
    const auto ownership = own(paths, TRY(journal->load(runId, Journal::Part::State)).target, {}).value_or(nullptr);
    const Run run = TRY(journal->load(runId));
    const bool due =
        run.active() ? run.wait != Wait::Answer && run.waitUntil <= now() : run.automatic && run.interrupted;
    return Claim{run, due ? ownership : nullptr};
}

Result<Claim> claimOverrule(const Paths &paths, const QString &runId, const QString &findingId, Verdict verdict,
                            const QString &reason)
{
    TRY(checkWords(reason));
    return amend(paths, runId, [&](const Run &run, Journal &journal) -> Result<Events> {
        TRY(checkReopenable(run, journal));
        if (!run.finding(findingId) || run.finding(findingId)->candidates.isEmpty())
            return misuse(Tr::tr("Run %1 has no finding “%2”.").arg(run.id, findingId),
                          Tr::tr("“steward show %1” lists them.").arg(run.id));
        Finding finding = *run.finding(findingId);
        const bool dropped = verdict != Verdict::Accepted;
        if (dropped && finding.covered() && run.plans[finding.plan - 1].pushed())
            return misuse(Tr::tr("The fix for %1 is already pushed.").arg(finding.id),
                          Tr::tr("To have it undone, send the run back with a note."));
        finding.overruled ^= dropped == (finding.verdict == Verdict::Accepted);
        finding.verdict = verdict;
        finding.ruledByPerson = true;
        finding.leftOut.clear();
        finding.fixedIn.clear();
        finding.reason = reason.trimmed().isEmpty() ? Tr::tr("Overruled by a person.") : reason.trimmed();
        const QString note = Tr::tr("You ruled %1 %2.").arg(finding.id, titleOf(verdict));
        Events events{event::SentBack{note}, event::FindingRecorded{finding}};
        // A plan that is not carried out yet, or answers this finding, has to be made again.
        if ((dropped && run.inUnpushedFix(finding.id)) || run.stage == Stage::Implement)
            events.push_back(TRY(takeFixBack(paths, run, note)));
        events.push_back(reentry(run, Stage::Plan));
        return events;
    });
}

Result<Claim> claimSendBack(const Paths &paths, const QString &runId, const QString &note)
{
    TRY(checkWords(note));
    if (note.trimmed().isEmpty())
        return misuse(Tr::tr("The note is empty."), Tr::tr("Say what should be looked at again."));
    return amend(paths, runId, [&](const Run &run, Journal &journal) -> Result<Events> {
        TRY(checkReopenable(run, journal));
        const QString said = Tr::tr("You sent the run back: %1").arg(note.trimmed());
        Events events{event::SentBack{said},
                      ownCandidates(run, {{.surface = Surface::Note, .author = "you", .body = note.trimmed()}})};
        if (run.stage == Stage::Implement)
            events.push_back(TRY(takeFixBack(paths, run, said)));
        events.push_back(reentry(run, Stage::Triage));
        return events;
    });
}

Result<Claim> claimCancel(const Paths &paths, const QString &runId)
{
    const auto journal = TRY(Journal::open(paths));
    Run run = TRY(journal->load(runId));
    if (!run.resumable())
        return misuse(Tr::tr("Run %1 has already ended.").arg(run.id), Tr::tr("“steward list” shows the runs."));
    TRY(journal->append(run, {event::StopRequested{}}));
    const auto ownership = TRY(own(paths, run.target, std::chrono::seconds(30)));
    run = TRY(journal->load(runId));
    if (run.resumable())
        TRY(journal->append(run, {event::StateChanged{State::Cancelled}}));
    withdrawLabel(paths, run);
    TRY(removeTree(paths.work(run.id).toUtf8()));
    return Claim{run};
}

} // namespace steward
