#pragma once

#include "stages/job.h"

namespace steward {

// The person's choice, or a parked halt until there is one. A choice that stops or closes is carried
// out here. One whose action is "again" opens a new Ask if the stage comes back to this question.
Result<Choice> ask(Job &job, const QString &key, Ask question);

// Ends the run if that is what the choice says.
Result<Choice> carryOut(Job &job, const Choice &choice);

Choice stopChoice();
Choice againChoice(const QString &label, const QString &consequence);

// Goes on only if the fix can be pushed, or the person wants it as a patch.
Result<> requirePushRight(Job &job);

} // namespace steward
