#pragma once

#include "domain/run.h"

// What may start by itself on a pull request that has been ready. The caps hold over its whole life.
namespace steward {

constexpr int maxFollowUpsForMachines = 5;
constexpr int maxFollowUps = 20;
constexpr int maxUnattendedPushes = 6;

// Whether a concluded run has news that another run could do something about.
bool deservesFollowUp(const Run &run);
// After ready, a bot's point earns a push only if it is grave and reproduced.
bool earnsPush(const Run &run, const Finding &finding);

} // namespace steward
