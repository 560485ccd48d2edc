#pragma once

#include "domain/pull_request.h"
#include "forge/github_client.h"

namespace steward {

// Why a reply lacks the target, which it should have under `field`.
Halted notFound(const Target &target, const Json &reply, const std::string &field = {});
// Reads every surface to its last page. What can't be read after the first page becomes a gap.
Result<Snapshot> readPullRequest(GitHubClient &client, const Target &target, bool withComments);
// Several repositories of one host share each request, and so its one point of the rate limit.
QList<Result<QList<ListedPull>>> listPullRequests(GitHubClient &client, const QList<Target> &repositories);

} // namespace steward
