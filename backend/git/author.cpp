#include "git/author.h"

#include "git/program.h"
#include "storage/files.h"

#include <QFileInfo>

namespace steward::git {

Author::Author(const Paths &paths, const Target &target) : m_clone(paths.clone(target))
{
    m_folder = target.isLocal() ? target.repository
                                : QString::fromUtf8(readFile(paths.usersClone(target)).value_or(QByteArray()));
    if (!target.isLocal() && (m_folder.isEmpty() || !QFileInfo::exists(m_folder + "/.git"))) {
        m_folder = m_clone;
        m_url = target.origin + '/' + target.repository + ".git";
    }
}

void Author::noteClone(const Paths &paths, const Target &target, const QString &folder)
{
    if (makePrivateFolder(paths.data) && makePrivateFolder(QFileInfo(paths.usersClone(target)).path()))
        std::ignore = writeFile(paths.usersClone(target), folder.toUtf8());
}

Command Author::command(const QStringList &arguments) const
{
    // Settings can be included by a remote's address, and the app's clone has no remote.
    return git::command(m_folder, (m_url.isEmpty() ? QStringList() : QStringList{"-c", "remote.origin.url=" + m_url}) +
                                      arguments);
}

QString Author::identity() const
{
    // Git would otherwise make one up from the machine's name.
    const QString guessing = qEnvironmentVariableIsEmpty("EMAIL") ? "true" : "false";
    return run(command({"-c", "user.useConfigOnly=" + guessing, "var", "GIT_COMMITTER_IDENT"}))
        .value_or(QString())
        .section(' ', 0, -3);
}

bool Author::flag(const QString &setting) const
{
    return run(command({"config", "--type=bool", "--get", setting})) == "true";
}

bool Author::definesFilter(const QString &name) const
{
    return run(command({"config", "--get", "filter." + name + ".clean"})) ||
           run(command({"config", "--get", "filter." + name + ".process"}));
}

Result<QString> Author::commit(const QString &tree, const QStringList &parents, const QString &message,
                               const std::stop_token &stop) const
{
    QStringList arguments{"-c", "i18n.commitEncoding=UTF-8"};
    if (identity().isEmpty())
        arguments << "-c" << "user.name=PR Steward" << "-c" << "user.email=pr-steward@localhost";
    arguments << "commit-tree" << tree;
    for (const QString &parent : parents)
        arguments << "-p" << parent;
    const bool sign = flag("commit.gpgSign");
    if (sign)
        arguments << "-S";
    Command git = command(arguments);
    git.environment.insert("GIT_OBJECT_DIRECTORY", m_clone + "/objects"); // nothing is written to their clone
    git.input = message.toUtf8() + '\n';
    return run(git, stop).map_error([&](Halt halt) {
        if (sign && halt.kind == Halt::Kind::Failed)
            halt.next = Tr::tr("Your git settings sign commits: check the signing key, then run again.");
        return halt;
    });
}

} // namespace steward::git
