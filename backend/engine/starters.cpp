#include "engine/starters.h"

#include "forge/local_branch.h"
#include "git/program.h"
#include "storage/files.h"

#include <QDirIterator>

namespace steward {
namespace {

Result<> copyFromSample(const QString &from, const QString &to)
{
    const QDir source(":/sample/" + from);
    for (QDirIterator files(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        const QString copy = to + '/' + source.relativeFilePath(file);
        TRY(writeFile(copy, TRY(readFile(file))));
        if (copy.endsWith(".sh"))
            QFile::setPermissions(copy, QFile::permissions(copy) | QFile::ExeOwner);
    }
    return {};
}

Result<> buildSample(const QString &folder)
{
    // Without the person's own git settings, which may sign, filter or ignore.
    const auto git = [&](const QStringList &arguments) {
        Command command = git::command(folder, arguments);
        command.environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
        return git::run(command);
    };
    const auto commit = [&](const QString &files, const QString &message) -> Result<QString> {
        TRY(copyFromSample(files, folder));
        TRY(git({"add", "--all", "--force"}));
        return git({"commit", "--message", message});
    };
    QDir().mkpath(folder);
    TRY(git({"init", "--initial-branch=main"}));
    TRY(git({"config", "user.name", "Sample"}));
    TRY(git({"config", "user.email", "sample@localhost"}));
    TRY(copyFromSample("main", folder));
    TRY(git({"add", "--force", "--", ".", ":!jobs", ":!*nightly-job.md"}));
    TRY(git({"commit", "--message", "Price a cart and export its orders"}));
    TRY(commit("main", "Send the export to accounting every night")); // a merged change to try rules on
    for (const QString &branch : QDir(":/sample/branches").entryList(QDir::Dirs)) {
        const QString source = "branches/" + branch;
        TRY(git({"checkout", "-b", branch, "main"}));
        TRY(commit(source + "/files", resourceText("sample/" + source + "/message.txt")));
        TRY(writeFile(commentsFile(folder + "/.git", branch),
                      resourceText("sample/" + source + "/comments.json").toUtf8()));
    }
    TRY(git({"checkout", "main"}));
    return copyFromSample("agent", folder + "/.git/steward/agent");
}

} // namespace

Result<Target> createSample(const Paths &paths, const QString &folder)
{
    const QString agent = "/.git/steward/agent/scripted-agent.sh";
    if (!QFile::exists(folder + agent)) {
        if (QFileInfo(folder).isFile() || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            return misuse(Tr::tr("%1 is not an empty folder.").arg(folder), Tr::tr("Name a new one for the sample."));
        TRY(buildSample(folder));
    }
    Target target = TRY(localTarget(folder));
    TRY(addRepository(paths, {target, "command:" + target.repository + agent, true}));
    return target;
}

Result<> writeStarter(const QString &resource, const QString &file)
{
    if (QFile::exists(file))
        return misuse(Tr::tr("%1 is there already.").arg(file), Tr::tr("Edit it, or move it away first."));
    return writeFile(file, resourceText(resource).toUtf8());
}

} // namespace steward
