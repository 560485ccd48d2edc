#pragma once

#include "domain/run.h"
#include "storage/settings.h"

#include <stop_token>

// Pull requests that may not have been run yet. Each call blocks.
namespace steward {

// The repository's open pull requests. They are kept for the next start.
Result<QList<ListedPull>> listPulls(const Paths &paths, const Target &repository, const std::stop_token &stop);
// The same for several repositories of one host, or one local one.
QList<Result<QList<ListedPull>>> listPulls(const Paths &paths, const QList<Target> &batch, const std::stop_token &stop);
// As of the last time that they could be listed.
QList<ListedPull> lastListedPulls(const Paths &paths, const Target &repository);
Result<ListedPull> lookUpPull(const Paths &paths, const Target &target, const std::stop_token &stop);
// Fetches the pull request as it is now. Sets `reviewed` and `mergeBase`.
Result<Heads> fetchHeads(const Paths &paths, const Target &target, const std::stop_token &stop);

} // namespace steward
