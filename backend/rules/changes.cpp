#include "rules/changes.h"

#include "git/trees.h"
#include "rules/wording.h"

namespace steward {
namespace {

constexpr qsizetype maxLinks = 10;

Result<RulesChange> described(const Board &board, const QList<Rule> &rules, const Files &more, const QString &message)
{
    RulesChange change{TRY(rewritten(board.book, rules)), {}, message};
    change.files.insert(more);
    for (const auto &[path, content] : change.files.asKeyValueRange())
        change.diff.prepend(
            TRY(git::patchOf(path, board.book.files.value(path), content))); // so that the ledger comes last
    return change;
}

QByteArray decisionRecord(const Board &board, const Proposal &proposal, const Rule &rule)
{
    QStringList lines{QString("# %1. %2").arg(board.nextDecision.section('/', -1).toInt()).arg(rule.text),
                      {},
                      "Date: " + board.today.toString(Qt::ISODate),
                      {},
                      "## Status",
                      {},
                      "Accepted"};
    for (const QString &id : proposal.replaces) {
        if (const Rule *old = board.book.find(id); old->kind == RuleKind::Decision)
            lines << QString() << QString("Supersedes [%1](%1)").arg(old->file.section('/', -1));
    }
    lines << QString() << "## Context" << QString() << proposal.content.trimmed() << QString();
    for (const QString &link : rule.evidence)
        lines << "- " + link;
    lines << QString() << "## Decision" << QString() << rule.text << QString();
    return lines.join('\n').replace("\n\n\n", "\n").toUtf8();
}

int inBlockAfter(const Board &board, const Offer &offer, const QStringList &gone)
{
    const Proposal &proposal = offer.proposal;
    const auto stays = [&](const Rule &rule) { return rule.kind == RuleKind::Judgement && !gone.contains(rule.id); };
    return int(std::ranges::count_if(board.book.rules, stays)) +
           int(proposal.operation != Operation::Retire && proposal.kind == RuleKind::Judgement);
}

} // namespace

bool needsRoom(const Board &board, const Offer &offer)
{
    return inBlockAfter(board, offer, offer.proposal.replaces) > std::max(board.cap, board.book.inBlock());
}

Result<RulesChange> changeFor(const Board &board, const Offer &offer, const QString &retire)
{
    const Proposal &proposal = offer.proposal;
    if (const Rule *leaving = board.book.find(retire);
        !retire.isEmpty() && (!leaving || leaving->kind != RuleKind::Judgement))
        return misuse(Tr::tr("The block has no rule “%1”.").arg(retire), Tr::tr("“steward rules” lists them."));
    if (retire.isEmpty() && needsRoom(board, offer))
        return misuse(Tr::tr("The block is full: it holds %1 rules.").arg(board.book.inBlock()),
                      Tr::tr("Name one to retire with it."));

    Rule rule{.id = proposal.id, .kind = proposal.kind, .text = proposal.text, .added = board.today};
    for (const Record &record : offer.support)
        rule.evidence << record.link();
    QList<Rule> rules;
    Files files;
    for (const Rule &old : board.book.rules) {
        if (proposal.replaces.contains(old.id))
            rule.evidence += old.evidence;
        else if (old.id != retire)
            rules << old;
        if (proposal.replaces.contains(old.id) && old.kind == RuleKind::Check && old.file.startsWith(checksFolder))
            files[old.file] = QByteArray();
    }
    rule.evidence.removeDuplicates();
    rule.evidence = rule.evidence.mid(0, maxLinks);
    if (proposal.operation != Operation::Retire) {
        rule.file =
            QStringList{
                {}, checksFolder + ('/' + rule.id) + ".sh", board.nextDecision + '-' + rule.id + ".md", proposal.path}
                .at(int(rule.kind));
        if (rule.kind != RuleKind::Judgement)
            files[rule.file] = rule.kind == RuleKind::Decision ? decisionRecord(board, proposal, rule)
                                                               : proposal.content.trimmed().toUtf8() + '\n';
        rules << rule;
    }
    QStringList message{
        titleOf(proposal), {}, proposal.text, {}, (offer.grounds + ' ' + trialInBrief(proposal)).trimmed()};
    if (!retire.isEmpty())
        message << Tr::tr("%1 is retired to make room.").arg(retire);
    return described(board, rules, files, message.join('\n'));
}

Result<RulesChange> tallyOf(const Board &board)
{
    return described(board, board.rules, {}, Tr::tr("Count how the team rules have fared"));
}

} // namespace steward
