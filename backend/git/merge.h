#pragma once

#include "git/repository.h"

namespace steward::git {

struct Merge {
    QString tree; // with conflict markers in the files that clash
    QStringList conflicts;
};

// Which side wins where lines clash.
enum class Favour { Neither, Ours, Theirs };

Result<Merge> mergeCommits(const Repository &repository, const QString &ours, const QString &theirs,
                           Favour favour = Favour::Neither);
// Applies what changed between `from` and `to` on top of `onto`.
Result<Merge> carryOver(const Repository &repository, const QString &from, const QString &to, const QString &onto);

} // namespace steward::git
