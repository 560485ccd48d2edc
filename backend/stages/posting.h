#pragma once

#include "stages/job.h"

namespace steward {

// Tells the pull request how an ended run came out. It reads first, so nothing is posted twice. A failure is logged
// too.
Result<> post(Job &job, const Posting &wanted);

} // namespace steward
