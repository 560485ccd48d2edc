#pragma once

#include "stages/bench.h"

// A check of the contract's that failed before the fix too.
namespace steward {

Result<Next> blameThePullRequest(const Job &job, const Check &check);
// No detour means that the base fails it too, and that a person has let these very failures pass.
Result<Detour> settleAgainstBase(Job &job, Bench &bench, const Check &failed);
// A waiver ends with the failure that it was for.
Result<> forgetWaivers(Job &job, const QString &command);

} // namespace steward
