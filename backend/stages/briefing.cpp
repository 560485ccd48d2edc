#include "stages/briefing.h"

#include "domain/secrets.h"
#include "git/program.h"
#include "git/trees.h"
#include "rules/entries.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace steward {
namespace {

constexpr qsizetype maxGuide = 20'000;
constexpr std::array teamGuides{"REVIEW.md", "AGENTS.md", "CLAUDE.md"};
constexpr qsizetype maxListed = 200;

// From the base branch, so that a pull request can't brief its own judge.
Result<QString> teamText(const git::Repository &clone, const QString &base, const QString &path)
{
    const QByteArray bytes = TRY(clone.file(base, path)).value_or(QByteArray());
    return firstPart(readableLines(bytes).trimmed(), maxGuide);
}

Result<QString> guide(const git::Repository &clone, const QString &base, const QString &name)
{
    const QString own = TRY(teamText(clone, base, ".steward/guides/" + name + ".md"));
    return own.isEmpty() ? resourceText("guides/" + name + ".md").trimmed() : own;
}

Result<QString> assemble(QStringList parts, const git::Repository &clone, const QString &base, const Contract &contract,
                         const Json &input)
{
    if (const QLocale locale(contract.language);
        locale.language() != QLocale::English && locale.language() != QLocale::C)
        parts << "Write all text meant for people in " + QLocale::languageToString(locale.language()) + '.';
    if (!contract.prose.isEmpty())
        parts << "# This repository" << contract.prose;
    for (const char *name : teamGuides) {
        if (const QString rules = TRY(teamText(clone, base, name)); !rules.isEmpty())
            parts << QString("# The team's %1, from the base branch").arg(name) << rules;
    }
    QString prompt =
        maskSecrets(parts.join("\n\n")) + "\n\n# Input\n\n```json\n" + QString::fromUtf8(toBytes(input)) + "\n```\n";
    if (prompt.size() > maxPromptCharacters)
        return fail(Tr::tr("The prompt would have %1 characters, and the limit is %2.")
                        .arg(prompt.size())
                        .arg(maxPromptCharacters),
                    Tr::tr("Split the pull request, or overrule some of its findings."));
    return prompt;
}

} // namespace

Result<> loadGuidance(Job &job)
{
    const QString &base = job.run.pull.base;
    // The pull request that mends a broken file must still be able to run.
    job.rules = usableRulebook(TRY(rulebookFiles(job.clone, base)));
    job.rules.rules.removeIf([](const Rule &rule) { return rule.text.contains(QChar::ReplacementCharacter); });
    QStringList faults;
    for (const Halt &fault : std::as_const(job.rules.faults))
        faults << fault.cause + ' ' + Tr::tr("The rest of the team's guidance was used.");
    QStringList paths(teamGuides.begin(), teamGuides.end());
    for (const git::StoredFile &file : TRY(git::filesUnder(job.clone, base, ".steward/guides")))
        paths << file.path;
    for (const QString &path : paths.filter(".md")) {
        if (const Result<QString> text = readText(TRY(job.clone.file(base, path)).value_or(QByteArray()), path); !text)
            faults << text.error().cause + ' ' + Tr::tr("The rest of the team's guidance was used.");
        else if (text->size() > maxGuide)
            faults << Tr::tr("Only the first %1 characters of %2 were used.").arg(maxGuide).arg(path);
    }
    return faults == job.run.guidanceFaults ? Result<>() : job.record({event::GuidanceRead{faults}});
}

Result<QString> promptFor(const Job &job, const QString &stage, const Json &input)
{
    const QString &base = job.run.pull.base;
    QStringList parts;
    parts << "# PR Steward" << TRY(guide(job.clone, base, "identity"));
    parts << "# Stage: " + stage << TRY(guide(job.clone, base, stage));
    parts << "# Notes" << TRY(guide(job.clone, base, "notes"));
    return assemble(parts, job.clone, base, job.contract, input);
}

Result<QString> promptForRules(const git::Repository &clone, const QString &base, const Contract &contract,
                               const QString &stage, const Json &input)
{
    const QString own = TRY(guide(clone, base, stage));
    return assemble({"# PR Steward", "# Stage: " + stage, own}, clone, base, contract, input);
}

