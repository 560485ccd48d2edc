#pragma once

#include "rules/changes.h"

namespace steward {

// What a person, or the week, asks of a repository's rules. Each call blocks.

Result<Board> readBoard(const RulesPlace &place);
// With `again`, all proposals are made anew from all records. What people have declined stays so.
Result<Board> extractRules(const RulesPlace &place, bool again = false, const QString &agent = {});
// Returns the pull request's link, or the local branch. Refused if `shownDiff` is given and no longer what would go
// out.
Result<QString> promoteProposal(const RulesPlace &place, const QString &id, const QString &retire,
                                const QString &shownDiff = {});
Result<> declineProposal(const RulesPlace &place, const QString &id);
// Sends new counts and dates the same way. Returns nothing if git has them all.
Result<QString> sendTally(const RulesPlace &place);
// Extracts and sends the tally, if the last time is a week ago.
Result<> tendRulesWeekly(const RulesPlace &place);

Result<Offer> offerOn(const Board &board, const QString &id);

} // namespace steward
