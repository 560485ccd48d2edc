#include "rules/hook.h"

#include "domain/json.h"
#include "domain/secrets.h"
#include "rules/corrections.h"
#include "rules/entries.h"
#include "rules/records.h"
#include "storage/files.h"

#include <QDateTime>
#include <QDir>

namespace steward {
namespace {

constexpr qsizetype maxInstruction = 20'000;
constexpr size_t maxMessagesInTurn = 10;
constexpr int sessionDays = 30;

// The checkout that holds a folder, or nothing.
QString checkoutOf(const QString &folder)
{
    QString root = QFileInfo(folder).canonicalFilePath();
    while (!root.isEmpty() && !QFileInfo::exists(root + "/.git"))
        root = root.section('/', 0, -2);
    return root;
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
        if (!before.isEmpty() && !since.isEmpty() && !artifact.startsWith(correctionsFolder))
            TRY(appendCorrection(paths, root, artifact, since.join('\n'), edit.summary()));
    }
    return {};
}

Result<QString> noteCorrection(const Paths &paths, const QString &folder, const QString &words, const QString &artifact)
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
    return appendCorrection(paths, root, artifact.isEmpty() ? "none" : inside, maskTypedSecrets(words), "none");
}

} // namespace steward
