#include "agent/claude_code.h"

#include "agent/native_agent.h"
#include "domain/text.h"
#include "storage/files.h"

#include <QDir>

#include <numeric>
#include <unistd.h>

namespace steward {
namespace {

Halted claudeLoggedOut()
{
    return fail(Tr::tr("Claude Code is not logged in, or its login has expired."),
                Tr::tr("Run “claude auth login” or set ANTHROPIC_API_KEY, then run again."));
}

// Gives the program its login and none of the user's settings, hooks or servers. Returns the variables that it set.
QStringList lendClaudeLogin(Sandbox &sandbox)
{
    const QString folder = qEnvironmentVariable("CLAUDE_CONFIG_DIR", QDir::home().filePath(".claude"));
    if (QFileInfo::exists(folder + "/.credentials.json")) {
        // Writable, since a refreshed login must replace the old one.
        sandbox.mounts.append({folder, loginPlace, true});
        sandbox.variables["CLAUDE_SECURESTORAGE_CONFIG_DIR"] = loginPlace;
    }
    const QString account = qEnvironmentVariable("CLAUDE_CONFIG_DIR", QDir::homePath()) + "/.claude.json";
    if (const QString key = textAt(parseJson(readFile(account).value_or(QByteArray())), "primaryApiKey");
        !key.isEmpty())
        sandbox.variables["ANTHROPIC_API_KEY"] = key;
    QStringList names{"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS",
                      "CLAUDE_CODE_OAUTH_TOKEN"};
    sandbox.inherit(names + QStringList{"ANTHROPIC_MODEL", "CLAUDE_CODE_MAX_RETRIES"});
    return names;
}

// Its own sandbox, inside ours, keeps the network and the login from the commands it runs.
Json claudeSettings(const QStringList &hiddenVariables)
{
    Json hidden = Json::array();
    for (const QString &name : hiddenVariables)
        hidden.push_back({{"name", name}, {"mode", "deny"}});
    return {{"sandbox",
             {{"enabled", true},
              {"failIfUnavailable", true},
              {"allowUnsandboxedCommands", false},
              // Under root, the outer sandbox covers parts of /proc, and the kernel then refuses a second one.
              {"enableWeakerNestedSandbox", geteuid() == 0},
              {"network", {{"allowedDomains", Json::array()}}},
              {"filesystem", {{"denyRead", Json::array({loginPlace})}}},
              {"credentials", {{"envVars", hidden}}}}}};
}

// In dollars, at the prices of a large model. A later turn of the session makes up the difference.
double estimatedCost(const Json &message)
{
    const auto tokens = [&](const char *kind) { return numberAt(at(message, "usage"), kind); };
    // The count of output tokens is that of the message's start.
    const double output = std::max(tokens("output_tokens"), double(toBytes(at(message, "content")).size()) / 3);
    return (5 * tokens("input_tokens") + 6.25 * tokens("cache_creation_input_tokens") +
            0.5 * tokens("cache_read_input_tokens") + 25 * output) /
           1e6;
}

QString describeBlock(const Json &block)
{
    const QString tool = textAt(block, "name");
    if (tool.isEmpty())
        return textAt(block, "text");
    if (tool == "StructuredOutput")
        return {};
    const Json &input = at(block, "input");
    return (tool == "Bash" ? "$" : tool) + ' ' + textAt(input, "command") +
           textAt(input, "file_path").section('/', -2) + textAt(input, "pattern");
}

} // namespace

void ClaudeStream::read(const QByteArray &line)
{
    const Json event = parseJson(line);
    const QString type = textAt(event, "type");
    if (const QString session = textAt(event, "session_id"); !session.isEmpty())
        reply.session = session;
    if (textAt(event, "error") == "authentication_failed") {
        reply.halt = claudeLoggedOut().value();
    } else if (type == "rate_limit_event" && textAt(event, "rate_limit_info/status") == "rejected") {
        // Paid extra usage goes on past the limit.
        const double resetsAt = std::clamp(numberAt(event, "rate_limit_info/resetsAt"), 0.0, 1e10);
        const qint64 until = resetsAt > 0 ? std::max(qint64(resetsAt * 1000), now() + 1000) : now() + 900'000;
        if (!flagAt(event, "rate_limit_info/isUsingOverage"))
            reply.halt =
                park(Wait::Quota, Tr::tr("Claude's usage limit resets at %1.").arg(clockTime(until)), until).value();
    } else if (type == "assistant") {
        double &estimate = estimates[textAt(event, "message/id")];
        estimate = std::max(estimate, estimatedCost(at(event, "message")));
        for (const Json &block : listAt(event, "message/content"))
            activity << describeBlock(block);
    } else if (type == "result") {
        const QString outcome = textAt(event, "subtype");
        finished = true;
        reply.answer = at(event, "structured_output");
        reply.cost = numberAt(event, "total_cost_usd");
        reply.capped = outcome == "error_max_budget_usd";
        if (flagAt(event, "is_error") && !reply.capped && outcome != "error_max_structured_output_retries")
            error = (textsAt(event, "errors") << textAt(event, "result") << outcome).join(' ').simplified();
    }
}

Result<> ClaudeCode::checkLogin() const
{
    return probeLogin(m_program, {"auth", "status"}, claudeLoggedOut());
}

Result<AgentReply> ClaudeCode::take(const AgentTask &task, const std::stop_token &stop) const
{
    Sandbox sandbox = sandboxFor(task, m_program);
    sandbox.variables.insert(
        {{"CLAUDE_CONFIG_DIR", agentStatePlace}, {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"}});
    const Json settings = claudeSettings(lendClaudeLogin(sandbox));
    Command command{m_program,
                    {"-p", "--output-format", "stream-json", "--verbose", "--json-schema", toBytes(task.schema),
                     // Without these, the checkout's hooks, servers and CLAUDE.md would be obeyed.
                     "--restricted", "--setting-sources", "", "--strict-mcp-config", "--disable-slash-commands",
                     "--settings", toBytes(settings), "--permission-prompts", "none", "--permission-mode",
                     "acceptEdits", "--tools", "Read,Glob,Grep,Edit,Write,Bash", "--allowedTools", "Bash",
                     "--max-budget-usd", QString::number(std::max(task.maxCost, 1e-6), 'f', 6)}};
    if (!task.model.isEmpty())
        command.arguments << "--model=" + task.model;
    if (!task.session.isEmpty())
        command.arguments << "--resume=" + task.session;
    command.input = task.prompt.toUtf8();
    command.timeout = task.timeout;
    ClaudeStream stream;
    command.onLine = [&](const QByteArray &line) {
        stream.read(line);
        for (const QString &text : std::exchange(stream.activity, {}))
            task.onActivity(text);
        return !stream.reply.halt;
    };
    const Result<Finished> ended = execute(sandbox.confine(command), stop);
    const Finished finished = ended.value_or(Finished());

    AgentReply reply = stream.reply;
    if (!ended)
        reply.halt = ended.error();
    if (!task.session.isEmpty() && stream.error.contains("No conversation found")) {
        AgentTask fresh = task;
        fresh.session.clear();
        fresh.sessionCost = 0;
        return take(fresh, stop);
    }
    // It reports the whole session's cost, though its budget is for this call alone.
    reply.cost = stream.finished ? std::max(0.0, reply.cost - task.sessionCost)
                                 : std::reduce(stream.estimates.cbegin(), stream.estimates.cend());
    reply.capped |= finished.timedOut;
    const bool failed = !stream.error.isEmpty() || !stream.finished || (!finished.ok() && !reply.answer.is_null());
    if (failed && !reply.halt && !reply.capped)
        reply.halt = fail(Tr::tr("Claude Code failed: %1.")
                              .arg(stream.error.isEmpty() ? finished.complaint() : firstPart(stream.error, 600)),
                          Tr::tr("Check it with “steward doctor”, then run again."))
                         .value();
    return reply;
}

} // namespace steward
