#include "agent/agent.h"

#include "agent/claude_code.h"
#include "agent/codex.h"
#include "agent/command_agent.h"
#include "domain/text.h"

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

Result<ChosenAgent> chooseAgent(const QString &wish, const Contract &contract, const Settings &settings,
                                const Target &target)
{
    const KnownRepository repository = settings.about(target);
    QStringList wishes{wish, contract.agent, repository.agent, settings.agent, "claude"};
    wishes.removeAll(QString());
    ChosenAgent chosen{wishes.first()};
    chosen.agent = TRY(openAgent(chosen.choice));
    // A model's name means something only to the agent that it was set for.
    for (const auto &[agent, model] : {std::pair(settings.agent, settings.model), {contract.agent, contract.model}}) {
        if (!model.isEmpty() && (agent.isEmpty() || agent == chosen.choice))
            chosen.model = model;
    }
    chosen.scripted = repository.sample && chosen.choice == repository.agent;
    return chosen;
}

Halted invalidTwice(const Agent &agent, const QString &stage, const QStringList &faults)
{
    return fail(Tr::tr("%1 gave an invalid %2 answer twice: %3")
                    .arg(agent.name(), stage, firstPart(faults.mid(0, 3).join(' '), 600)),
                stage == "commands" ? Tr::tr("Name the checks yourself: “steward init --private” writes a contract.")
                                    : Tr::tr("Run again to let it try once more, or choose another agent or model."));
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
