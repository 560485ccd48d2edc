#include "engine/doctor.h"

#include "agent/agent.h"
#include "forge/github_client.h"
#include "journal/journal.h"

#include <QStandardPaths>
#include <QVersionNumber>

namespace steward {
namespace {

Result<QString> examineGit()
{
    QString said = execute({"git", {"--version"}}).map(&Finished::text).value_or(QString());
    if (QVersionNumber::fromString(said.section(' ', 2)) < QVersionNumber(2, 31))
        return fail(Tr::tr("Git 2.31 or later was not found."), Tr::tr("Install it with “sudo apt install git”."));
    return said;
}

Result<QString> examineLogin(const QString &host, const Settings &settings)
{
    const Target target = TRY(parseRepository("owner/name", host));
    GitHubClient client(target, TRY(findToken(target, settings)), {});
    const QString login = textAt(TRY(client.query("{ viewer { login } }", Json::object())), "data/viewer/login");
    if (login.isEmpty())
        return fail(Tr::tr("%1 does not say whose token this is.").arg(host),
                    Tr::tr("Run “gh auth login”, or set a new token, then try again."));
    return Tr::tr("%1 on %2").arg(login, target.host());
}

Result<QString> examineAgent(const QString &choice)
{
    const auto agent = TRY(openAgent(choice));
    TRY(agent->checkLogin());
    if (choice == "claude" && QStandardPaths::findExecutable("socat").isEmpty())
        return fail(Tr::tr("Claude Code's own sandbox needs socat."),
                    Tr::tr("Install it with “sudo apt install socat”."));
    return agent->name();
}

} // namespace

QList<Diagnosis> diagnose(const Paths &paths, const QString &agent)
{
    QList<Diagnosis> found;
    const auto add = [&](const char *subject, const Result<QString> &result) {
        found.append({subject, result.has_value(), result ? *result : result.error().text()});
    };
    const Result<Settings> loaded = loadSettings(paths);
    const Settings settings = loaded.value_or(Settings());
    add("git", examineGit());
    add("sandbox", checkSandbox().map([] { return QString("bubblewrap"); }));
    add("storage", loaded.and_then([&](const Settings &) { return Journal::open(paths); }).map([&](const auto &) {
        return paths.data;
    }));
    if (!settings.warning.isEmpty())
        found.append({"settings", false, settings.warning});
    QStringList hosts = settings.hosts;
    if (hosts.isEmpty() || qEnvironmentVariableIsSet("GH_HOST"))
        hosts << defaultHost();
    hosts.removeDuplicates();
    for (const QString &host : std::as_const(hosts))
        add("login", examineLogin(host, settings));
    const QString preferred = settings.agent.isEmpty() ? "claude" : settings.agent;
    add("agent", examineAgent(agent.isEmpty() ? preferred : agent));
    return found;
}

} // namespace steward
