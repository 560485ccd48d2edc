#pragma once

#include "domain/run.h"

namespace steward {

enum class Tone { Plain, Good, Warning, Bad };

struct Sign {
    Tone tone = Tone::Plain;
    QString text;
};

// A run, and its pull request as it is now.
struct LiveState {
    Run run;
    Snapshot snapshot;
};

// What the journal alone says for a merge.
QList<Sign> recordedSigns(const Run &run);
// All that speaks for and against merging now. The bad signs are `whyNotMergeable`.
QList<Sign> mergeSigns(const LiveState &live);
bool mayMerge(const LiveState &live);

} // namespace steward
