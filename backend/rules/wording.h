#pragma once

#include "rules/board.h"

namespace steward {

// The rules in a person's words, as plain text. The window, the terminal and commit messages share these.

QString titleOf(RuleKind kind);
QString titleOf(const Proposal &proposal);
QString trialInBrief(const Proposal &proposal);
QString recordsInBrief(const Board &board);
QString rulesInBrief(const Board &board);
QString offersInBrief(const Board &board);
// How often it has fired and been objected to, or where it lives.
QString fareOf(const Rule &rule);
QString sourceOf(const Record &record);
QString placeOf(const Hit &hit);

} // namespace steward
