#pragma once

#include "cli/terminal.h"
#include "engine/engine.h"

namespace steward {

// Makes one request of an engine, and stays until the run ends or needs a person. Returns the exit code.
int stayAttached(Terminal &terminal, const std::function<void(Engine &)> &request);

} // namespace steward
