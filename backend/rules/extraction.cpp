#include "rules/extraction.h"

#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

constexpr qsizetype recordsInBatch = 500;
constexpr qsizetype charactersInBatch = 200'000;
constexpr qsizetype maxWordsSent = 2000;
constexpr qsizetype proposalsSent = 300;
constexpr qsizetype maxRuleText = 300;

Json describeRecord(const Record &record)
{
    return {{"id", record.id},
            {"kind", record.kind},
            {"date", record.date.toString(Qt::ISODate)},
            {"files", record.files.mid(0, 10)},
            {"words", record.words.size() > maxWordsSent ? firstPart(record.words, maxWordsSent) : record.words},
            {"context", record.context.left(1000)}};
}

Json briefingOn(const Desk &desk, const Notebook &notebook)
{
    Json input{{"rules", Json::array()},
               {"proposals", Json::array()},
               {"declined", Json::array()},
               {"cap", desk.contract.maxRules}};
    for (const Rule &rule : desk.book.rules)
        input["rules"].push_back({{"id", rule.id}, {"kind", rule.kind}, {"text", rule.text.left(1000)}});
    for (const Proposal &proposal :
         notebook.proposals.mid(std::max<qsizetype>(0, notebook.proposals.size() - proposalsSent)))
        input["proposals"].push_back({{"id", proposal.id},
                                      {"operation", proposal.operation},
                                      {"kind", proposal.kind},
                                      {"text", proposal.text},
                                      {"records", proposal.support.size()},
                                      {"fault", orNull(proposal.fault.left(300))}});
    for (const Decline &decline : notebook.declines.mid(std::max<qsizetype>(0, notebook.declines.size() - 100)))
        input["declined"].push_back({{"id", decline.proposal}, {"text", decline.text}});
    return input;
}

// One line, with nothing in it that could end the block, hide text or make an agent import a file.
QString plainRule(const QString &text)
{
    static const QRegularExpression import(R"((?<![\w`])(@[\w./~-]*\w))");
    return revealed(text).simplified().replace("<!--", "&lt;!--").replace("-->", "--&gt;").replace(import, "`\\1`");
}

std::optional<Proposal> proposalIn(const Json &item)
{
    static const QRegularExpression other("[^a-z0-9]+");
    Proposal proposal{.id = textAt(item, "id").toLower().replace(other, " ").trimmed().replace(' ', '-').left(40),
                      .operation = nameAt<Operation>(item, "operation"),
                      .kind = nameAt<RuleKind>(item, "kind"),
                      .text = plainRule(textAt(item, "text")),
                      .replaces = textsAt(item, "replaces"),
                      .support = textsAt(item, "for"),
                      .against = textsAt(item, "against"),
                      .path = QDir::cleanPath(textAt(item, "path")),
                      .content = textAt(item, "content"),
                      .offending = textAt(item, "offending"),
                      .corrected = textAt(item, "corrected")};
    proposal.replaces.removeDuplicates();
    if (proposal.operation == Operation::Retire)
        proposal.id = "retire-" + proposal.replaces.value(0);
    if (proposal.id.size() < 2)
        proposal.id = digest(proposal.text).left(6);
    const QStringList parts = proposal.path.split('/');
    const bool placed = !parts.contains("") && !parts.contains("..") && !parts.contains(".git", Qt::CaseInsensitive) &&
                        !proposal.content.trimmed().isEmpty();
    const bool needsFile = proposal.operation != Operation::Retire &&
                           (proposal.kind == RuleKind::Check || proposal.kind == RuleKind::Test);
    if (proposal.text.isEmpty() || proposal.text.size() > maxRuleText ||
        proposal.replaces.size() < std::array{0, 2, 1}.at(size_t(proposal.operation)))
        return std::nullopt;
    if (needsFile && !placed)
        proposal.content.clear();
    return proposal;
}

// Only records that the agent was shown can count, and none counts for both sides.
void takeAnswer(const Json &answer, const QList<Record> &batch, const Desk &desk, Notebook &notebook)
{
    QSet<QString> shown;
    for (const Record &record : batch)
        shown << record.id;
    for (const Json &item : listAt(answer, "proposals")) {
        std::optional<Proposal> proposal = proposalIn(item);
        if (!proposal)
            continue;
        const qsizetype position =
            std::ranges::find(notebook.proposals, proposal->id, &Proposal::id) - notebook.proposals.begin();
        const Proposal known = position < notebook.proposals.size() ? notebook.proposals.takeAt(position) : Proposal();
        for (const auto side : {&Proposal::support, &Proposal::against}) {
            QStringList &ids = (*proposal).*side;
            ids.removeIf([&](const QString &id) { return !shown.contains(id); });
            ids = known.*side + ids;
            ids.removeDuplicates();
        }
        proposal->support.removeIf([&](const QString &id) { return proposal->against.contains(id); });
        // To add evidence, the agent need not write the script or the test again.
        if (proposal->content.isEmpty() && proposal->kind == known.kind) {
            for (const auto field : {&Proposal::path, &Proposal::content, &Proposal::offending, &Proposal::corrected})
                (*proposal).*field = known.*field;
        }
        if (!proposal->support.isEmpty() || proposal->operation == Operation::Merge)
            notebook.proposals << *proposal;
    }
    for (const Json &item : listAt(answer, "bearings")) {
        const Rule *rule = desk.book.find(textAt(item, "rule"));
        if (!rule || !shown.contains(textAt(item, "record")))
            continue;
        // What made a rule has not fired it, and an overrule is counted from the journal.
        const Record record = desk.recordsNamed({textAt(item, "record")}).first();
        if (rule->evidence.filter(record.id).isEmpty() && record.kind != RecordKind::Overrule)
            notebook.bearings.append({rule->id, record.id, record.date.isValid() ? record.date : QDate::currentDate(),
                                      textAt(item, "stance") == "objects"});
    }
}

} // namespace

Result<> extractProposals(const Desk &desk, Notebook &notebook, Adviser &adviser)
{
    const QList<Record> unread = TRY(unreadRecords(desk));
    for (qsizetype next = 0; next < unread.size() && !adviser.nearsItsLimits();) {
        Json input = briefingOn(desk, notebook);
        QList<Record> batch;
        for (qsizetype characters = 0;
             next < unread.size() && batch.size() < recordsInBatch && characters < charactersInBatch; ++next) {
            batch << unread[next];
            input["records"].push_back(describeRecord(unread[next]));
            characters += toBytes(input["records"].back()).size();
        }
        takeAnswer(TRY(adviser.ask("rules", input)), batch, desk, notebook);
        TRY(saveNotebook(desk, notebook));
        TRY(markRead(desk, batch));
    }
    return {};
}

} // namespace steward
