#pragma once

#include "domain/run.h"
#include "journal/ownership.h"

// What a person asks of a run. Each call blocks, records the wish, and returns the run ready to be driven.
namespace steward {

struct Claim {
    Run run;
    std::shared_ptr<Ownership> ownership; // none when there is nothing to drive
};

struct RunOptions {
    QString agent;
    bool dryRun = false;
    bool fresh = false; // start over, even if a run is unfinished or ready
};

struct Answer {
    QString ask;
    QString choice; // its number or its label
    QString words; // in place of a choice
};

// Fails if another run keeps the target for longer than `patience`. One that has just parked needs a moment to let go.
Result<std::shared_ptr<Ownership>> own(const Paths &paths, const Target &target, std::chrono::milliseconds patience);

Result<Claim> claimRun(const Paths &paths, const Target &target, const RunOptions &options);
Result<Claim> claimAnswer(const Paths &paths, const Answer &answer);
// For a run that goes on by itself, unless someone else has taken it up.
Result<Claim> claimParked(const Paths &paths, const QString &runId);
Result<Claim> claimOverrule(const Paths &paths, const QString &runId, const QString &findingId, Verdict verdict,
                            const QString &reason);
Result<Claim> claimSendBack(const Paths &paths, const QString &runId, const QString &note);
// Waits until the run's owner, in any process, has let go.
Result<Claim> claimCancel(const Paths &paths, const QString &runId);

} // namespace steward
