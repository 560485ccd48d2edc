#pragma once

#include "stages/job.h"

namespace steward {

enum class Knowledge { Stored, JustRead };

// The only code that touches the label: it is on while the head is ready, and off otherwise. It goes on only by what
// has just been read. Someone who may not label is no worse off for it.
Result<> alignLabel(Job &job, Knowledge knowledge = Knowledge::Stored);
bool deservesLabel(const Run &run);

} // namespace steward
