#pragma once

#include "stages/evidence.h"

namespace steward {

// Carrying verdicts over to a later run or head.

// Takes over what the pull request's last run read, judged and was told, once.
Result<> inherit(Job &job);
// On a new head, a verdict stands only while its evidence does. Sets `fixHolds` to false if the fix rested on one that
// fell.
Result<Events> examineAgain(Job &job, const Workspace &workspace, bool &fixHolds);
// The same after the steward's own fix, for the verdicts that new comments could inherit.
Result<> examineSettledAgain(Job &job);

} // namespace steward
