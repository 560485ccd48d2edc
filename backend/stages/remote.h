#pragma once

#include "stages/job.h"

// Keeping a run in step with its pull request.
namespace steward {

// Gives the job its settings, forge and clone.
Result<> connect(Job &job);
// Reads the pull request and fetches what is new. Blocks the run if it is closed.
Result<Snapshot> refresh(Job &job, Forge::Depth depth);
// Whether the head moved or the base was swapped since the run was prepared.
bool needsPreparing(const Job &job);
// The user's private contract, or else the base branch's.
Result<Contract> readContract(const Paths &paths, const Target &target, const git::Repository &clone,
                              const QString &base, const QString &baseBranch);
// That, with the team's rules and the commands that a person confirmed.
Result<> loadContract(Job &job);

// The points in a snapshot, each with an id, less those that `known` already has.
QList<Candidate> newCandidates(const Snapshot &snapshot, const QList<Candidate> &known, Forge &forge);
Halted incomplete(const QStringList &gaps);
// Records what is new. Fails if a surface could not be read.
Result<> gather(Job &job, const Snapshot &snapshot);
// Whether git finds that the commit conflicts with the base.
Result<bool> clashes(const Job &job, const QString &commit, const QString &base);

} // namespace steward
