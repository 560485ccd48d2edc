#include "agent/codex.h"

#include "agent/native_agent.h"
#include "domain/text.h"
#include "storage/files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

Halted codexLoggedOut()
{
    return fail(Tr::tr("Codex is not logged in, or its login has expired."),
                Tr::tr("Run “codex login” or set OPENAI_API_KEY, then run again."));
}

QString codexKey()
{
    return qEnvironmentVariable("CODEX_API_KEY", qEnvironmentVariable("OPENAI_API_KEY"));
}

Halted codexFailure(const QString &message)
{
    if (message.contains("401"))
        return codexLoggedOut();
    if (message.contains("usage limit") || message.contains("429 Too Many")) {
        const qint64 until = resetTimeIn(message, now());
        return park(Wait::Quota, Tr::tr("Codex's usage limit resets at %1.").arg(clockTime(until)), until);
    }
    return fail(Tr::tr("Codex failed: %1.").arg(firstPart(message, 600)),
                Tr::tr("Check it with “steward doctor”, then run again."));
}

// Codex saves a renewed login by renaming a new file over the one that auth.json leads to, so it needs that folder.
Result<> lendCodexLogin(Sandbox &sandbox, const QDir &home, const QString &state)
{
    const QFileInfo login(QFileInfo(home.filePath("auth.json")).canonicalFilePath());
    const QString place = loginPlace + ('/' + login.fileName());
    sandbox.mounts.append({login.path(), loginPlace, true});
    const QString empty = state + "/empty";
    TRY(makePrivateFolder(empty));
    for (const QFileInfo &other :
         login.dir().entryInfoList(QDir::Dirs | QDir::Files | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot)) {
        // Files of a running Codex come and go, and mounting over one that has gone would create it.
        const bool settings = QStringList{"toml", "json", "md"}.contains(other.suffix()) && other != login;
        if (other.isDir() || settings)
            sandbox.mounts.append({other.isDir() ? empty : "/dev/null", loginPlace + ('/' + other.fileName())});
    }
    QFile::remove(state + "/auth.json");
    if (QFile link(place); !link.link(state + "/auth.json"))
        return unwritable(link);
    sandbox.inherit({"CODEX_REFRESH_TOKEN_URL_OVERRIDE"});
    return {};
}

// OpenAI's API takes a schema only if every object is closed and every property required.
Json strict(Json schema)
{
    if (schema.contains("items"))
        schema["items"] = strict(schema["items"]);
    if (schema.contains("properties")) {
        schema["additionalProperties"] = false;
        schema["required"] = Json::array();
        for (const auto &[name, property] : schema["properties"].items()) {
            schema["required"].push_back(name);
            property = strict(property);
        }
    }
    return schema;
}

QStringList codexOptions(const AgentTask &task)
{
    // A JSON string is a TOML string.
    const auto quoted = [](const QString &text) { return QString::fromUtf8(toBytes(text)); };
    QStringList settings{
        R"(approval_policy="never")", R"(web_search="disabled")", R"(shell_environment_policy.inherit="core")",
        // The checkout's AGENTS.md, skills and settings are content, not orders.
        "project_doc_max_bytes=0", "skills.include_instructions=false",
        // Its own sandbox, inside ours, keeps the network and the login from the commands it runs.
        R"(default_permissions="steward")",
        R"(permissions.steward.filesystem={":root"="read",":workspace_roots"={"."="write"},"/tmp"="write","/steward/login"="none"})"};
    for (const auto &[name, value] : task.sandbox.variables.asKeyValueRange())
        settings << "shell_environment_policy.set." + name + '=' + quoted(value);
    if (const QString address = qEnvironmentVariable("OPENAI_BASE_URL"); !address.isEmpty())
        settings
            << R"(model_provider="steward")"
            << R"(model_providers.steward={name="steward",wire_api="responses",requires_openai_auth=true,base_url=)" +
                   quoted(address) + '}';
    if (!task.model.isEmpty())
        settings << "model=" + quoted(task.model);

    QStringList options{"--json", "--output-schema", agentStatePlace + QString("/schema.json"), "--ignore-user-config",
                        "--ignore-rules"};
    for (const char *feature : {"hooks", "plugins", "apps", "unbounded_connection_retries"})
        options << "--disable" << feature;
    for (const QString &setting : std::as_const(settings))
        options << "-c" << setting;
    return options;
}

} // namespace

