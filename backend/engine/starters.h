#pragma once

#include "storage/paths.h"

// Files that get a person started. Both calls block.
namespace steward {

// A real repository with five branches and a scripted agent, added to the settings. The folder
// must be empty, or hold the sample already.
Result<Target> createSample(const Paths &paths, const QString &folder);
// Writes a commented contract, and never over one that is there.
Result<> writeStarterContract(const QString &file);

} // namespace steward
