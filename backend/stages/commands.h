#pragma once

#include "stages/job.h"

// The commands of a repository whose contract names none.
namespace steward {

// Fills the contract with what the person confirmed earlier, if anything.
Result<> recallCommands(Job &job);
// Has the agent propose commands and the person confirm them, once per repository.
Result<> settleCommands(Job &job, const Heads &heads);

} // namespace steward
