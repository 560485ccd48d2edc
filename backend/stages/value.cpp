#include "stages/asking.h"
#include "stages/consulting.h"
#include "stages/stages.h"

namespace steward::stage {

Result<Next> value(Job &job)
{
    // On a later head the judgement stands, unless the change has outgrown it.
    if (const Gate &judged = job.run.gate;
        !judged.verdict.isEmpty() && judged.verdict != "reject" && job.run.size.added <= 2 * judged.addedLines + 200)
        return Next{Stage::Review};
    const Json change = TRY(describeChange(job, job.run.heads.mergeBase, job.run.heads.start));
    const Json answer = TRY(consult(job, {.stage = "gate", .input = {{"change", change}}})).answer;
    const Gate gate{textAt(answer, "verdict"), textAt(answer, "reason"), flagAt(answer, "large"), job.run.size.added};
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
    Events events{event::Gated{gate}};
    if (job.run.gate.verdict == "reject")
        events.emplace_back(
            event::Waived{Tr::tr("The agent rejected this change earlier: %1").arg(job.run.gate.reason)});
    return Next{Stage::Review, events};
}

} // namespace steward::stage
