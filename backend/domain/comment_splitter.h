#pragma once

#include "domain/pull_request.h"

namespace steward {

// The points in one comment. Text that is not recognised stays, as a point to triage.
QList<Candidate> splitComment(const Candidate &comment);

} // namespace steward
