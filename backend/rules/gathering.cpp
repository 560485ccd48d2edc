#include "rules/gathering.h"

#include "domain/secrets.h"
#include "engine/lookups.h"
#include "forge/forge.h"
#include "forge/github_client.h"
#include "git/trees.h"
#include "rules/corrections.h"
#include "rules/entries.h"
#include "storage/files.h"

#include <QDateTime>
#include <QDirIterator>

namespace steward {
namespace {

constexpr const char *notesFolder = ".ai/notes";
constexpr const char *importedFolder = "notes";
constexpr const char *privateFolder = "corrections/";
constexpr qint64 maxFileBytes = 100'000'000;
constexpr int pagesAtOnce = 100;

void addRecord(Desk &desk, const Record &record)
{
    qsizetype &position = desk.positions[record.id];
    if (position == 0 && (desk.records.isEmpty() || desk.records.first().id != record.id)) {
        position = desk.records.size();
        desk.records << record;
    } else if (QStringList &files = desk.records[position].files;
               !record.files.isEmpty() && !files.contains(record.files.first())) {
        files += record.files;
    }
}

bool isNotesFile(const QString &path)
{
    return QStringList{"txt", "md", "markdown", "vtt"}.contains(path.section('.', -1), Qt::CaseInsensitive);
}

Halted tooLarge(const QString &name)
{
    return fail(Tr::tr("%1 is larger than %2 MB.").arg(name).arg(maxFileBytes / 1'000'000), Tr::tr("Split it."));
}

// One file that can't be read, on some old branch, must not hide all the others.
void addFile(Desk &desk, const QString &path, const QString &name, const Result<QByteArray> &bytes)
{
    const auto records = bytes.and_then([&](const QByteArray &content) -> Result<QList<Record>> {
        if (content.size() > maxFileBytes)
            return tooLarge(name);
        return path.startsWith(correctionsFolder) || path.startsWith(privateFolder)
                   ? parseCorrections(content, path, name, desk.problems)
                   : parseNotes(content, path, name);
    });
    if (!records)
        desk.problems << records.error().text();
    for (Record &record : records.value_or(QList<Record>())) {
        if (path.startsWith(importedFolder))
            record.source = "private note"; // its name would end up in git
        else if (path.startsWith(privateFolder))
            record.source = "private correction";
        addRecord(desk, record);
    }
}

Result<> addFiles(Desk &desk)
{
    QSet<QString> seen; // most branches hold the same versions
    const auto addStored = [&](const git::Repository &repository, const git::StoredFile &file) {
        if (isNotesFile(file.path) && !seen.contains(file.path + file.blob))
            addFile(desk, file.path, file.branch + ':' + file.path, repository.content(file.blob));
        seen << file.path + file.blob;
    };
    // What a branch only inherited counts as it now stands on the base, where it may have been mended or removed.
    const auto addBranches = [&](const git::Repository &repository, const QString &refs,
                                 const char *folder) -> Result<> {
        for (const auto &[branch, tip] : TRY(git::branchesWith(repository, refs, folder))) {
            const Result<QString> fork = repository.mergeBase(desk.base, tip);
            for (const git::StoredFile &old :
                 fork ? TRY(git::filesUnder(repository, *fork, folder)) : QList<git::StoredFile>())
                seen << old.path + old.blob;
            for (const git::StoredFile &file : TRY(git::filesUnder(repository, tip, folder)))
                addStored(repository, {file.path, file.blob, branch});
        }
        return {};
    };
    const auto addFolder = [&](const QString &root, const QString &folder) {
        for (QDirIterator files(root + '/' + folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = QDir(root).relativeFilePath(files.next());
            if (!isNotesFile(path) ||
                !files.fileInfo().canonicalFilePath().startsWith(QDir(root).canonicalPath() + '/'))
                continue;
            const Result<QByteArray> bytes =
                files.fileInfo().size() > maxFileBytes ? tooLarge(path) : readFile(files.filePath());
            const QString version = path + git::blobId(bytes.value_or(QByteArray()));
            if (!seen.contains(version))
                addFile(desk, path, path, bytes);
            seen << version;
        }
    };
    for (const char *folder : {correctionsFolder, notesFolder}) {
        for (const git::StoredFile &file : TRY(git::filesUnder(desk.clone, desk.base, folder)))
            addStored(desk.clone, {file.path, file.blob, desk.baseBranch});
        TRY(addBranches(desk.clone, branchRefs, folder));
        if (!desk.checkout.isEmpty()) {
            TRY(addBranches(TRY(git::Repository::open(desk.checkout)),
                            desk.repository.isLocal() ? "refs/remotes/" : "refs/heads/", folder));
            addFolder(desk.checkout, folder);
        }
    }
    addFolder(desk.folder(), importedFolder);
    for (const Target &owner :
         {desk.repository, desk.checkout.isEmpty() ? desk.repository : TRY(repositoryOfCheckout(desk.checkout))})
        addFolder(desk.paths.data, QDir(desk.paths.data).relativeFilePath(desk.paths.privateCorrections(owner)));
    return {};
}

// Kept in the cache by id, so that only what has changed is asked for.
Result<Json> readReviewComments(Desk &desk)
{
    const QString file = desk.paths.cache + "/reviews/" + digest(desk.repository.repositoryKey()) + ".json";
    const Json kept = parseJson(readFile(file).value_or(QByteArray()));
    Json comments = at(kept, "comments").is_object() ? kept["comments"] : Json::object();
    const QString since = textAt(kept, "since");
    QString newest = since;
    const auto client = TRY(openClient(desk.repository, desk.settings, desk.stop));
    bool more = true;
    for (int page = 1; more && page <= pagesAtOnce; ++page) {
        const auto reply = TRY(
            client->rest("GET", QString("/pulls/comments?sort=updated&direction=asc&per_page=100&page=%1").arg(page) +
                                    (since.isEmpty() ? "" : "&since=" + since)));
        const Json list = parseJson(reply.body);
        if (!reply.ok() || !list.is_array()) {
            desk.problems
                << client->refusal(reply, Tr::tr("Its newest review comments are missing here.")).value().text();
            break;
        }
        for (const Json &item : list) {
            const QString body = textAt(item, "body");
            const Json &first = at(item, "in_reply_to_id").is_null() ? at(item, "id") : at(item, "in_reply_to_id");
            newest = std::max(newest, textAt(item, "updated_at"));
            comments[at(item, "id").dump()] = {{"body", firstPart(body, 4000)},
                                               {"thread", first.dump()},
                                               {"path", textAt(item, "path")},
                                               {"person", textAt(item, "user/type") == "User" &&
                                                              textAt(item, "user/login") != "ghost" &&
                                                              !body.startsWith("<!-- pr-steward")},
                                               {"link", textAt(item, "html_url")},
                                               {"date", textAt(item, "created_at")},
                                               {"commit", textAt(item, "original_commit_id")},
                                               {"pull", textAt(item, "pull_request_url").section('/', -1).toInt()}};
        }
        more = list.size() == 100;
    }
    if (more && newest != since)
        desk.problems << Tr::tr("There are more review comments than one look reads. The next goes on from %1.")
                             .arg(newest.left(10));
    TRY(makePrivateFolder(desk.paths.cache));
    TRY(writeFile(file, toBytes({{"since", newest}, {"comments", comments}})));
    return comments;
}

Result<> addReviewComments(Desk &desk)
{
    const Json comments = TRY(readReviewComments(desk));
    QHash<QString, QString> ownReplies;
    for (const Json &comment : comments) {
        if (const QString body = textAt(comment, "body"); body.startsWith("<!-- pr-steward"))
            ownReplies[textAt(comment, "thread")] = body.section('\n', 1);
    }
    for (const auto &[id, comment] : comments.items()) {
        const QString thread = textAt(comment, "thread");
        const QString words = textAt(comment, "body");
        if (!flagAt(comment, "person") || isMereApproval(words))
            continue;
        const QString answers = thread.toStdString() == id
                                    ? QString()
                                    : textAt(at(comments, thread.toStdString()), "body").left(300) + '\n' +
                                          ownReplies.value(thread).left(600);
        addRecord(desk, {.id = recordId(QString::fromStdString(id) + words),
                         .kind = RecordKind::Review,
                         .date = QDate::fromString(textAt(comment, "date").left(10), Qt::ISODate),
                         .words = words,
                         .files = {textAt(comment, "path")},
                         .context = answers.trimmed(),
                         .source = textAt(comment, "link"),
                         .occasion = "thread " + thread,
                         .pull = countAt(comment, "pull"),
                         .commit = textAt(comment, "commit")});
    }
    return {};
}

void addRun(Desk &desk, const Run &run)
{
    const Target &target = run.target;
    const QDate date = QDateTime::fromMSecsSinceEpoch(run.startedAt).date();
    const QString pull = target.isLocal() ? target.branch : '#' + QString::number(target.number);
    const auto add = [&](const QString &words, const QString &context, const QString &file) {
        addRecord(desk, {.id = recordId(pull + words + context),
                         .kind = RecordKind::Overrule,
                         .date = date,
                         .words = words,
                         .files = file.isEmpty() ? QStringList() : QStringList{file},
                         .context = context,
                         .source = target.isLocal() ? pull : target.url(),
                         .occasion = pull + context,
                         .pull = target.number});
    };
    for (const Finding &finding : run.findings) {
        const bool real = finding.verdict == Verdict::Accepted || !finding.fixedIn.isEmpty();
        if (finding.overruled)
            add(QString(real ? "To be fixed, though the agent said otherwise: "
                             : "Not to be fixed, though the agent said so: ") +
                    finding.title,
                finding.symptom + (real ? QString() : '\n' + finding.reason), finding.quotes.value(0).path);
        if (!finding.rule.isEmpty() &&
            (real || finding.verdict == Verdict::Rejected || (finding.overruled && finding.settled())))
            desk.bearings.append({finding.rule, pull + '/' + finding.id, date, !real});
    }
    for (const Candidate &note : run.candidates) {
        if (note.surface == Surface::Note)
            add(note.body, {}, {});
    }
}

} // namespace

Result<> gatherRecords(Desk &desk)
{
    TRY(addFiles(desk));
    if (!desk.repository.isLocal())
        TRY(addReviewComments(desk));
    for (const Run &run : TRY(judgedRuns(desk.paths, desk.repository)))
        addRun(desk, run);
    return {};
}

Result<int> importNotes(const RulesPlace &place, const QStringList &files)
{
    int passages = 0;
    Files copies;
    for (const QString &file : files) {
        if (!isNotesFile(file))
            return misuse(Tr::tr("%1 is not a .txt, .md or .vtt file.").arg(file),
                          Tr::tr("Export it as one of those."));
        if (QFileInfo(file).size() > maxFileBytes)
            return tooLarge(file);
        const QString text = maskSecrets(TRY(readText(TRY(readFile(file)), file)));
        passages += int(TRY(parseNotes(text.toUtf8(), file, file)).size());
        // Each meeting's export tends to have the same name.
        copies[digest(text.simplified()).left(6) + '/' + QFileInfo(file).fileName()] = text.toUtf8();
    }
    TRY(makePrivateFolder(place.paths.data));
    for (const auto &[name, content] : copies.asKeyValueRange()) {
        if (const QString folder = place.folder() + '/' + importedFolder + '/';
            QDir(folder + name.section('/', 0, 0)).isEmpty())
            TRY(writeFile(folder + name, content));
    }
    return passages;
}

} // namespace steward