qint64 resetTimeIn(const QString &message, qint64 from)
{
    static const QRegularExpression moment(R"([Tt]ry again at (?:(\w{3}) (\d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M))");
    const auto match = moment.match(message);
    const QDate today = QDateTime::fromMSecsSinceEpoch(from).date();
    const QDate day =
        match.hasCaptured(1) ? QLocale::c().toDate(match.capturedTexts().mid(1, 3).join(' '), "MMM d yyyy") : today;
    const QTime time = QLocale::c().toTime(match.captured(4), "h:mm AP");
    if (!day.isValid() || !time.isValid())
        return from + 900'000;
    return std::max(QDateTime(day, time).toMSecsSinceEpoch(), from) + 60'000; // it leaves out the seconds
}

void CodexStream::read(const QByteArray &line)
{
    const Json event = parseJson(line);
    const QString type = textAt(event, "type");
    const QString item = textAt(event, "item/type");
    if (type == "thread.started") {
        reply.session = textAt(event, "thread_id");
    } else if (type == "turn.completed") {
        finished = true;
    } else if (type == "turn.failed") {
        reply.halt = codexFailure(textAt(event, "error/message")).value();
    } else if (type == "item.started" && item == "command_execution") {
        activity << "$ " + textAt(event, "item/command");
    } else if (type == "item.completed" && item == "file_change") {
        for (const Json &change : listAt(event, "item/changes"))
            activity << "Edit " + textAt(change, "path").section('/', -2);
    } else if (type == "item.completed" && item == "agent_message") {
        reply.answer = parseJson(textAt(event, "item/text").toUtf8());
        if (reply.answer.is_null())
            activity << textAt(event, "item/text");
    }
}

Result<> Codex::checkLogin() const
{
    return codexKey().isEmpty() ? probeLogin(m_program, {"login", "status"}, codexLoggedOut()) : Result<>();
}

Result<AgentReply> Codex::take(const AgentTask &task, const std::stop_token &stop) const
{
    Sandbox sandbox = sandboxFor(task, m_program);
    sandbox.variables["CODEX_HOME"] = agentStatePlace;
    const QDir home(qEnvironmentVariable("CODEX_HOME", QDir::home().filePath(".codex")));
    // It renews as it starts, and a refresh token works only once, so starts take turns.
    std::unique_ptr<QLockFile> starting;
    if (QFileInfo(home, "auth.json").isFile() && qEnvironmentVariableIsEmpty("CODEX_API_KEY")) {
        TRY(lendCodexLogin(sandbox, home, task.state));
        starting = takeTurnAt(home.filePath("pr-steward-start"));
    } else if (!codexKey().isEmpty()) {
        sandbox.variables["CODEX_API_KEY"] = codexKey();
    } else {
        return codexLoggedOut();
    }
    TRY(writeFile(task.state + "/schema.json", toBytes(strict(task.schema))));

    Command command{m_program, QStringList{"exec"} + codexOptions(task)};
    if (!task.session.isEmpty())
        command.arguments << "resume" << task.session;
    command.arguments << "-";
    // "$name" in a prompt would load the checkout's skill of that name. In JSON this spelling means the same.
    const qsizetype data = task.prompt.lastIndexOf("\n```json\n");
    command.input = (task.prompt.left(data) + task.prompt.mid(data).replace('$', R"(\u0024)")).toUtf8();
    command.timeout = task.timeout;
    CodexStream stream;
    command.onLine = [&](const QByteArray &line) {
        starting.reset();
        stream.read(line);
        for (const QString &text : std::exchange(stream.activity, {}))
            task.onActivity(text);
        return true;
    };
    const Finished finished = TRY(execute(sandbox.confine(command), stop));
    starting.reset();

    AgentReply reply = stream.reply;
    if (!task.session.isEmpty() && reply.session.isEmpty()) { // it could not resume
        AgentTask fresh = task;
        fresh.session.clear();
        return take(fresh, stop);
    }
    reply.capped = finished.timedOut;
    if (!reply.halt && !reply.capped && !(stream.finished && finished.ok()))
        reply.halt = codexFailure(finished.complaint()).value();
    return reply;
}

} // namespace steward
