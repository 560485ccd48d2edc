#pragma once

#include "domain/contract.h"
#include "domain/run.h"

namespace steward {

// What the steward writes on a pull request.
struct Post {
    enum class Kind { Summary, Reply, Resolve };

    Kind kind = Kind::Summary;
    QString subject; // the thread, or the summary that is edited
    QString place; // the thread's "file:line"
    QString body;
};

// Empty when the run has something to tell.
QString whyNotPostable(const Run &run);
// Those of the wanted posts that the snapshot doesn't have yet.
QList<Post> missingPosts(const Run &run, const Snapshot &snapshot, const Posting &wanted);

} // namespace steward
