#pragma once

#include "domain/fix_rules.h"
#include "stages/job.h"

// Commits as the user would make them in this repository.
namespace steward {

// Asks first, once for each repository, if it is not clear who commits or whether they sign off.
Result<QString> commitTree(Job &job, const QString &tree, const QStringList &parents, const QString &message);

Result<QStringList> recentSubjects(const Job &job);

// What is wrong with storing these files as they are, where git would have passed them through a program.
struct Unfiltered {
    QStringList refusals;
    QStringList doubts; // a person may allow these
};
Result<Unfiltered> unfilteredIn(const Job &job, const QList<FixedFile> &fix, const QString &tree);

} // namespace steward
