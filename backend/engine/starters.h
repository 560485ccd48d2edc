#pragma once

#include "storage/paths.h"

// Files that get a person started. Both calls block.
namespace steward {

// A real repository with five branches and a scripted agent, added to the settings. The folder
// must be empty, or hold the sample already.
Result<Target> createSample(const Paths &paths, const QString &folder);
// Copies a built-in file, and never over one that is there.
Result<> writeStarter(const QString &resource, const QString &file);

} // namespace steward
