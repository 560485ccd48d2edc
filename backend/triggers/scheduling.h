#pragma once

#include "domain/run.h"
#include "storage/paths.h"

namespace steward {

class Journal;

struct Trigger {
    Target target;
    double delayMinutes = 0;
    qint64 from = 0; // when the countdown began, if known
    QString key; // the same key never starts a second run
    bool sentOnce = false; // nobody will deliver it again
};

// The run that answers for the trigger: a new one that waits for its start, or the one that is at
// work or has seen this head. Blocks.
Result<QString> schedule(const Paths &paths, Journal &journal, const Trigger &trigger);
// The run that a key was given, or nothing.
Result<QString> runOfKey(Journal &journal, const QString &key);
// Has a run that waits for its start or for an answer look at its pull request now.
Result<> nudge(const Paths &paths, Journal &journal, const Run &run);

} // namespace steward
