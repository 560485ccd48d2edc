#include "engine/driver.h"

#include "agent/agent.h"
#include "audit/posts.h"
#include "engine/claims.h"
#include "engine/rechecking.h"
#include "stages/asking.h"
#include "stages/countdown.h"
#include "stages/label.h"
#include "stages/posting.h"
#include "stages/remote.h"
#include "stages/stages.h"
#include "stages/workspace.h"
#include "storage/files.h"

namespace steward {
namespace {

constexpr std::array stages{stage::prepare, stage::intake,    stage::value,  stage::review,   stage::triage,
                            stage::plan,    stage::implement, stage::verify, stage::blockers, stage::deliver};
static_assert(stages.size() == stageCount);

Result<> engageAgent(Job &job)
{
    const Run &run = job.run;
    const ChosenAgent chosen =
        TRY(chooseAgent(run.agentPinned ? run.agent : QString(), job.contract, job.settings, run.target));
    job.agent = chosen.agent;
    job.model = chosen.model;
    if (chosen.choice != run.agent || chosen.scripted != run.scripted || job.contract.language != run.language)
        TRY(job.record({event::AgentChosen{chosen.choice, chosen.scripted, run.agentPinned, job.contract.language}}));
    return {};
}

// Anything may have changed while the run stood still.
Result<> catchUp(Job &job)
{
    const Run &run = job.run;
    // "Stop" holds whatever has changed since, even if the question no longer arises.
    const bool answered = run.atAsk && !run.asks.last().withdrawn;
    const Choice choice = answered ? run.asks.last().choice() : Choice();
    if (choice.effect == Effect::Stop)
        TRY(carryOut(job, choice));
    TRY(connect(job));
    if (run.countdown)
        TRY(awaitStart(job));
    TRY(checkSandbox());
    TRY(refresh(job, Forge::Depth::Pull));
    if (run.atAsk && run.asks.last().head != run.pull.head)
        TRY(job.record({event::AskWithdrawn{run.asks.last().id}, event::StageEntered{Stage::Prepare}}));
    else if (choice.effect == Effect::ClosePr)
        TRY(carryOut(job, choice));
    else if (run.stage != Stage::Prepare && needsPreparing(job))
        TRY(job.record({event::StageEntered{Stage::Prepare}}));
    TRY(loadContract(job));
    TRY(alignLabel(job));
    return engageAgent(job);
}

Result<> work(Job &job)
{
    const Run &run = job.run;
    if (run.wait != Wait::Checks && run.wait != Wait::Remote && !run.countdown) // a look is part of such a wait
        TRY(job.record({event::StateChanged{State::Running}}));
    TRY(catchUp(job));
    while (run.state != State::Ready) {
        if (job.stop.stop_requested())
            return stopped();
        TRY(alignLabel(job));
        const Next next = TRY(stages.at(size_t(run.stage))(job));
        Events events = next.events;
        events.push_back(next.stage ? Event(event::StageEntered{*next.stage})
                                    : Event(event::StateChanged{State::Ready}));
        // An Ask that the stage no longer came to has lost its reason.
        if (const Ask *ask = run.openAsk())
            events.emplace_back(event::AskWithdrawn{ask->id});
        TRY(job.record(events));
    }
    return {};
}

event::StateChanged stateAfter(const Halt &halt, const Run &run)
{
    if (run.stopRequested)
        return {State::Cancelled};
    if (run.countdown && halt.kind == Halt::Kind::Blocked)
        return {State::Cancelled, halt.cause, halt.next};
    if (run.countdown && halt.kind == Halt::Kind::Stopped)
        return {State::Waiting, run.cause, {}, Wait::Start, now()};
    if (halt.kind == Halt::Kind::Stopped)
        return {.state = State::Failed, .cause = halt.cause, .next = halt.next, .interrupted = true};
    // Nobody is there to resume it, and a machine that has just woken up has no network yet.
    if (run.automatic && halt.passing)
        return {State::Waiting,
                halt.cause,
                {},
                Wait::Start,
                now() + std::clamp<qint64>((now() - run.stepStartedAt) / 4, 2000, 600'000)};
    if (halt.kind == Halt::Kind::Parked)
        return {State::Waiting, halt.cause, halt.next, halt.wait, halt.until};
    return {halt.kind == Halt::Kind::Blocked ? State::Blocked : State::Failed, halt.cause, halt.next};
}

} // namespace

Result<Run> drive(const Paths &paths, const QString &runId, const std::stop_token &stop)
{
    Job job{.paths = paths, .stop = stop};
    job.journal = TRY(Journal::open(paths));
    job.run = TRY(job.journal->load(runId));
    if (const Result<> done = work(job); !done) {
        job.run = TRY(job.journal->load(runId)); // another process may have asked it to stop
        TRY(job.record({stateAfter(done.error(), job.run)}));
        withdrawLabel(paths, job.run);
    }
    // Posting decides nothing, so a failure of it is only logged.
    if (job.contract.posting.any() && whyNotPostable(job.run).isEmpty())
        std::ignore = post(job, job.contract.posting);
    if (!job.run.resumable())
        std::ignore = removeTree(paths.work(runId).toUtf8()); // what is left goes in a later sweep
    return job.run;
}

Result<Run> postOnDemand(const Paths &paths, const QString &runId, const Posting &wanted, const std::stop_token &stop)
{
    Job job{.paths = paths, .stop = stop};
    job.journal = TRY(Journal::open(paths));
    const auto ownership =
        TRY(own(paths, TRY(job.journal->load(runId, Journal::Part::State)).target, std::chrono::seconds(2)));
    job.run = TRY(job.journal->load(runId));
    if (const QString why = whyNotPostable(job.run); !why.isEmpty())
        return misuse(why);
    TRY(connect(job));
    TRY(post(job, wanted));
    return job.run;
}

Result<Check> probeOnDemand(const Paths &paths, const QString &runId, const QString &findingId,
                            const std::stop_token &stop)
{
    Job job{.paths = paths, .stop = stop};
    job.journal = TRY(Journal::open(paths));
    job.run = TRY(job.journal->load(runId));
    const auto ownership = TRY(own(paths, job.run.target, {}));
    TRY(connect(job));
    TRY(checkSandbox());
    TRY(loadContract(job));

    const Workspace workspace = TRY(freshWorkspace(job, "check0", job.run.heads.current));
    return workspace.failedSetup ? setupFailure(*workspace.failedSetup)
                                 : runScript(job, workspace, job.run.finding(findingId)->probe, Script::Probe);
}

} // namespace steward
