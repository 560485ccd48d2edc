#include "engine/driver.h"

#include "agent/agent.h"
#include "engine/claims.h"
#include "stages/asking.h"
#include "stages/remote.h"
#include "stages/stages.h"
#include "stages/workspace.h"
#include "storage/files.h"

namespace steward {
namespace {

constexpr std::array stages{stage::prepare, stage::intake,    stage::value,  stage::review,   stage::triage,
                            stage::plan,    stage::implement, stage::verify, stage::blockers, stage::deliver};
static_assert(stages.size() == stageCount);

Result<> chooseAgent(Job &job, const Settings &settings)
{
    const Run &run = job.run;
    const KnownRepository repository = settings.about(run.target);
    QStringList wishes{run.agentPinned ? run.agent : QString(), job.contract.agent, repository.agent, settings.agent,
                       "claude"};
    wishes.removeAll(QString());
    const QString choice = wishes.first();
    job.agent = TRY(openAgent(choice));
    // A model's name means something only to the agent that it was set for.
    const auto modelFor = [&](const QString &agent, const QString &model) {
        return agent.isEmpty() || agent == choice ? model : QString();
    };
    job.model = modelFor(job.contract.agent, job.contract.model);
    if (job.model.isEmpty())
        job.model = modelFor(settings.agent, settings.model);
    const bool scripted = repository.sample && choice == repository.agent;
    if (choice != run.agent || scripted != run.scripted || job.contract.language != run.language)
        TRY(job.record({event::AgentChosen{choice, scripted, run.agentPinned, job.contract.language}}));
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
    const Settings settings = TRY(loadSettings(job.paths));
    TRY(checkSandbox());
    job.forge = TRY(openForge(run.target, settings, job.stop));
    job.clone = TRY(git::Repository::openClone(job.paths.clone(run.target)));
    TRY(refresh(job, Forge::Depth::Pull));
    if (run.atAsk && run.asks.last().head != run.pull.head)
        TRY(job.record({event::AskWithdrawn{run.asks.last().id}, event::StageEntered{Stage::Prepare}}));
    else if (choice.effect == Effect::ClosePr)
        TRY(carryOut(job, choice));
    else if (run.stage != Stage::Prepare && needsPreparing(job))
        TRY(job.record({event::StageEntered{Stage::Prepare}}));
    TRY(loadContract(job));

    return chooseAgent(job, settings);
}

Result<> work(Job &job)
{
    const Run &run = job.run;
    if (run.wait != Wait::Checks && run.wait != Wait::Remote) // a look at the checks is part of the wait
        TRY(job.record({event::StateChanged{State::Running}}));
    TRY(catchUp(job));
    while (run.state != State::Ready) {
        if (job.stop.stop_requested())
            return stopped();
        if (run.stage != Stage::Deliver)
            TRY(takeLabelOff(job));
        const Result<Next> next = stages.at(size_t(run.stage))(job);
        // The label means done. What halted the run may keep it from coming off; the next entry tries again.
        if (!next && run.pull.open && next.error().kind != Halt::Kind::Stopped)
            std::ignore = takeLabelOff(job);
        Events events = TRY(next).events;
        events.push_back(next->stage ? Event(event::StageEntered{*next->stage})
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
    }
    if (!job.run.resumable())
        std::ignore = removeTree(paths.work(runId).toUtf8()); // what is left goes in a later sweep
    return job.run;
}

Result<Check> probeOnDemand(const Paths &paths, const QString &runId, const QString &findingId,
                            const std::stop_token &stop)
{
    Job job{.paths = paths, .stop = stop};
    job.journal = TRY(Journal::open(paths));
    job.run = TRY(job.journal->load(runId));
    const auto ownership = TRY(own(paths, job.run.target, {}));
    job.forge = TRY(openForge(job.run.target, TRY(loadSettings(paths)), stop));
    job.clone = TRY(git::Repository::open(paths.clone(job.run.target)));
    TRY(checkSandbox());
    TRY(loadContract(job));

    const Workspace workspace = TRY(freshWorkspace(job, "check0", job.run.heads.current));
    return workspace.failedSetup ? setupFailure(*workspace.failedSetup)
                                 : runScript(job, workspace, job.run.finding(findingId)->probe);
}

} // namespace steward
