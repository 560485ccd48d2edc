#pragma once

#include "domain/pull_request.h"

namespace steward {

// The points in one comment. Text that is not recognised stays, as a point to triage.
QList<Candidate> splitComment(const Candidate &comment);
// Posts that stand in place of a review, or only announce one.
bool isNotice(const QString &bot, const QString &text);
bool isStatusPost(const QString &bot, const QString &text);

} // namespace steward
