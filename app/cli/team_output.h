#pragma once

#include "audit/scorecard.h"
#include "cli/terminal.h"
#include "rules/changes.h"

namespace steward {

// Prints what is about a whole repository. Each returns the exit code.

int showScores(const Terminal &terminal, const QList<Score> &scores);
int showBoard(const Terminal &terminal, const Board &board);
// With its evidence, its trial and the exact diff.
Result<int> showOffer(const Terminal &terminal, const Board &board, const Offer &offer, const QString &retire);

} // namespace steward
