#include "rules/corrections.h"

#include "engine/lookups.h"
#include "forge/local_branch.h"
#include "git/program.h"
#include "rules/entries.h"
#include "rules/plain_words.h"
#include "storage/files.h"

#include <QDir>
#include <QUrl>

namespace steward {
namespace {

QString firstLineOf(const QString &file)
{
    return QString::fromUtf8(readFile(file).value_or(QByteArray())).section('\n', 0, 0).trimmed();
}

QString branchIn(const QString &root)
{
    const QString git = QFileInfo(root + "/.git").isDir()
                            ? root + "/.git"
                            : QDir(root).filePath(firstLineOf(root + "/.git").section(": ", 1));
    for (const char *file : {"/HEAD", "/rebase-merge/head-name", "/rebase-apply/head-name"}) {
        if (const QString branch = firstLineOf(git + file).section("refs/heads/", 1); !branch.isEmpty())
            return branch;
    }
    return "detached";
}

// A path that any teammate's system can check out, and that no other branch's is in the way of.
QString fileNameFor(const QString &branch)
{
    QStringList parts = branch.split('/', Qt::SkipEmptyParts);
    for (QString &part : parts) {
        for (const char c : {'%', '"', '<', '>', '|'})
            part.replace(c, QUrl::toPercentEncoding(QChar(c)));
        if (part.startsWith('.') || part.endsWith(".md", Qt::CaseInsensitive))
            part.replace('.', "%2E");
        if (part.toUtf8().size() > 200)
            part = part.left(50) + '-' + digest(part);
    }
    return parts.join('/') + ".md";
}

bool isHarmless(const QString &root, const QString &artifact, const QString &words)
{
    const std::optional<QStringList> named = filesInPlainWords(words);
    if (!named)
        return false;
    const QStringList files = artifact == "none" ? *named : *named + QStringList{artifact};
    if (std::ranges::any_of(files, isKeyFile))
        return false;
    Command ignored = git::command(root, {"check-ignore", "--stdin", "-z"});
    for (const QString &file : files) {
        // A file is also named by its name alone, beside the one that was edited.
        for (const QString &folder : {QString("."), QFileInfo(artifact).path()})
            ignored.input += "./" + (file == artifact ? file : folder + '/' + file).toUtf8() + '\0';
    }
    return execute(ignored).map(&Finished::exitCode) == 1; // none is
}

Result<QString> fileFor(const Paths &paths, const QString &root, bool harmless)
{
    const QString name = fileNameFor(branchIn(root));
    if (!harmless) {
        const QString folder = paths.privateCorrections(TRY(repositoryOfCheckout(root)));
        TRY(makePrivateFolder(paths.data));
        TRY(makePrivateFolder(folder));
        return folder + '/' + name;
    }
    const QString path = correctionsFolder + ('/' + name);
    // A branch from anyone can be checked out here, with a link to any file of the user's.
    for (qsizetype parts = 0; parts <= path.count('/'); ++parts) {
        if (const QFileInfo part(root + '/' + path.section('/', 0, parts)); part.isSymLink())
            return fail(Tr::tr("%1 is a link, and is not written through.").arg(part.filePath()),
                        Tr::tr("Replace it with a plain folder or file."));
    }
    return root + '/' + path;
}

} // namespace

Result<Target> repositoryOfCheckout(const QString &root)
{
    const Result<Target> hosted = repositoryOfClone(root);
    return hosted ? hosted : localTarget(root);
}

Result<QString> appendCorrection(const Paths &paths, const QString &root, const QString &artifact, const QString &words,
                                 const QString &change)
{
    QFile file(TRY(fileFor(paths, root, isHarmless(root, artifact, words))));
    TRY(openAlone(file, QIODevice::ReadWrite | QIODevice::Append));
    QString entry = entryLine("date", QDate::currentDate().toString(Qt::ISODate)) + entryLine("artifact", artifact) +
                    entryLine("instruction", words) + entryLine("change", change);
    if (file.size() > 0) {
        file.seek(std::max<qint64>(0, file.size() - 2));
        const QByteArray end = file.read(2);
        entry.prepend(end.endsWith('\n') ? "\n" : "\n\n");
        if (end == "\r\n")
            entry.replace("\n", "\r\n");
    }
    if (const QByteArray bytes = entry.toUtf8(); file.write(bytes) != bytes.size())
        return unwritable(file);
    return file.fileName();
}

} // namespace steward
