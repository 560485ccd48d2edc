#pragma once

#include "audit/merge_card.h"
#include "storage/paths.h"

#include <stop_token>

// Keeping an ended run true. Each call blocks.
namespace steward {

enum class Owner { Caller, Unknown };

// Reads the pull request, records what is new, and brings the run's state and label into line with that.
Result<LiveState> recheck(const Paths &paths, const QString &runId, const std::stop_token &stop = {},
                          Owner owner = Owner::Unknown);
// The run, rechecked if it has concluded or still has its label.
Result<Run> currentRun(const Paths &paths, const QString &runId);

// For these two the caller owns the target.

// Takes the label off a run that is not ready. If GitHub can't be reached, the next look does.
void withdrawLabel(const Paths &paths, Run &run);
// Only the newest run speaks for a pull request.
Result<> retire(const Paths &paths, const QString &runId);

} // namespace steward
