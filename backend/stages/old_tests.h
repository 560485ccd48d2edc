#pragma once

#include "stages/bench.h"

namespace steward {

// A fix is not proven by tests that it has changed. Runs the checks that `passed`, and the probes that use those tests,
// with the tests and check scripts as they were. No detour means that they pass, or that a person says they were wrong.
Result<Detour> verifyUnderOldTests(Job &job, Bench &bench, const QStringList &passed);

} // namespace steward
