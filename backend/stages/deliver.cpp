#include "domain/readiness.h"
#include "stages/asking.h"
#include "stages/fixing.h"
#include "stages/hosted.h"
#include "stages/label.h"
#include "stages/remote.h"
#include "stages/stages.h"

#include <QDir>

namespace steward::stage {
namespace {

// Reads every surface once more. Gives the stage to go back to if that shows work left to do.
Result<std::optional<Stage>> lookAgain(Job &job, Snapshot &snapshot)
{
    snapshot = TRY(refresh(job, Forge::Depth::Everything));
    const Run &run = job.run;
    if (needsPreparing(job))
        return Stage::Prepare;
    // A conflict that only the fix brings is found once the fix is pushed, and is then merged like any other.
    if (TRY(clashes(job, run.heads.anchor(), run.pull.base)))
        return Stage::Prepare;
    TRY(gather(job, snapshot));
    if (std::ranges::any_of(run.candidates, &Candidate::pending))
        return Stage::Triage;
    return std::nullopt;
}

// Earlier stages have seen to all of this. It is checked again here, on the very commit that leaves.
Result<> goThroughChecklist(const Job &job)
{
    const Run &run = job.run;
    QStringList found = unfinishedWork(run);
    if (!job.clone.contains(run.heads.current, run.heads.remote))
        found << Tr::tr("%1 does not descend from the branch's head.").arg(shortId(run.heads.current));
    const QList<FixedFile> fix = TRY(fixIn(job, run.heads, run.heads.current));
    found += hazards(fix, QDir::homePath()) + overruns(fix, run.budget());
    if (!found.isEmpty())
        return block(Tr::tr("The delivery checklist does not hold: %1").arg(found.join(' ')),
                     Tr::tr("Start a new run."));
    return {};
}

Result<> push(Job &job)
{
    const Run &run = job.run;
    const Heads heads = run.heads;
    if (!run.pull.canPush)
        return block(Tr::tr("The fix is verified, but you can't push to this branch."),
                     Tr::tr("“steward patch %1” prints it for the author.").arg(run.id));
    if (run.effort.pushes >= maxPushes)
        return block(Tr::tr("This run has already pushed %1 times.").arg(maxPushes),
                     Tr::tr("Look at what keeps failing, then start a new run."));
    if (job.contract.askBeforePush)
        TRY(ask(job, "push/" + heads.current,
                {.question = Tr::tr("Push %1 to %2?").arg(shortId(heads.current), run.pull.headBranch),
                 .context = (run.conflictSummary + '\n' + unpushedMessage(run)).trimmed(),
                 .choices = {
                     {"push", Tr::tr("Push"), Tr::tr("The verified fix goes on top of %1.").arg(shortId(heads.remote))},
                     stopChoice()}}));

    TRY(job.record({event::PushIntended{heads.current}}));
    const Result<QString> obstacle = job.forge->push(job.clone, run.pull, heads.remote, heads.current);
    if (obstacle && obstacle->isEmpty())
        return job.record({event::Pushed{heads.current}});
    // The branch may have moved or closed, or the push may have landed with its reply lost.
    TRY(refresh(job, Forge::Depth::Pull));
    if (run.headMoved() || run.heads.remote == heads.current)
        return {};
    const QString grounds = TRY(obstacle);
    TRY(ask(job, job.key("checkout"),
            {.question = Tr::tr("Uncommitted work in your checkout is in the fix's way. What now?"),
             .context = grounds,
             .choices = {againChoice(Tr::tr("Try again"), Tr::tr("For when you have committed or stashed it.")),
                         stopChoice()}}));
    return {};
}

} // namespace

Result<Next> deliver(Job &job)
{
    const Run &run = job.run;
    Snapshot snapshot;
    // It looks before the push, before the label, and once more to see that all still holds with the label on.
    for (bool labelled = false;;) {
        if (const std::optional<Stage> back = TRY(lookAgain(job, snapshot)))
            return Next{back};
        TRY(goThroughChecklist(job));
        if (run.dryRun)
            return Next{};
        if (run.heads.current != run.heads.remote) {
            TRY(job.record({event::IntakeRead{{}, checksToExpect(run, snapshot)}}));
            TRY(push(job));
            continue;
        }
        if (!TRY(awaitReadiness(job, snapshot)))
            return Next{Stage::Deliver};
        if (run.pull.labels.contains(run.label, Qt::CaseInsensitive) && run.label == job.contract.label)
            return Next{};
        if (std::exchange(labelled, true))
            return fail(Tr::tr("The label “%1” did not stay on the pull request.").arg(job.contract.label),
                        Tr::tr("See whether something removes it, then run again."));
        TRY(alignLabel(job, Knowledge::JustRead));
        if (run.label.isEmpty()) // there is none to be had
            return Next{};
    }
}

} // namespace steward::stage
