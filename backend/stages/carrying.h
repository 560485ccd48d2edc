#pragma once

#include "stages/workspace.h"

#include <QSet>

namespace steward {

// Carrying verdicts over to a later run or head.

// Takes over what the pull request's last run read, judged and was told, once.
Result<> inherit(Job &job);
// On a new head, a verdict stands only while its evidence does. Sets `fixHolds` to false if the fix rested on one that
// fell.
Result<Events> examineAgain(Job &job, const Workspace &workspace, bool &fixHolds);
// As "path:line": those that it quotes, and those that its comments stand at.
QSet<QString> linesCitedBy(const Run &run, const Finding &finding);

} // namespace steward
