#pragma once

#include "stages/job.h"

namespace steward {

struct Resolution {
    QString commit;
    QString summary;
};

// The reviewed head itself, or a merge of the base on top of it if the two conflict.
Result<Resolution> resolveConflicts(Job &job, const Heads &heads);

} // namespace steward
