#include "rules/trial.h"

#include "domain/finding.h"
#include "domain/secrets.h"
#include "forge/forge.h"
#include "rules/board.h"
#include "storage/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace steward {
namespace {

constexpr int changesToTry = 20;
constexpr qsizetype maxFilesTried = 200;
constexpr qsizetype maxHits = 50;

struct PastChange {
    MergedChange merged;
    QString from;
    QString to;
    QStringList files;
    QSet<QString> objectedTo; // files
};

Result<QList<PastChange>> pastChanges(const Desk &desk)
{
    QList<PastChange> changes;
    for (const MergedChange &merged :
         TRY(TRY(openForge(desk.repository, desk.settings, desk.stop))->merged(desk.clone, desk.base, changesToTry))) {
        PastChange change{merged, {}, merged.head};
        QSet<QString> touched;
        for (const FileChange &file :
             TRY(desk.clone.changes(desk.clone.mergeBase(merged.base, merged.head).value_or(merged.base), merged.head)))
            touched << file.path;
        for (const Record &record : desk.records) {
            if (record.pull == 0 ? !touched.contains(record.source) : record.pull != merged.number)
                continue;
            change.objectedTo.unite({record.files.begin(), record.files.end()});
            // What was objected to has been mended by the time of the merge, so it is tried as first reviewed.
            if (const QString reviewed = record.commit.isEmpty() ? QString() : desk.clone.resolve(record.commit);
                !reviewed.isEmpty() && desk.clone.contains(change.to, reviewed))
                change.to = reviewed;
        }
        change.from = desk.clone.mergeBase(merged.base, change.to).value_or(merged.base);
        for (const FileChange &file : TRY(desk.clone.changes(change.from, change.to))) {
            if ((file.newMode == FileMode::File || file.newMode == FileMode::Executable) &&
                !file.path.startsWith(".ai/") && change.files.size() < maxFilesTried)
                change.files << file.path;
        }
        changes << change;
    }
    return changes;
}

// Runs the check on each file by itself, in a sandbox that holds only those files. Gives its exit code and first line
// for each.
Result<QList<std::pair<int, QString>>> runCheck(const Desk &desk, const Proposal &proposal, const Files &files)
{
    const QTemporaryDir folder(desk.folder() + "/check");
    for (const auto &[path, content] : files.asKeyValueRange())
        TRY(writeFile(folder.filePath(QDir::cleanPath('/' + path).mid(1)), content));
    const Sandbox sandbox{.folder = "/steward/files", .mounts = {{folder.path(), "/steward/files"}}};
    Command command{
        "bash",
        QStringList{"-c", R"(for file; do said=$(bash -c "$0" check "$file" 2>&1); echo "$? ${said%%$'\n'*}"; done)",
                    proposal.content} +
            files.keys()};
    command.timeout = std::chrono::minutes(1);
    const QStringList lines = TRY(execute(sandbox.confine(command), desk.stop)).text().split('\n');
    QList<std::pair<int, QString>> results;
    for (qsizetype i = 0; i < files.size(); ++i)
        results.append({lines.value(i).isEmpty() ? -1 : lines[i].section(' ', 0, 0).toInt(),
                        firstPart(lines.value(i).section(' ', 1), 200)});
    return results;
}

Result<> tryCheck(const Desk &desk, Proposal &proposal, const QList<PastChange> &changes)
{
    for (const auto &[example, wanted] : {std::pair(proposal.offending, 1), {proposal.corrected, 0}}) {
        if (const auto [code, said] = TRY(runCheck(desk, proposal, {{proposal.path, example.toUtf8()}})).first();
            code != wanted) {
            proposal.fault = (wanted == 1 ? Tr::tr("Its check ends with %1 on the offending example, not 1. %2")
                                          : Tr::tr("Its check ends with %1 on the corrected example, not 0. %2"))
                                 .arg(QString::number(code), said)
                                 .trimmed();
            return {};
        }
    }
    for (const PastChange &change : changes) {
        Files files;
        for (const QString &path : change.files)
            files[path] = TRY(desk.clone.file(change.to, path)).value_or(QByteArray());
        const QStringList paths = files.keys();
        const auto results = TRY(runCheck(desk, proposal, files));
        for (qsizetype i = 0; i < paths.size(); ++i) {
            if (results[i].first == 1 && proposal.hits.size() < maxHits)
                proposal.hits.append(
                    {change.merged.name, paths[i], 0, results[i].second, change.objectedTo.contains(paths[i])});
        }
    }
    return {};
}

Result<> tryByReading(const Desk &desk, const QList<Proposal *> &proposals, const QList<PastChange> &changes,
                      Adviser &adviser)
{
    Json input;
    for (const Proposal *proposal : proposals)
        input["proposals"].push_back({{"id", proposal->id}, {"text", proposal->text}});
    for (const PastChange &change : changes)
        input["changes"].push_back({{"id", change.merged.name},
                                    {"command", "git diff " + change.from + ' ' + change.to},
                                    {"files", change.files.mid(0, 50)}});
    const Json answer = TRY(adviser.ask("trial", input));
    for (const Json &hit : listAt(answer, "hits")) {
        const auto proposal = std::ranges::find(proposals, textAt(hit, "proposal"), &Proposal::id);
        const auto change = std::ranges::find_if(
            changes, [&](const PastChange &one) { return one.merged.name == textAt(hit, "change"); });
        const Quote quote{textAt(hit, "path"), countAt(hit, "line"), textAt(hit, "text")};
        if (proposal == proposals.end() || change == changes.end() || !change->files.contains(quote.path) ||
            (*proposal)->hits.size() == maxHits)
            continue;
        const QByteArray file = TRY(desk.clone.file(change->to, quote.path)).value_or(QByteArray());
        if (const int line = locateQuote(maskSecrets(QString::fromUtf8(file)), quote))
            (*proposal)->hits.append({change->merged.name, quote.path, line, firstPart(quote.text, 200),
                                      change->objectedTo.contains(quote.path)});
    }
    return {};
}

} // namespace

Result<> tryProposals(const Desk &desk, Notebook &notebook, Adviser &adviser)
{
    QList<Proposal *> untried;
    for (Proposal &proposal : notebook.proposals) {
        if (proposal.operation != Operation::Retire && proposal.tried != proposal.version() &&
            !earnedEvidence(desk, notebook, proposal).isEmpty())
            untried << &proposal;
    }
    if (untried.isEmpty())
        return {};
    TRY(checkSandbox());
    const QList<PastChange> changes = TRY(pastChanges(desk));
    QList<Proposal *> toRead;
    for (Proposal *proposal : std::as_const(untried)) {
        proposal->tried = proposal->version();
        proposal->changesTried = int(changes.size());
        proposal->hits.clear();
        proposal->fault.clear();
        if (proposal->content.isEmpty() && (proposal->kind == RuleKind::Check || proposal->kind == RuleKind::Test))
            proposal->fault = Tr::tr("It came without a script and a path inside the repository.");
        else if (proposal->kind == RuleKind::Check)
            TRY(tryCheck(desk, *proposal, changes));
        else if (!changes.isEmpty())
            toRead << proposal;
    }
    return toRead.isEmpty() ? Result<>() : tryByReading(desk, toRead, changes, adviser);
}

} // namespace steward
