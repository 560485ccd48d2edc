#include "rules/hook.h"

#include "domain/json.h"
#include "domain/secrets.h"
#include "rules/entries.h"
#include "rules/records.h"
#include "storage/files.h"

#include <QDateTime>
#include <QDir>
#include <QUrl>

#include <sys/file.h>

namespace steward {
namespace {

constexpr qsizetype maxInstruction = 20'000;
constexpr size_t maxMessagesInTurn = 10;
constexpr int sessionDays = 30;

QString firstLineOf(const QString &file)
{
    return QString::fromUtf8(readFile(file).value_or(QByteArray())).section('\n', 0, 0).trimmed();
}

// The checkout that holds a folder, or nothing.
QString checkoutOf(const QString &folder)
{
    QString root = QFileInfo(folder).canonicalFilePath();
    while (!root.isEmpty() && !QFileInfo::exists(root + "/.git"))
        root = root.section('/', 0, -2);
    return root;
}

// Read by hand, since starting git or libgit2 would take longer than all the rest.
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

// Locked until it is closed.
Result<> openAlone(QFile &file, QIODevice::OpenMode mode)
{
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(mode | QIODevice::Unbuffered) ||
        flock(file.handle(), LOCK_EX) != 0)
        return unwritable(file);
    return {};
}

Result<QString> appendCorrection(const QString &root, const QString &artifact, const QString &words,
                                 const QString &change)
{
    const QString path = correctionsFolder + ('/' + fileNameFor(branchIn(root)));
    // A branch from anyone can be checked out here, with a link to any file of the user's.
    for (qsizetype parts = 0; parts <= path.count('/'); ++parts) {
        if (const QFileInfo part(root + '/' + path.section('/', 0, parts)); part.isSymLink())
            return fail(Tr::tr("%1 is a link, and is not written through.").arg(part.filePath()),
                        Tr::tr("Replace it with a plain folder or file."));
    }
    QFile file(root + '/' + path);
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

bool isFromMachine(const QString &prompt)
{
    const QString start = prompt.trimmed().left(80);
    const QString word = start.simplified().section(' ', 0, 0);
    const bool command = word.lastIndexOf('/') == 0 && !QFileInfo::exists(word);
    return command || std::ranges::any_of(std::array{"<task-notification", "<command-", "<local-command",
                                                     "<system-reminder", "<bash-", "<teammate-message",
                                                     "<subagent_notification", "<hook_prompt", "# PR Steward"},
                                          [&](const char *mark) { return start.startsWith(QLatin1StringView(mark)); });
}

bool holdsSecrets(const QFileInfo &file)
{
    return file.fileName().startsWith(".env") ||
           QStringList{"env", "pem", "key", "netrc", "npmrc"}.contains(file.suffix());
}

struct Edit {
    QString file;
    int added = 0;
    int removed = 0;
    int line = 0;

    void count(const QString &patchLine)
    {
        added += int(patchLine.startsWith('+'));
        removed += int(patchLine.startsWith('-'));
    }
    // Without the lines themselves: the file may be one that is never pushed.
    QString summary() const
    {
        return QString("+%1 -%2 lines").arg(added).arg(removed) +
               (line > 0 ? QString(" from line %1").arg(line) : QString());
    }
};

QList<Edit> editsIn(const Json &payload)
{
    if (textAt(payload, "tool_name") != "apply_patch") {
        Edit edit{textAt(payload, "tool_input/file_path")};
        for (const Json &hunk : listAt(payload, "tool_response/structuredPatch")) {
            edit.line = edit.line ? edit.line : countAt(hunk, "newStart");
            for (const QString &line : textsAt(hunk, "lines"))
                edit.count(line);
        }
        return edit.file.isEmpty() ? QList<Edit>() : QList{edit};
    }
    QList<Edit> edits;
    if (const QString outcome = textAt(payload, "tool_response");
        outcome.startsWith("Exit code: ") && !outcome.startsWith("Exit code: 0"))
        return edits;
    for (const QString &line : textAt(payload, "tool_input/command").split('\n')) {
        if (line.startsWith("*** ") && line.section(':', 0, 0).endsWith(" File"))
            edits.append({line.section(": ", 1).trimmed()});
        else if (!edits.isEmpty())
            edits.last().count(line);
    }
    return edits;
}

void forgetOldSessions(const QString &folder)
{
    for (const QFileInfo &session : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (session.lastModified().daysTo(QDateTime::currentDateTime()) > sessionDays)
            std::ignore = removeTree(session.filePath().toUtf8());
    }
}

// `said` holds how many messages the session has had, and the newest of this turn's.
void hear(Json &said, const Json &payload)
{
    const QString turn = textAt(payload, "prompt_id") + textAt(payload, "turn_id");
    const QString prompt = textAt(payload, "prompt");
    const bool goAhead = isMereApproval(prompt); // to what was said before
    Json words = goAhead || (turn == textAt(said, "turn") && !turn.isEmpty()) ? listAt(said, "words") : Json::array();
    const bool heard = !goAhead && !isFromMachine(prompt);
    if (heard)
        words.push_back(maskTypedSecrets(prompt.left(10 * maxInstruction).trimmed()).left(maxInstruction));
    if (words.size() > maxMessagesInTurn)
        words.erase(0);
    said = {{"count", countAt(said, "count") + int(heard)}, {"turn", turn}, {"words", words}};
}

Result<> replaceContent(QFile &file, const QByteArray &content)
{
    return file.seek(0) && file.write(content) == content.size() && file.resize(content.size()) ? Result<>()
                                                                                                : unwritable(file);
}

} // namespace

Result<> handleHook(const Paths &paths, const QByteArray &bytes)
{
    // A program's prompts, such as those of `claude -p`, are nobody's corrections.
    if (qEnvironmentVariable("CLAUDE_CODE_ENTRYPOINT").startsWith("sdk") ||
        qEnvironmentVariableIsSet("STEWARD_SANDBOX"))
        return {};
    const Json payload = parseJson(bytes);
    const QString event = textAt(payload, "hook_event_name");
    const QDir cwd(textAt(payload, "cwd"));
    const QString root = checkoutOf(cwd.path());
    if ((event != "UserPromptSubmit" && event != "PostToolUse") || root.isEmpty())
        return {};

    const QString session = paths.cache + "/sessions/" + digest(textAt(payload, "session_id"));
    if (!QFileInfo::exists(session)) {
        TRY(makePrivateFolder(paths.cache + "/sessions"));
        forgetOldSessions(paths.cache + "/sessions");
    }
    QFile saidFile(session + "/said");
    TRY(openAlone(saidFile, QIODevice::ReadWrite));
    Json said = parseJson(saidFile.readAll());
    if (event == "UserPromptSubmit") {
        hear(said, payload);
        return replaceContent(saidFile, toBytes(said));
    }
    const int count = countAt(said, "count");
    for (const Edit &edit : editsIn(payload)) {
        const QFileInfo file(cwd.filePath(edit.file));
        if (checkoutOf(file.path()) != root)
            continue;
        const QString artifact =
            QDir(root).relativeFilePath(QFileInfo(file.path()).canonicalFilePath() + '/' + file.fileName());
        // Holds how many messages there had been when the agent last wrote the file.
        QFile mark(session + '/' + digest(root + '/' + artifact));
        TRY(openAlone(mark, QIODevice::ReadWrite));
        const QByteArray before = mark.readAll();
        TRY(replaceContent(mark, QByteArray::number(count)));
        const QStringList words = textsAt(said, "words");
        const QStringList since = words.mid(std::max<qsizetype>(0, words.size() - (count - before.toInt())));
        if (!before.isEmpty() && !since.isEmpty() && !artifact.startsWith(correctionsFolder) && !holdsSecrets(file))
            TRY(appendCorrection(root, artifact, since.join('\n'), edit.summary()));
    }
    return {};
}

Result<QString> noteCorrection(const QString &folder, const QString &words, const QString &artifact)
{
    const QString root = checkoutOf(folder);
    if (root.isEmpty())
        return misuse(Tr::tr("%1 is not a git repository that can be read.").arg(folder),
                      Tr::tr("Choose a folder that git works in."));
    if (isMereApproval(words) || words.size() > maxInstruction)
        return misuse(Tr::tr("A note is a correction of up to %1 characters.").arg(maxInstruction),
                      Tr::tr("Say in a sentence what should be done otherwise."));
    const QString inside = QDir(root).relativeFilePath(QDir(QFileInfo(folder).canonicalFilePath()).filePath(artifact));
    if (!artifact.isEmpty() && inside.startsWith("../"))
        return misuse(Tr::tr("%1 is outside the repository.").arg(artifact), Tr::tr("Name a file in it, or none."));
    return appendCorrection(root, artifact.isEmpty() ? "none" : inside, maskTypedSecrets(words), "none");
}

} // namespace steward
