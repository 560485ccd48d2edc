#pragma once

#include "rules/adviser.h"
#include "rules/notebook.h"

namespace steward {

// Tries each proposal that has earned an offer on the last merged changes. A check is run, first on its own
// examples; for the other kinds the agent looks, and the app confirms each place that it quotes.
Result<> tryProposals(const Desk &desk, Notebook &notebook, Adviser &adviser);

} // namespace steward
