#pragma once

#include "stages/job.h"

// What the app has seen about a comment before, which no later answer can take back.
namespace steward {

bool isThoughtGone(const Run &run, const Finding &known);
// The probes that were handed in for these candidates at any time, and fail now.
Result<QList<Finding>> sightingsFor(Job &job, const QList<Candidate> &batch);
// Makes an answer's findings answer for those, and for real findings that lost their evidence.
Result<> holdToThePast(Job &job, const QList<Candidate> &batch, QList<Finding> &findings);

} // namespace steward
