#include "agent/agent.h"

#include "agent/claude_code.h"
#include "agent/codex.h"
#include "agent/command_agent.h"

#include <QDir>
#include <QStandardPaths>

namespace steward {
namespace {

// The real file, since the sandbox shows neither links to it nor the folders they stand in.
Result<QString> findProgram(const QString &name, const char *variable, const QString &package)
{
    const QFileInfo program(qEnvironmentVariable(variable, QStandardPaths::findExecutable(name)));
    if (!program.isFile() || !program.isExecutable())
        return fail(
            Tr::tr("The agent program “%1” was not found.").arg(qEnvironmentVariable(variable, name)),
            Tr::tr("Install it with “npm install -g %1” and log in, or set %2 to its path.").arg(package, variable));
    return program.canonicalFilePath();
}

} // namespace

Result<QString> settleAgentChoice(const QString &choice)
{
    if (choice == "claude" || choice == "codex")
        return choice;
    if (!choice.startsWith("command:") || choice.endsWith(':'))
        return misuse(Tr::tr("“%1” is not an agent.").arg(choice), Tr::tr("Use claude, codex or command:PATH."));
    const QString path = choice.section(':', 1);
    return "command:" + QFileInfo(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path).absoluteFilePath();
}

Result<std::unique_ptr<Agent>> openAgent(const QString &choice)
{
    if (choice == "claude")
        return std::make_unique<ClaudeCode>(TRY(findProgram("claude", "STEWARD_CLAUDE", "@anthropic-ai/claude-code")));
    if (choice == "codex")
        return std::make_unique<Codex>(TRY(findProgram("codex", "STEWARD_CODEX", "@openai/codex")));
    const QFileInfo program(TRY(settleAgentChoice(choice)).section(':', 1));
    if (!program.isFile() || !program.isExecutable())
        return fail(Tr::tr("The agent %1 is not an executable file.").arg(program.filePath()),
                    Tr::tr("Check the path and “chmod +x” it, then run again."));
    return std::make_unique<CommandAgent>(program.canonicalFilePath());
}

} // namespace steward
