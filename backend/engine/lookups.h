#pragma once

#include "domain/run.h"
#include "storage/settings.h"

// Blocking questions about runs and pull requests.
namespace steward {

class Journal;

// A run that the journal calls running, but that no process owns, was cut off.
Run asObserved(const Paths &paths, Run run);
Result<Run> storedRun(const Paths &paths, const QString &runId);
Result<QList<Ask>> openAsks(const Paths &paths);
// Newest first. Those of one target are whole; of all targets, only the state is read.
Result<QList<Run>> loadRuns(const Paths &paths, const QString &targetKey = {});

// For each of the repository's pull requests, the last run that judged anything.
Result<QList<Run>> judgedRuns(const Paths &paths, const Target &repository);
// A later run of the same target that is not a dry run, or nothing.
Result<QString> followerOf(Journal &journal, const Run &run);

struct Intake {
    QStringList gaps;
    QList<Candidate> candidates;
};
Result<Intake> readIntake(const Paths &paths, const Target &target);

// The run's commits, for `git am`.
Result<QByteArray> patchOf(const Paths &paths, const QString &runId);

// A target as a person names it.
struct Wanted {
    QString link; // a link, OWNER/REPO#N, or a number in a clone at `folder`
    QString folder = ".";
    QString branch; // a local branch of `folder`, in place of a link
    QString base;
};
// Both of these note a clone that they are asked in as the user's own.
Result<Target> findTarget(const Paths &paths, const Wanted &wanted);
// A folder, a link or OWNER/REPO. A clone stands for its GitHub repository, if there is a login for that host.
Result<Target> findRepository(const Paths &paths, const QString &text);
// The top of the checkout that holds a folder.
Result<QString> checkoutRoot(const QString &folder);
// The GitHub repository that a clone's pull requests go to.
Result<Target> repositoryOfClone(const QString &folder);

} // namespace steward
