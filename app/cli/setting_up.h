#pragma once

#include "cli/terminal.h"

namespace steward {

// Each returns the exit code.

Result<int> makeSample(const Terminal &terminal, const QString &folder);

struct InitCommand {
    bool isPrivate = false;
    bool actions = false;
    bool hooks = false;
};
// Writes the contract, unless the workflow or the hooks are asked for.
Result<int> initialise(const Terminal &terminal, const QString &folder, const InitCommand &command);

} // namespace steward
