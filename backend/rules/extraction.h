#pragma once

#include "rules/adviser.h"
#include "rules/notebook.h"

namespace steward {

// Has the agent group the records that it has not seen. The notebook is saved after each batch.
Result<> extractProposals(const Desk &desk, Notebook &notebook, Adviser &adviser);

} // namespace steward
