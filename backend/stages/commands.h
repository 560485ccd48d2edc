#pragma once

#include "stages/job.h"

// The commands that check a change.
namespace steward {

// Fills the contract with what the person confirmed earlier, if anything.
Result<> recallCommands(Job &job);
// Has the agent propose commands and the person confirm them, once per repository.
Result<> settleCommands(Job &job, const Heads &heads);

// Each is the base branch's own script, given the files that the change leaves.
Result<QStringList> teamChecks(const Job &job);
// The contract's that apply, the team's and the plans'.
Result<QStringList> commandsToRun(const Job &job);

} // namespace steward
