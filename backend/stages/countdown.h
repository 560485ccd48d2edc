#pragma once

#include "stages/job.h"

namespace steward {

// What holds back a run that nobody clicked for.

// Parks the run until it is due. Blocks it if there turns out to be nothing to do.
Result<> awaitStart(Job &job);
// Goes on once a person has allowed an outsider's present head.
Result<> askToRunHead(Job &job);
// Parks it until midnight once all runs together have spent the day's limit. Otherwise, what its next turn may cost.
Result<double> keepToDailyCost(Job &job);

} // namespace steward
