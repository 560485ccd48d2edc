#include "cli/team_output.h"

#include "domain/secrets.h"
#include "rules/wording.h"

namespace steward {
namespace {

constexpr qsizetype filesShown = 10;

Json reportRecords(const QList<Record> &records)
{
    Json list = Json::array();
    for (const Record &record : records)
        list.push_back({{"id", record.id},
                        {"kind", record.kind},
                        {"date", orNull(record.date.toString(Qt::ISODate))},
                        {"words", maskSecrets(record.words)},
                        {"files", record.files},
                        {"source", record.source}});
    return list;
}

Json reportOffer(const Offer &offer)
{
    const Proposal &proposal = offer.proposal;
    Json hits = Json::array();
    for (const Hit &hit : proposal.hits)
        hits.push_back({{"change", hit.change},
                        {"path", hit.path},
                        {"line", hit.line ? Json(hit.line) : Json()},
                        {"text", hit.text},
                        {"objected", hit.objected}});
    return {{"id", proposal.id},
            {"operation", proposal.operation},
            {"kind", proposal.kind},
            {"text", proposal.text},
            {"replaces", proposal.replaces},
            {"grounds", offer.grounds},
            {"for", reportRecords(offer.support)},
            {"against", reportRecords(offer.against)},
            {"trial", {{"changes", proposal.changesTried}, {"hits", hits}}}};
}

Json reportBoard(const Board &board)
{
    Json json{{"rules", Json::array()},     {"proposals", Json::array()},
              {"files", Json::array()},     {"cap", board.cap},
              {"unread", board.unread},     {"withheld", board.withheld},
              {"problems", board.problems}, {"pull_request", orNull(board.draftLink)}};
    for (size_t kind = 0; kind < board.records.size(); ++kind)
        json["records"][nameOf(RecordKind(kind)).toStdString()] = board.records.at(kind);
    for (const auto &[path, trips] : board.roundTrips)
        json["files"].push_back({{"path", path}, {"round_trips", trips}});
    for (const Rule &rule : board.rules)
        json["rules"].push_back({{"id", rule.id},
                                 {"kind", rule.kind},
                                 {"text", rule.text},
                                 {"file", orNull(rule.file)},
                                 {"evidence", rule.evidence},
                                 {"added", rule.added.toString(Qt::ISODate)},
                                 {"last_fired", orNull(rule.lastFired.toString(Qt::ISODate))},
                                 {"fired", rule.firedBy.size()},
                                 {"objections", rule.objectedBy.size()}});
    for (const Offer &offer : board.offers)
        json["proposals"].push_back(reportOffer(offer));
    return json;
}

} // namespace

int showScores(const Terminal &terminal, const QList<Score> &scores)
{
    Json list = Json::array();
    QStringList lines;
    for (const Score &score : scores) {
        list.push_back({{"bot", score.bot},
                        {"raised", score.raised},
                        {"accepted", score.accepted},
                        {"rejected", score.rejected},
                        {"set_aside", score.setAside},
                        {"duplicated", score.duplicated},
                        {"found_alone", score.alone}});
        lines << score.bot + ": " + scoreInBrief(score);
    }
    return terminal.show(list,
                         lines.isEmpty() ? Tr::tr("No bot's comment has been triaged here yet.") : lines.join('\n'));
}

int showBoard(const Terminal &terminal, const Board &board)
{
    QStringList lines{recordsInBrief(board)};
    for (const auto &[path, trips] : board.roundTrips.mid(0, filesShown))
        lines << "  " + path.simplified() + ": " + Tr::tr("%n round trip(s)", nullptr, trips);
    lines << QString() << rulesInBrief(board);
    for (const Rule &rule : board.rules)
        lines << "  " + rule.id + ": " + rule.text.simplified() << "    " + fareOf(rule);
    lines << QString() << offersInBrief(board);
    for (const Offer &offer : board.offers)
        lines << "  " + offer.proposal.id + ": " + offer.proposal.text
              << "    " + Tr::tr("%1.").arg(titleOf(offer.proposal)) + ' ' + offer.grounds;
    for (const QString &withheld : board.withheld)
        lines << "  " + Tr::tr("Not offered: %1").arg(withheld);
    if (!board.offers.isEmpty())
        lines << Tr::tr("See one with “steward rules show ID”, then promote or decline it.");
    if (board.unread > 0)
        lines << Tr::tr("“steward rules extract” has the agent read what is new.");
    terminal.show(terminal.json ? reportBoard(board) : Json(), lines.join('\n'));
    for (const QString &problem : board.problems)
        terminal.complain(problem);
    return board.problems.isEmpty() ? 0 : 1;
}

Result<int> showOffer(const Terminal &terminal, const Board &board, const Offer &offer, const QString &retire)
{
    const Proposal &proposal = offer.proposal;
    QStringList lines{titleOf(proposal), "  " + proposal.text, {}, offer.grounds};
    for (const auto &[sign, records] : {std::pair("  + ", offer.support), {"  − ", offer.against}}) {
        for (const Record &record : records)
            lines << sign + firstPart(record.words.simplified(), 200) << "    " + sourceOf(record);
    }
    lines << QString() << trialInBrief(proposal);
    for (const Hit &hit : proposal.hits)
        lines << "  " + placeOf(hit) << "    " + hit.text.simplified();
    const Result<RulesChange> change = changeFor(board, offer, retire);
    if (!change && !retire.isEmpty())
        return Halted(change.error());
    Json json = reportOffer(offer);
    json["diff"] = change ? Json(change->diff) : Json();
    lines << QString() << (change ? change->diff : change.error().text());
    return terminal.show(json, lines.join('\n').replace("\n\n\n", "\n").trimmed());
}

} // namespace steward
