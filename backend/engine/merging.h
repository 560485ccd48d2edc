#pragma once

#include "audit/merge_card.h"
#include "storage/paths.h"

#include <stop_token>

// What follows a ready run. Each call blocks; those that write happen only on a person's click.
namespace steward {

// Refused unless `commit`, the one on screen, is still both the audited and the current head.
Result<LiveState> mergePullRequest(const Paths &paths, const QString &runId, const QString &commit,
                                   const QString &method, const QStringList &objectionsSeen);
// Pushes a local branch's audited head to the GitHub repository that it was cloned from.
Result<Target> openAsPullRequest(const Paths &paths, const QString &runId);

} // namespace steward
