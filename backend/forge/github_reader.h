#pragma once

#include "domain/pull_request.h"
#include "forge/github_client.h"

namespace steward {

// Reads every surface to its last page. What can't be read after the first page becomes a gap.
Result<Snapshot> readPullRequest(GitHubClient &client, const Target &target, bool withComments);
Result<QList<ListedPull>> listPullRequests(GitHubClient &client, const Target &repository);

} // namespace steward
