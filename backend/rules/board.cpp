#include "rules/board.h"

#include "domain/fix_rules.h"
#include "git/trees.h"

#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

constexpr int idleMonths = 3;
constexpr int objectionsToRetire = 3;

bool isDeclined(const Notebook &notebook, const Proposal &proposal, const QStringList &evidence)
{
    const QSet<QString> pieces(evidence.begin(), evidence.end());
    return std::ranges::any_of(notebook.declines, [&](const Decline &decline) {
        return decline.operation == proposal.operation && !decline.others.contains(proposal.id) &&
               QSet(decline.evidence.begin(), decline.evidence.end()).contains(pieces);
    });
}

// Read from git, so that a proposal whose pull request was closed comes back.
bool isCarriedOut(const Rulebook &book, const Proposal &proposal)
{
    if (proposal.operation == Operation::Retire)
        return !book.find(proposal.replaces.value(0));
    const Rule *rule = book.find(proposal.id);
    return rule && (!proposal.replaces.contains(rule->id) || rule->text == proposal.text);
}

QList<Rule> withCounts(QList<Rule> rules, const QList<Bearing> &bearings, QDate today)
{
    for (Rule &rule : rules) {
        for (const Bearing &bearing : bearings) {
            QStringList &side = bearing.objects ? rule.objectedBy : rule.firedBy;
            if (bearing.rule != rule.id || bearing.date < rule.added || side.contains(bearing.name))
                continue;
            side << bearing.name;
            (bearing.objects ? rule.firedBy : rule.objectedBy).removeAll(bearing.name);
            if (!bearing.objects)
                rule.lastFired = std::max(rule.lastFired, bearing.date);
        }
        if (!rule.added.isValid()) // written by hand, so its three months begin now
            rule.added = today;
    }
    return rules;
}

std::optional<Offer> retirementOf(const Rule &rule, QDate today)
{
    const QDate since = std::max(rule.added, rule.lastFired);
    int idlePeriods = 0;
    while (idlePeriods < 1000 && since.addMonths((idlePeriods + 1) * idleMonths) <= today)
        ++idlePeriods;
    const bool disputed = rule.objectedBy.size() >= objectionsToRetire && rule.objectedBy.size() > rule.firedBy.size();
    if (rule.kind != RuleKind::Judgement || (idlePeriods == 0 && !disputed))
        return std::nullopt;
    Offer offer{{.id = "retire-" + rule.id, .operation = Operation::Retire, .text = rule.text, .replaces = {rule.id}}};
    const QString date = since.toString(Qt::ISODate);
    offer.evidence =
        disputed ? rule.objectedBy : QStringList{QString("%1 idle since %2, %3").arg(rule.id, date).arg(idlePeriods)};
    offer.grounds = disputed ? Tr::tr("It has been objected to %1 times, and has fired %n time(s).", nullptr,
                                      int(rule.firedBy.size()))
                                   .arg(rule.objectedBy.size())
                             : Tr::tr("It has not fired since %1.").arg(date);
    return offer;
}

// Empty when the proposal can be carried out on the rules as they are.
QString obstacleTo(const Desk &desk, const Proposal &proposal)
{
    for (const QString &id : proposal.replaces) {
        const Rule *rule = desk.book.find(id);
        if (!rule)
            return Tr::tr("There is no rule “%1”.").arg(id);
        if (rule->kind == RuleKind::Test)
            return Tr::tr("A test is removed like any other code.");
        if (rule->kind == RuleKind::Decision &&
            (proposal.kind != RuleKind::Decision || proposal.operation == Operation::Retire))
            return Tr::tr("A decision is reversed only by a new one.");
    }
    if (proposal.operation == Operation::Retire)
        return {};

    if (proposal.kind == RuleKind::Test &&
        (steersTools(proposal.path) || desk.clone.file(desk.draft, proposal.path).value_or(QByteArray())))
        return Tr::tr("Its test must be a new, ordinary file.");
    return proposal.tried == proposal.version() ? proposal.fault : Tr::tr("It has not been tried yet. Extract again.");
}

