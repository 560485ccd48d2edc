#pragma once

#include "domain/run.h"

namespace steward {

enum class Tone { Plain, Good, Warning, Bad };

struct Sign {
    Tone tone = Tone::Plain;
    QString text;
};

// A ready run, and its pull request as it is now.
struct LiveState {
    Run run;
    Snapshot snapshot;
    int newPoints = 0; // raised since the run last looked
};

// What the journal alone says for a merge.
QList<Sign> recordedSigns(const Run &run);
// All that speaks for and against merging now. A bad sign forbids it.
QList<Sign> mergeSigns(const LiveState &live);
bool mayMerge(const LiveState &live);

} // namespace steward
