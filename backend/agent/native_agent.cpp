#include "agent/native_agent.h"

#include <QFileInfo>

namespace steward {

Sandbox sandboxFor(const AgentTask &task, const QString &program)
{
    Sandbox sandbox = task.sandbox;
    sandbox.network = true;
    // An npm launcher needs the packages beside it, and Codex keeps its helpers beside its bin folder.
    QString needed = program;
    if (const qsizetype modules = program.indexOf("/node_modules/"); modules >= 0)
        needed = program.first(modules) + "/node_modules";
    else if (const QString root = program.section('/', 0, -3); QFileInfo::exists(root + "/codex-resources"))
        needed = root;
    sandbox.mounts.prepend({needed});
    sandbox.mounts.append({task.state, agentStatePlace, true});
    return sandbox;
}

Result<> probeLogin(const QString &program, const QStringList &arguments, const Halted &loggedOut)
{
    // From the root folder, where no project's settings are found.
    Command probe{"env", QStringList{"-C", "/", program} + arguments};
    probe.timeout = std::chrono::seconds(30);
    if (!TRY(execute(probe)).ok())
        return loggedOut;
    return {};
}

} // namespace steward
