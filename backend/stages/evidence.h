#pragma once

#include "stages/workspace.h"

// What the app sees for itself of a finding: its quotes in the files, and its probe at work.
namespace steward {

// Looks each quote up at the commit, or in the description.
Result<QList<Quote>> checkQuotes(const Job &job, QList<Quote> quotes, const QString &commit);
// Marks the quotes that can't carry the verdict.
Result<> weighQuotes(const Job &job, Finding &finding);
// The finding with its quotes and probe checked at the workspace's commit. A probe that fails is kept as a sighting,
// and gets no second chance on that commit.
Result<Finding> examine(Job &job, const Workspace &workspace, Finding finding);
// Those of these findings whose probes fail on the current commit.
Result<QList<Finding>> stillFailing(Job &job, const QList<Finding> &findings);

} // namespace steward
