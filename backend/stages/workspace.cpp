#include "stages/workspace.h"

#include "domain/failures.h"
#include "stages/submodules.h"
#include "storage/files.h"

namespace steward {
namespace {

Result<Check> runConfined(const Job &job, const Workspace &workspace, const QString &script, Script kind)
{
    // As in GitHub Actions. A probe chooses its own exit code, and may well expect commands to fail.
    const QStringList strictness = kind == Script::Probe ? QStringList() : QStringList{"-e", "-o", "pipefail"};
    Command command{"bash", strictness + QStringList{"-c", script}};
    command.mergeErrors = true;
    command.timeout = std::chrono::milliseconds(qint64(job.contract.commandMinutes * 60'000));
    const Finished finished =
        TRY(execute(TRY(sandboxIn(job, workspace.checkout, kind == Script::Setup)).confine(command), job.stop));
    QString output = lastPart(QString::fromUtf8(finished.output.right(100'000)).trimmed(), 4000);
    if (finished.timedOut)
        output += '\n' + Tr::tr("Stopped after %1.").arg(duration(finished.ms));
    Check check{script, workspace.commit, finished.ok() ? Outcome::Passed : Outcome::Failed, finished.exitCode,
                output, finished.ms};
    if (kind == Script::Check && finished.exitCode > 0)
        check.failures = signatureOfFailures(QString::fromUtf8(finished.output), finished.exitCode);
    return check;
}

Result<Workspace> setUp(Job &job, const QString &name, const QString &commit, const QString &purpose)
{
    Workspace workspace{{job.clone.path(), job.folder(name)}, commit};
    TRY(workspace.checkout.create(commit));
    TRY(unpackSubmodules(job, workspace.checkout, commit));
    for (const QString &command : std::as_const(job.contract.setup)) {
        TRY(job.note(Tr::tr("Setup: %1").arg(command)));
        if (const Check check = TRY(runConfined(job, workspace, command, Script::Setup)); !check.passed()) {
            workspace.failedSetup = check;
            return workspace;
        }
    }
    TRY(workspace.checkout.markReady(purpose));
    return workspace;
}

} // namespace

Result<Sandbox> sandboxIn(const Job &job, const git::Checkout &checkout, bool forSetup)
{
    Sandbox sandbox{.network = forSetup};
    for (const QString &path : job.contract.readable)
        TRY(sandbox.allowReading(path));
    const QString packages = job.paths.packages(job.run.target);
    TRY(makePrivateFolder(packages));
    sandbox.usePackageCache(packages, forSetup);
    checkout.enter(sandbox);
    return sandbox;
}

Result<Workspace> freshWorkspace(Job &job, const QString &name, const QString &commit)
{
    return setUp(job, name, commit, {});
}

Result<Workspace> agentWorkspace(Job &job, const QString &name, const QString &start, const QString &commit)
{
    const QString purpose = start + job.contract.setup.join('\n');
    Workspace workspace{{job.clone.path(), job.folder(name)}, commit};
    if (!workspace.checkout.isReadyFor(purpose))
        workspace = TRY(setUp(job, name, commit, purpose));
    if (workspace.failedSetup)
        return setupFailure(*workspace.failedSetup);
    TRY(workspace.checkout.restore(commit, commit, git::Checkout::Keep::Setup));
    return workspace;
}

Result<Workspace> bareWorkspace(const Job &job, const QString &commit, const QString &tree)
{
    Workspace workspace{{job.clone.path(), job.folder("bare")}, commit};
    TRY(workspace.checkout.create(commit));
    TRY(workspace.checkout.markReady({}));
    TRY(workspace.checkout.restore(commit, tree, git::Checkout::Keep::Untracked));
    return workspace;
}

Halted setupFailure(const Check &setup)
{
    return fail(Tr::tr("The setup command “%1” failed on %2: %3")
                    .arg(setup.command, shortId(setup.commit), lastPart(setup.output, 600)),
                Tr::tr("Mend it, or the contract's “setup”, then run again."));
}

Result<Check> runScript(Job &job, const Workspace &workspace, const QString &script, Script kind)
{
    if (workspace.failedSetup)
        return Check{script, workspace.commit, Outcome::NotRun, -1, workspace.failedSetup->output};
    // Build products stay, so that one check can use what another built. Tracked files never stay changed.
    TRY(workspace.checkout.restore(workspace.commit, workspace.commit, git::Checkout::Keep::Untracked));
    return runConfined(job, workspace, script, kind);
}

Result<Check> runProbe(Job &job, const Workspace &workspace, const QString &probe)
{
    TRY(workspace.checkout.restore(workspace.commit, workspace.commit, git::Checkout::Keep::Ignored));
    return runConfined(job, workspace, probe, Script::Probe);
}

} // namespace steward
