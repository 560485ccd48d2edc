#pragma once

#include "stages/job.h"

// Delivery's two waits. Each parks the run until it is over, and returns false if the person wants
// the wait started afresh.
namespace steward {

Result<bool> confirmHeads(Job &job, const Snapshot &snapshot);
Result<bool> awaitHostedChecks(Job &job, const Snapshot &snapshot);

} // namespace steward