Json commonInput(const Run &run)
{
    Json answers = Json::array();
    for (const Decision &decision : run.decisions)
        answers.push_back(
            {{"question", decision.question}, {"answer", decision.answer}, {"consequence", decision.consequence}});
    for (const Ask &ask : run.asks) {
        const Choice choice = ask.choice();
        if (ask.answered() && !ask.withdrawn)
            answers.push_back(
                {{"question", ask.question}, {"answer", choice.label}, {"consequence", choice.consequence}});
    }
    for (const Candidate &candidate : run.candidates) {
        if (candidate.surface == Surface::Note)
            answers.push_back(
                {{"question", "Why was this run sent back?"}, {"answer", candidate.body}, {"consequence", ""}});
    }
    return {{"pull_request",
             {{"title", run.pull.title},
              {"description", firstPart(run.pull.body, maxGuide)},
              {"head_branch", run.pull.headBranch},
              {"base_branch", run.pull.baseBranch},
              {"reviewed_head", run.heads.reviewed},
              {"merge_base", run.heads.mergeBase}}},
            {"answers", answers}};
}

Result<Json> describeChange(const Job &job, const QString &from, const QString &to)
{
    const QList<FileChange> changes = TRY(job.clone.changes(from, to));
    Json change{
        {"command", "git diff --text " + from + ' ' + to}, {"file_count", changes.size()}, {"files", Json::array()}};
    for (const FileChange &file : changes.mid(0, maxListed))
        change["files"].push_back(file.path);
    if (changes.size() > 30 || job.run.size.added + job.run.size.removed > 1000)
        return change;
    // In a patch, a key that spans lines would no longer be recognised.
    for (const FileChange &file : changes) {
        const FileDiff diff = TRY(job.clone.diff(file));
        if (const QString both = QString::fromUtf8(diff.before + '\n' + diff.after);
            diff.binary || maskSecrets(both) != both)
            return change;
    }
    const Finished patch = TRY(
        execute(git::command(job.clone.path(), {"diff-tree", "-p", "--text", "--no-ext-diff", from, to}), job.stop));
    if (patch.ok() && patch.output.size() < 60'000 && !patch.output.contains('\0'))
        change["patch"] = patch.text();
    return change;
}

Json describe(const Candidate &candidate)
{
    Json item{{"id", candidate.id},
              {"author", candidate.author},
              {"author_kind", candidate.authorKind},
              {"surface", candidate.surface},
              {"path", orNull(candidate.path)},
              {"line", candidate.line ? Json(candidate.line) : Json()},
              {"body", candidate.body}};
    if (!candidate.replyTo.isEmpty())
        item["in_reply_to"] = candidate.replyTo;
    for (const auto &[flag, name] : {std::pair(candidate.resolved, "resolved"),
                                     {candidate.outdated, "outdated"},
                                     {candidate.needsVerdict(), "needs_verdict"}}) {
        if (flag)
            item[name] = true;
    }
    return item;
}

Json describe(const Finding &finding)
{
    Json quotes = Json::array();
    for (const Quote &quote : finding.quotes)
        quotes.push_back({{"path", quote.path}, {"line", quote.line}, {"text", quote.text}});
    return {{"id", finding.id},
            {"title", finding.title},
            {"priority", finding.priority},
            {"symptom", finding.symptom},
            {"impact", finding.impact},
            {"resolved_when", finding.resolvedWhen},
            {"proof", proofOf(finding)},
            {"quotes", quotes},
            {"probe", orNull(finding.probe)},
            {"probe_output", lastPart(finding.before.output, 1000)}};
}

Json describe(const Plan &plan)
{
    Json changes = Json::array();
    for (const Change &change : plan.changes)
        changes.push_back({{"kind", change.kind}, {"summary", change.summary}, {"findings", change.findings}});
    return {{"root_cause", plan.rootCause},
            {"changes", changes},
            {"budget",
             {{"files", plan.budget.files},
              {"max_added_lines", plan.budget.maxAddedLines},
              {"will_not_add", plan.budget.willNotAdd},
              {"dependencies", plan.budget.dependencies}}}};
}

Json describeVerdicts(const QList<Finding> &findings)
{
    Json list = Json::array();
    for (const Finding &finding : findings.sliced(std::max<qsizetype>(0, findings.size() - maxListed))) {
        if (!finding.candidates.isEmpty())
            list.push_back({{"id", finding.id},
                            {"title", finding.title.left(150)},
                            {"verdict", finding.verdict},
                            {"path", orNull(finding.quotes.value(0).path)},
                            {"grounds", finding.reason.left(200)}});
    }
    return list;
}

QString repositoryPath(QString path)
{
    static const QRegularExpression checkout(R"(^/.*?/pr-steward/work/\d+/\w+/)");
    return QDir::cleanPath(path.remove(checkout));
}

QList<Quote> quotesIn(const Json &item)
{
    QList<Quote> quotes;
    for (const Json &quote : listAt(item, "quotes"))
        quotes.append({repositoryPath(textAt(quote, "path")), countAt(quote, "line"), textAt(quote, "text")});
    return quotes;
}

} // namespace steward
