#include "stages/remote.h"
#include "stages/stages.h"

namespace steward::stage {

Result<Next> intake(Job &job)
{
    const Snapshot snapshot = TRY(refresh(job, Forge::Depth::Everything));
    if (needsPreparing(job))
        return Next{Stage::Prepare};
    TRY(gather(job, snapshot));
    QStringList expected;
    for (const HostedCheck &check : snapshot.checks) {
        if (check.required || (!check.reviewBot && check.outcome != Outcome::Skipped))
            expected << check.name;
    }
    // A head that has only just arrived has no checks yet, and will get those of the one before.
    return Next{Stage::Value, {event::IntakeRead{{}, expected.isEmpty() ? job.run.expectedChecks : expected}}};
}

} // namespace steward::stage
