#include "git/program.h"

#include "domain/text.h"

#include <QRegularExpression>

namespace steward::git {
namespace {

// Whether the network or the server failed, which may be back soon.
bool isOutage(const Finished &finished)
{
    static const QRegularExpression outage(
        "returned error: (5|429)|RPC failed|Could not resolve host|(Failed to|Couldn't) connect|"
        "timed out|too slow|Empty reply|Connection re(set|fused)|early EOF|hung up");
    return finished.timedOut || finished.complaint().contains(outage);
}

} // namespace

Command command(const QString &folder, const QStringList &arguments)
{
    Command git{"git",
                QStringList{"-C", folder, "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"} + arguments};
    // Set when the app is started from a git hook or alias; they would redirect every command.
    for (const char *name :
         {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR", "GIT_NAMESPACE"})
        git.environment.remove(name);
    git.environment.insert("GIT_TERMINAL_PROMPT", "0");
    git.environment.insert("LC_ALL", "C");
    return git;
}

Result<QString> run(const Command &command, const std::stop_token &stop)
{
    const Finished finished = TRY(execute(command, stop));
    if (!finished.ok())
        return Halted({.cause = Tr::tr("Git failed: %1").arg(finished.complaint()),
                       .next = Tr::tr("Mend that, then run again."),
                       .passing = isOutage(finished)});
    return finished.text();
}

Command Remote::command(const QString &clone, const QStringList &arguments) const
{
    if (token.isEmpty())
        return git::command(clone, arguments);
    // The empty helper drops the user's own for this host, so that none of them stores our token.
    const QString helper = "credential." + origin + ".helper=";
    Command git = git::command(
        clone, QStringList{"-c", helper, "-c",
                           helper + R"(!f() { echo username=x-access-token; echo "password=$STEWARD_GIT_TOKEN"; }; f)",
                           "-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=120"} +
                   arguments);
    git.environment.insert("STEWARD_GIT_TOKEN", token);
    return git;
}

Result<> Remote::fetch(const QString &clone, const QStringList &refspecs, const std::stop_token &stop) const
{
    TRY(run(command(clone, QStringList{"fetch", "--quiet", "--prune", "--no-tags", "--no-recurse-submodules",
                                       "--no-write-fetch-head", "--", url} +
                               refspecs),
            stop));
    return {};
}

Result<> Remote::fetchEverything(const QString &clone, const std::stop_token &stop) const
{
    const QString own = "refs/remotes/" + digest(url);
    return fetch(clone, {"+refs/heads/*:" + own + "/heads/*", "+refs/tags/*:" + own + "/tags/*"}, stop);
}

Result<QString> Remote::defaultBranch(const QString &clone, const std::stop_token &stop) const
{
    return TRY(run(command(clone, {"ls-remote", "--symref", "--", url, "HEAD"}), stop))
        .section('\t', 0, 0)
        .section("refs/heads/", 1);
}

Result<QString> Remote::tip(const QString &clone, const QString &ref, const std::stop_token &stop) const
{
    // The pattern also matches longer names that end in it.
    for (const QString &line : TRY(run(command(clone, {"ls-remote", "--", url, ref}), stop)).split('\n')) {
        if (line.section('\t', 1) == ref)
            return line.section('\t', 0, 0);
    }
    return QString();
}

Result<> Remote::push(const QString &clone, const QString &branch, const QString &expected, const QString &commit) const
{
    const QString ref = "refs/heads/" + branch;
    QStringList arguments{"push", "--porcelain", "--no-follow-tags", "--no-recurse-submodules",
                          "--force-with-lease=" + ref + ':' + expected};
    if (origin.isEmpty()) // a local repository's hooks may be the branch's own files
        arguments << "--receive-pack=git -c core.hooksPath=/dev/null receive-pack";
    Command git = command(clone, arguments << "--" << url << commit + ':' + ref);
    git.mergeErrors = true;
    const Finished finished = TRY(execute(git));
    if (!finished.ok())
        return Halted(
            {.cause = Tr::tr("The push was refused: %1").arg(finished.complaint()),
             .next = Tr::tr(
                 "Check that you may push to that branch; workflow files need a token with the “workflow” scope. "
                 "Then run again: the fix is kept."),
             .passing = isOutage(finished)});
    return {};
}

} // namespace steward::git
