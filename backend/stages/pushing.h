#pragma once

#include "stages/job.h"

namespace steward {

// Pushes the verified commit, once a person has agreed to whatever else that sets off. It may return without having
// pushed, if the pull request has to be read again first.
Result<> pushFix(Job &job, const Snapshot &snapshot);

} // namespace steward
