#include "rules/wording.h"

namespace steward {

QString titleOf(RuleKind kind)
{
    return QStringList{Tr::tr("judgement"), Tr::tr("check"), Tr::tr("decision"), Tr::tr("test")}.at(int(kind));
}

QString recordsInBrief(const Board &board)
{
    const auto &[corrections, reviews, notes, overrules] = board.records;
    const int all = corrections + reviews + notes + overrules;
    if (all == 0)
        return Tr::tr("No records yet. “steward init --hooks” starts keeping corrections.");
    QStringList parts;
    for (const auto &[count, title] : {std::pair(corrections, Tr::tr("%1 from corrections")),
                                       {reviews, Tr::tr("%1 from reviews")},
                                       {notes, Tr::tr("%1 from notes")},
                                       {overrules, Tr::tr("%1 from overruling")}}) {
        if (count > 0)
            parts << title.arg(count);
    }
    const QString counted = Tr::tr("%n record(s): %1.", nullptr, all).arg(parts.join(", "));
    return board.unread == 0 ? counted : counted + ' ' + Tr::tr("Not extracted yet: %1.").arg(board.unread);
}

QString rulesInBrief(const Board &board)
{
    const QString count = Tr::tr("The block holds %1 of at most %2 rules.").arg(board.book.inBlock()).arg(board.cap);
    return board.draftLink.isEmpty()
               ? count
               : count + ' ' + Tr::tr("This includes %1, which is not merged yet.").arg(board.draftLink);
}

QString offersInBrief(const Board &board)
{
    const QString count = Tr::tr("%n proposal(s) on offer.", nullptr, int(board.offers.size()));
    return board.gathering == 0 ? count : count + ' ' + Tr::tr("Waiting for a second record: %1.").arg(board.gathering);
}

QString fareOf(const Rule &rule)
{
    if (rule.kind != RuleKind::Judgement)
        return titleOf(rule.kind) + " · " + rule.file;
    const QString last = rule.lastFired.isValid() ? Tr::tr("last fired %1").arg(rule.lastFired.toString(Qt::ISODate))
                                                  : Tr::tr("not fired yet");
    return QStringList{last, Tr::tr("fired: %1, objections: %2").arg(rule.firedBy.size()).arg(rule.objectedBy.size())}
        .join(" · ");
}

QString sourceOf(const Record &record)
{
    QStringList parts{record.date.toString(Qt::ISODate), record.files.mid(0, 3).join(", "), record.source};
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

QString placeOf(const Hit &hit)
{
    return QStringList{hit.change, hit.line ? hit.path + ':' + QString::number(hit.line) : hit.path,
                       hit.objected ? Tr::tr("a person objected there") : Tr::tr("nobody objected")}
        .join(" · ");
}

QString titleOf(const Proposal &proposal)
{
    const QString replaced = proposal.replaces.join(", ");
    if (proposal.operation == Operation::Retire)
        return Tr::tr("Retire the rule %1").arg(replaced);
    if (!replaced.isEmpty())
        return (proposal.operation == Operation::Merge ? Tr::tr("Merge %1 into %2") : Tr::tr("Replace %1 with %2"))
            .arg(replaced, proposal.id);
    return QStringList{Tr::tr("Add the rule %1"), Tr::tr("Add the check %1"), Tr::tr("Record the decision %1"),
                       Tr::tr("Add the test %1")}
        .at(int(proposal.kind))
        .arg(proposal.id);
}

QString trialInBrief(const Proposal &proposal)
{
    if (proposal.operation == Operation::Retire)
        return {};
    QStringList sentences;
    if (proposal.kind == RuleKind::Check)
        sentences << Tr::tr("The check fails on the offending example and passes on the corrected one.");
    if (proposal.kind == RuleKind::Test)
        sentences << Tr::tr("The test has not been run.");
    if (proposal.changesTried == 0)
        sentences << Tr::tr("There is no merged change to try it on.");
    else if (proposal.hits.isEmpty())
        sentences << Tr::tr("Tried on %n merged change(s).", nullptr, proposal.changesTried)
                  << Tr::tr("It would not have fired.");
    else
        sentences << Tr::tr("Tried on %n merged change(s).", nullptr, proposal.changesTried)
                  << Tr::tr("It would have fired %n time(s), %1 where a person objected.", nullptr,
                            int(proposal.hits.size()))
                         .arg(std::ranges::count(proposal.hits, true, &Hit::objected));
    return sentences.join(' ');
}

} // namespace steward
