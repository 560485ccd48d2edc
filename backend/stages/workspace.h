#pragma once

#include "git/checkout.h"
#include "stages/job.h"

// Checkouts, and what the app runs in them.
namespace steward {

Result<Sandbox> sandboxIn(const Job &job, const git::Checkout &checkout, bool forSetup = false);

// A new checkout of the commit, with submodules. `failedSetup` is set if a setup command failed.
struct Workspace {
    git::Checkout checkout;
    QString commit;
    std::optional<Check> failedSetup;
};
Result<Workspace> freshWorkspace(Job &job, const QString &name, const QString &commit);
// The checkout that agents work in, put back to the commit. Setup runs again only for a new head.
Result<Workspace> agentWorkspace(Job &job, const QString &name, const QString &start, const QString &commit);
// The files of `tree` with no setup, for the turns that come before setup can run.
Result<Workspace> bareWorkspace(const Job &job, const QString &commit, const QString &tree);
Halted setupFailure(const Check &setup);

enum class Script { Setup, Check, Probe };
// Runs a script on the workspace's commit, whatever ran there before.
Result<Check> runScript(Job &job, const Workspace &workspace, const QString &script, Script kind);
// The same in the agent's checkout, without the files that a turn has left there.
Result<Check> runProbe(Job &job, const Workspace &workspace, const QString &probe);

} // namespace steward
