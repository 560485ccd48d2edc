#pragma once

#include "rules/board.h"

namespace steward {

// What goes out as one commit on the rules' pull request.
struct RulesChange {
    Files files;
    QString diff;
    QString message;
};

// Whether the block would pass its cap, unless a rule is retired with it.
bool needsRoom(const Board &board, const Offer &offer);
// The app's own edit, from the proposal's fields. `retire` is a rule that makes room.
Result<RulesChange> changeFor(const Board &board, const Offer &offer, const QString &retire = {});
// The counts and dates that git doesn't have yet. It has no files if there are none.
Result<RulesChange> tallyOf(const Board &board);

} // namespace steward
