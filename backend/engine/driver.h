#pragma once

#include "domain/contract.h"
#include "domain/run.h"
#include "storage/paths.h"

#include <stop_token>

namespace steward {

// Takes a run through its stages until it ends or has to wait, and records which. The caller owns
// the run's target. It fails only if the journal does.
Result<Run> drive(const Paths &paths, const QString &runId, const std::stop_token &stop);
// Writes on the pull request what is not there yet.
Result<Run> postOnDemand(const Paths &paths, const QString &runId, const Posting &wanted, const std::stop_token &stop);

// Runs a finding's probe on the run's current commit, in a clean checkout. It changes no verdict.
Result<Check> probeOnDemand(const Paths &paths, const QString &runId, const QString &findingId,
                            const std::stop_token &stop);

} // namespace steward
