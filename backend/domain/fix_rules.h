#pragma once

#include "domain/run.h"

// What the app demands of a fix, whatever the agent says about it.
namespace steward {

struct FixedFile {
    FileDiff diff; // against the commit that the fix started from
    FileDiff fromBase; // the same new content against the merge base
};

Usage measure(const QList<FixedFile> &fix);

// What goes past the budget. A person may allow it.
QStringList overruns(const QList<FixedFile> &fix, const Budget &budget);
// The budget that would just allow this fix.
Budget widenedFor(const QList<FixedFile> &fix, Budget budget);

// What is never pushed: secrets, personal paths, build products, links out, damaged encodings.
QStringList hazards(const QList<FixedFile> &fix, const QString &home);

// Whether agents, CI or git itself take orders from this file.
bool steersTools(const QString &path);

// Without the words by which a commit message closes issues or skips checks.
QString safeCommitMessage(QString message);

} // namespace steward
