#include "stages/hosted.h"
#include "stages/remote.h"
#include "stages/stages.h"

namespace steward::stage {

Result<Next> intake(Job &job)
{
    const Snapshot snapshot = TRY(refresh(job, Forge::Depth::Everything));
    if (needsPreparing(job))
        return Next{Stage::Prepare};
    TRY(gather(job, snapshot));
    return Next{Stage::Value, {event::IntakeRead{{}, checksToExpect(job.run, snapshot)}}};
}

} // namespace steward::stage
