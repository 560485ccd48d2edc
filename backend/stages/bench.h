#pragma once

#include "stages/workspace.h"

#include <map>

namespace steward {

// Runs scripts in clean checkouts that no agent has touched, each result once per entry into the stage.
class Bench {
public:
    // Any other script is run as a probe.
    Bench(Job &job, QStringList commands) : m_job(job), m_commands(std::move(commands)) {}

    Result<Check> run(const QString &script, const QString &commit, const QString &title, int attempt = 0);
    // A failure is tried once more. A pass counts, but as flaky if that commit has ever failed the command.
    Result<Check> runTwice(const QString &command, const QString &commit);
    Result<const Workspace *> workspaceAt(const QString &commit);

private:
    Job &m_job;
    QStringList m_commands;
    std::map<QString, Workspace> m_workspaces;
    std::map<QString, qsizetype> m_done;
};

// Where verification has to go instead of on.
using Detour = std::optional<Next>;

QString failureOf(const Check &check);

} // namespace steward
