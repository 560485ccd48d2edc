#pragma once

#include "stages/job.h"

// Delivery's waits.
namespace steward {

// The checks that the next head is expected to get too.
QStringList checksToExpect(const Run &run, const Snapshot &snapshot);
// Records the head's checks, then parks the run or asks until nothing keeps the head from being ready. False if the
// person wants the wait started afresh.
Result<bool> awaitReadiness(Job &job, const Snapshot &snapshot);

} // namespace steward
