#pragma once

#include "domain/run.h"

namespace steward {

// What became of one bot's points. `raised` is the sum of the three outcomes after it.
struct Score {
    QString bot;
    int raised = 0;
    int accepted = 0; // real, whoever fixed them
    int rejected = 0;
    int setAside = 0; // tolerated or deferred
    int duplicated = 0; // made by another comment too
    int alone = 0; // real problems that nobody else raised
};

// Over one run for each pull request. The bot with the most accepted points comes first.
QList<Score> scorecard(const QList<Run> &runs);
QString scoreInBrief(const Score &score);

} // namespace steward
