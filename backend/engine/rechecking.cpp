#include "engine/rechecking.h"

#include "domain/readiness.h"
#include "domain/secrets.h"
#include "engine/claims.h"
#include "engine/lookups.h"
#include "stages/commands.h"
#include "stages/evidence.h"
#include "stages/label.h"
#include "stages/remote.h"

namespace steward {
namespace {

Result<Job> openJob(const Paths &paths, const QString &runId, const std::stop_token &stop)
{
    Job job{.paths = paths, .stop = stop};
    job.journal = TRY(Journal::open(paths));
    job.run = TRY(job.journal->load(runId));
    job.contract.label = job.run.labelName;
    return job;
}

event::StateChanged takenOver()
{
    return {State::Stale, Tr::tr("A later run has taken over.")};
}

// GitHub takes a while to work out a conflict, and a local branch has nobody to do it.
Result<bool> conflictsNow(const Job &job, PullRequest pull)
{
    if (job.clone.resolve(pull.base).isEmpty() || job.clone.resolve(pull.head).isEmpty())
        pull = TRY(job.forge->fetch(job.clone, pull));
    return clashes(job, pull.head, pull.base);
}

// Whether the audit rests on a base, a contract or a description that is no longer there.
Result<QString> whatOutdates(Job job, const PullRequest &pull)
{
    const Run &run = job.run;
    job.run.pull = pull;
    if (job.clone.resolve(pull.base).isEmpty() || job.clone.resolve(run.heads.current).isEmpty())
        job.run.pull.base = TRY(job.forge->fetch(job.clone, pull)).base;
    if (!job.clone.contains(run.pull.base, run.heads.mergeBase))
        return Tr::tr("The base was rewritten, so the pull request now brings commits that were not reviewed.");
    for (const Finding &finding : run.findingsThat(&Finding::settled)) {
        if (!finding.ruledByPerson &&
            !std::ranges::all_of(TRY(checkQuotes(job, finding.quotes, finding.commit)), &Quote::matches))
            return Tr::tr("The description no longer says what allowed %1.").arg(finding.id);
    }
    const Result<Contract> contract = readContract(job.paths, run.target, job.clone, run.pull.base, pull.baseBranch);
    if (!contract)
        return contract.error().cause;
    job.contract = *contract;
    TRY(recallCommands(job));
    QStringList unrun = TRY(commandsToRun(job)) + (run.target.isLocal() ? QStringList() : job.contract.hosted);
    unrun.removeIf([&](const QString &name) {
        return run.neededChecks.contains(name) ||
               std::ranges::count(run.verification, maskSecrets(name), &Check::command) > 0;
    });
    return unrun.isEmpty() ? QString()
                           : Tr::tr("A check was added since the audit: %1").arg(firstPart(unrun.first(), 100));
}

// What the snapshot says that the run doesn't know.
Result<Events> newsIn(const Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    PullRequest pull = snapshot.pull;
    if (!pull.open)
        return run.pull.open ? Events{event::PullRead{pull}} : Events();
    const bool audited = pull.head == run.heads.remote && pull.baseBranch == run.auditedBase && !run.dryRun;
    if (audited && pull.base != run.pull.base && !pull.conflicts)
        pull.conflicts = TRY(conflictsNow(job, pull));
    // The run goes on reading its contract from the base that it fetched.
    pull.base = run.pull.base;
    pull.updatedAt = run.pull.updatedAt;
    Events events;
    if (pull != run.pull)
        events.emplace_back(event::PullRead{pull});
    if (!audited)
        return events;
    const event::AuditOutdated under{TRY(whatOutdates(job, snapshot.pull)), snapshot.pull.base != run.heads.base};
    if (under.cause != run.outdated || under.baseMoved != run.baseMoved)
        events.emplace_back(under);
    if (snapshot.checks != run.hosted || snapshot.checksReadable != run.hostedReadable)
        events.emplace_back(event::HostedRead{snapshot.checks, snapshot.checksReadable, run.neededChecks});
    if (snapshot.gaps != run.gaps)
        events.emplace_back(event::IntakeRead{snapshot.gaps, run.expectedChecks});
    if (snapshot.gaps.isEmpty() && snapshot.requests != run.requests)
        events.emplace_back(event::RequestsRead{snapshot.requests});
    QList<Candidate> unread = newCandidates({.comments = snapshot.comments}, run.candidates, *job.forge);
    unread.removeIf(std::not_fn(&Candidate::pending));
    if (!std::ranges::equal(unread, run.unread, {}, &Candidate::source, &Candidate::source))
        events.emplace_back(event::UnreadSeen{unread});
    return events;
}

Run withEvents(Run run, const Events &events)
{
    for (const Event &event : events)
        fold(run, event, now());
    return run;
}

// The news, and the state that follows from them.
Result<Events> changesIn(const Job &job, const Snapshot &snapshot)
{
    Events events = job.run.concluded ? TRY(newsIn(job, snapshot)) : Events();
    const Run run = withEvents(job.run, events);
    if (!run.concluded || !run.pull.open)
        return events;
    QStringList reasons;
    for (const Obstacle &obstacle : whyNotReady(run))
        reasons << obstacle.text;
    if (reasons.isEmpty() && run.state != State::Ready)
        events.emplace_back(event::StateChanged{State::Ready});
    else if (reasons.join(' ') != run.cause)
        events.emplace_back(
            event::StateChanged{State::Stale, reasons.join(' '),
                                run.moved() || !run.outdated.isEmpty()
                                    ? Tr::tr("Run it again.")
                                    : Tr::tr("Run it again, or wait: it is ready once that has cleared.")});
    return events;
}

// A label that someone took off by hand is not put back.
bool labelIsAmiss(const Run &run)
{
    return run.pull.open && (deservesLabel(run) ? run.label.isEmpty() && !run.labelName.isEmpty() && !run.labelRefused
                                                : !run.label.isEmpty());
}

} // namespace

Result<LiveState> recheck(const Paths &paths, const QString &runId, const std::stop_token &stop, Owner owner)
{
    Job job = TRY(openJob(paths, runId, stop));
    Run &run = job.run;
    TRY(connect(job));
    const Snapshot snapshot = TRY(job.forge->read(Forge::Depth::Everything));
    const QString follower = TRY(followerOf(*job.journal, run));
    if (run.active() || (!follower.isEmpty() && run.state != State::Ready))
        return LiveState{run, snapshot};
    const Events events =
        !follower.isEmpty() ? Events{takenOver(), event::LabelChanged{}} : TRY(changesIn(job, snapshot));
    if (events.empty() && !labelIsAmiss(run))
        return LiveState{run, snapshot};

    // Taken only now, so that a look at what has not changed holds nobody up.
    std::shared_ptr<Ownership> ownership;
    if (owner == Owner::Unknown) {
        ownership = own(paths, run.target, std::chrono::seconds(2)).value_or(nullptr);
        if (!ownership)
            return LiveState{withEvents(run, events), snapshot};
        if (TRY(job.journal->load(runId)).updatedAt != run.updatedAt || TRY(followerOf(*job.journal, run)) != follower)
            return recheck(paths, runId, stop, Owner::Caller);
    }
    TRY(job.record(events));
    if (labelIsAmiss(run))
        std::ignore =
            alignLabel(job, Knowledge::JustRead); // the state is true without it, and the next look tries again
    return LiveState{run, snapshot};
}

Result<Run> currentRun(const Paths &paths, const QString &runId)
{
    Run run = TRY(storedRun(paths, runId));
    const bool newest = TRY(followerOf(*TRY(Journal::open(paths)), run)).isEmpty();
    if (run.state != State::Ready && (run.active() || !newest || (!run.concluded && run.label.isEmpty())))
        return run;
    const Result<LiveState> live = recheck(paths, runId);
    if (!live && run.state != State::Ready)
        return run;
    return asObserved(paths, TRY(live).run);
}

void withdrawLabel(const Paths &paths, Run &run)
{
    if (run.label.isEmpty() || deservesLabel(run))
        return;
    // With a job of its own, since this must happen even if the run was stopped.
    if (Result<Job> job = openJob(paths, run.id, {}); job && connect(*job) && alignLabel(*job))
        run = job->run;
}

Result<> retire(const Paths &paths, const QString &runId)
{
    Job job = TRY(openJob(paths, runId, {}));
    if (job.run.state == State::Ready)
        TRY(job.record({takenOver()}));
    withdrawLabel(paths, job.run);
    return {};
}

} // namespace steward
