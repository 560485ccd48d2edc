#pragma once

#include "domain/json.h"
#include "domain/pull_request.h"

namespace steward {

// What GitHub says of one head, page after page.
struct CheckNodes {
    QList<Json> contexts; // check runs and statuses
    QList<Json> suites;
    QList<Json> onTestMerge; // the contexts of the commit by which GitHub tries the merge
    QStringList required;
};

// Each check that counts, once. A workflow stands for the jobs that it has not started yet.
QList<HostedCheck> hostedChecksIn(const CheckNodes &nodes);

} // namespace steward
