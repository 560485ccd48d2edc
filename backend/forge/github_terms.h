#pragma once

#include "domain/json.h"
#include "domain/pull_request.h"

// What a pull request's node, its repository's, and the base branch's rules say.
namespace steward {

PullRequest toPull(const Json &node, const Json &repository);
MergeTerms toMergeTerms(const Json &node, const Json &repository);
// Without the approvers, who are in the reviews.
PushTerms toPushTerms(const Json &node);
QStringList requiredChecksIn(const Json &node);

} // namespace steward
