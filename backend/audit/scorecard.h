#pragma once

#include "domain/run.h"

namespace steward {

// What became of one bot's points. `raised` is the sum of the four outcomes after it.
struct Score {
    QString bot;
    int raised = 0;
    int accepted = 0;
    int rejected = 0;
    int setAside = 0; // tolerated, deferred, or no longer there
    int duplicated = 0; // it had made the same point already
    int alone = 0; // of the accepted, those that nobody else raised
};

// Over one run for each pull request. The bot with the most accepted points comes first.
QList<Score> scorecard(const QList<Run> &runs);
QString scoreInBrief(const Score &score);

} // namespace steward
