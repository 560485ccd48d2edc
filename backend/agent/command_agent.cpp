#include "agent/command_agent.h"

#include <QDir>

namespace steward {

Result<AgentReply> CommandAgent::take(const AgentTask &task, const std::stop_token &stop) const
{
    // A folder that also holds logins, such as the home folder, shows only its plain files.
    Sandbox own;
    const QDir folder = QFileInfo(m_program).dir();
    if (!own.allowReading(folder.path())) {
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files | QDir::NoSymLinks))
            TRY(own.allowReading(file.filePath()));
    }
    Sandbox sandbox = task.sandbox;
    sandbox.network = true;
    sandbox.mounts = own.mounts + sandbox.mounts;

    Command command{m_program};
    command.input = toBytes({{"stage", task.stage},
                             {"conversation", task.conversation},
                             {"prompt", task.prompt},
                             {"input", task.input},
                             {"schema", task.schema}}) +
                    '\n';
    command.timeout = task.timeout;
    const Finished finished = TRY(execute(sandbox.confine(command), stop));
    if (!finished.ok() && !finished.timedOut)
        return fail(Tr::tr("The agent %1 failed: %2.").arg(name(), finished.complaint()),
                    Tr::tr("Mend that, then run again."));
    const QByteArray output = finished.output.trimmed();
    return AgentReply{.answer = parseJson(output.sliced(output.lastIndexOf('\n') + 1)), .capped = finished.timedOut};
}

} // namespace steward