Result<QString> nextDecisionIn(const Desk &desk)
{
    static const QRegularExpression numbered(R"(^(\d+)-)");
    for (const QString folder : {"docs/adr", "doc/adr", "docs/decisions", "doc/decisions", "adr"}) {
        QString last;
        for (const git::StoredFile &file : TRY(git::filesUnder(desk.clone, desk.draft, folder))) {
            if (const QString number = numbered.match(file.path.section('/', -1)).captured(1);
                number.toInt() >= last.toInt() && !number.isEmpty())
                last = number;
        }
        if (!last.isEmpty())
            return folder + '/' + QString::number(last.toInt() + 1).rightJustified(last.size(), '0');
    }
    return "docs/adr/0001";
}

void countRecords(const Desk &desk, Board &board)
{
    QHash<QString, int> trips;
    for (const Record &record : desk.records) {
        ++board.records.at(size_t(record.kind));
        for (const QString &file : record.files)
            ++trips[file];
    }
    board.roundTrips = {trips.keyValueBegin(), trips.keyValueEnd()};
    std::ranges::sort(board.roundTrips, [](const auto &one, const auto &other) {
        return std::tie(other.second, one.first) < std::tie(one.second, other.first);
    });
}

QStringList independentEvidence(const Desk &desk, const Proposal &proposal)
{
    QStringList evidence;
    for (const Record &record : desk.recordsNamed(proposal.support))
        evidence << recordId(record.independence());
    // Narrow rules that are merged bring their own.
    for (const QString &id : proposal.operation == Operation::Merge ? proposal.replaces : QStringList())
        evidence << "rule " + id;
    evidence.removeDuplicates();
    return evidence;
}

} // namespace

const Offer *Board::offer(const QString &id) const
{
    const auto found = std::ranges::find_if(offers, [&](const Offer &one) { return one.proposal.id == id; });
    return found == offers.end() ? nullptr : &*found;
}

QStringList earnedEvidence(const Desk &desk, const Notebook &notebook, const Proposal &proposal)
{
    const QStringList evidence = independentEvidence(desk, proposal);
    return evidence.size() < 2 || isCarriedOut(desk.book, proposal) || isDeclined(notebook, proposal, evidence)
               ? QStringList()
               : evidence;
}

Result<Board> boardOf(const Desk &desk, const Notebook &notebook)
{
    Board board{.book = desk.book,
                .cap = desk.contract.maxRules,
                .problems = desk.problems,
                .draftLink = desk.draftLink,
                .today = QDate::currentDate()};
    board.rules = withCounts(desk.book.rules, desk.bearings + notebook.bearings, board.today);
    board.nextDecision = TRY(nextDecisionIn(desk));
    board.unread = int(TRY(unreadRecords(desk)).size());
    countRecords(desk, board);
    for (const Proposal &proposal : notebook.proposals) {
        Offer offer{proposal, desk.recordsNamed(proposal.support), desk.recordsNamed(proposal.against),
                    earnedEvidence(desk, notebook, proposal)};
        if (offer.evidence.isEmpty()) {
            board.gathering += int(independentEvidence(desk, proposal).size() == 1);
        } else if (const QString obstacle = obstacleTo(desk, proposal); !obstacle.isEmpty()) {
            board.withheld << proposal.id + ": " + obstacle;
        } else {
            offer.grounds = Tr::tr("%1 independent records for it, %2 against.")
                                .arg(offer.evidence.size())
                                .arg(independentEvidence(desk, {.support = proposal.against}).size());
            board.offers << offer;
        }
    }
    std::ranges::stable_sort(board.offers, std::greater(), [](const Offer &offer) { return offer.evidence.size(); });
    for (const Rule &rule : std::as_const(board.rules)) {
        if (const auto offer = retirementOf(rule, board.today);
            offer && !board.offer(offer->proposal.id) && !isDeclined(notebook, offer->proposal, offer->evidence))
            board.offers << *offer;
    }
    return board;
}

} // namespace steward
