#include "domain/readiness.h"
#include "stages/fixing.h"
#include "stages/hosted.h"
#include "stages/label.h"
#include "stages/pushing.h"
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
            TRY(pushFix(job, snapshot));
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
