#include "stages/asking.h"
#include "stages/consulting.h"
#include "stages/stages.h"

namespace steward::stage {

Result<Next> value(Job &job)
{
    if (!job.run.gate.verdict.isEmpty() && job.run.gate.verdict != "reject")
        return Next{Stage::Review}; // the head moved, and its purpose was judged before
    const Json change = TRY(describeChange(job, job.run.heads.mergeBase, job.run.heads.start));
    const Json answer = TRY(consult(job, {.stage = "gate", .input = {{"change", change}}})).answer;
    const Gate gate{textAt(answer, "verdict"), textAt(answer, "reason"), flagAt(answer, "large")};
    if (gate.verdict == "reject") {
        TRY(job.record({event::Gated{gate}}));
        return block(Tr::tr("The agent sees no value in this change: %1").arg(gate.reason),
                     Tr::tr("Nothing was closed. If it is wrong, send the run back with a note."));
    }
    if (gate.verdict == "needs_human")
        TRY(ask(job, job.key("value"),
                {.question = Tr::tr("Is this change wanted?"),
                 .context = gate.reason,
                 .choices = {{"on", Tr::tr("Yes, carry on"), Tr::tr("It is reviewed and fixed as it stands.")},
                             stopChoice()}}));
    return Next{Stage::Review, {event::Gated{gate}}};
}

} // namespace steward::stage
