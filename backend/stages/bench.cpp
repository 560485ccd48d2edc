#include "stages/bench.h"

#include "domain/secrets.h"

namespace steward {

Result<Check> Bench::run(const QString &script, const QString &commit, const QString &title, int attempt)
{
    const QString key = m_job.key(digest(commit + script) + '/' + QString::number(attempt));
    if (const auto known = std::ranges::find(m_job.run.checks, key, &Check::key); known != m_job.run.checks.end()) {
        Check stored = *known;
        stored.command = script; // the journal may have masked part of it
        return stored;
    }
    const Workspace &workspace = *TRY(workspaceAt(commit));
    if (attempt > 0 && !workspace.failedSetup) { // or it could pass on what its first try left
        TRY(workspace.checkout.restore(commit, commit, git::Checkout::Keep::Setup));
        m_done[commit] = 0;
    }
    // A command may rely on what those before it built, in whichever checkout it runs.
    const qsizetype position = m_commands.indexOf(script);
    for (qsizetype &done = m_done[commit]; done <= position; ++done) {
        if (done < position)
            TRY(runScript(m_job, workspace, m_commands[done], Script::Check));
    }
    TRY(m_job.note(Tr::tr("Checking %1: %2").arg(shortId(commit), title)));
    Check check = TRY(runScript(m_job, workspace, script, position < 0 ? Script::Probe : Script::Check));
    check.key = check.outcome == Outcome::NotRun ? QString() : key; // setup gets another chance
    TRY(m_job.record({event::CheckRan{check}}));
    return check;
}

Result<Check> Bench::runTwice(const QString &command, const QString &commit)
{
    Check check = TRY(run(command, commit, command));
    if (!check.passed())
        check = TRY(run(command, commit, command, 1));
    check.flaky = check.passed() && std::ranges::any_of(m_job.run.checks, [&](const Check &earlier) {
                      return earlier.outcome == Outcome::Failed && earlier.commit == commit &&
                             earlier.command == maskSecrets(command);
                  });
    return check;
}

Result<const Workspace *> Bench::workspaceAt(const QString &commit)
{
    if (!m_workspaces.contains(commit))
        m_workspaces.emplace(commit,
                             TRY(freshWorkspace(m_job, "check" + QString::number(m_workspaces.size()), commit)));
    return &m_workspaces.at(commit);
}

QString failureOf(const Check &check)
{
    return Tr::tr("“%1” fails on %2:").arg(check.command, shortId(check.commit)) + '\n' + lastPart(check.output, 2000);
}

} // namespace steward
