#include "rules/tending.h"

#include "audit/markdown.h"
#include "domain/fix_rules.h"
#include "forge/forge.h"
#include "git/author.h"
#include "git/trees.h"
#include "journal/journal.h"
#include "journal/ownership.h"
#include "rules/extraction.h"
#include "rules/trial.h"

namespace steward {
namespace {

constexpr qint64 week = 7 * 24 * 3'600'000LL;

// The right to change the notebook and the rules' branch, with both as they are.
struct Sitting {
    Ownership ownership;
    Desk desk;
    Notebook notebook;
};

Result<Sitting> sitDown(const RulesPlace &place)
{
    std::optional<Ownership> ownership =
        TRY(Ownership::take(place.paths, {place.repository.origin, place.repository.repository}));
    if (!ownership)
        return fail(Tr::tr("The rules of %1 are being worked on.").arg(place.repository.repositoryName()),
                    Tr::tr("Try again when that has finished."));
    Desk desk = TRY(openDesk(place));
    Notebook notebook = TRY(loadNotebook(place));
    return Sitting{std::move(*ownership), std::move(desk), std::move(notebook)};
}

Result<QString> sendOut(const Desk &desk, const RulesChange &change)
{
    const QString tree = TRY(git::treeWith(desk.clone, desk.draft, change.files));
    const Target &repository = desk.repository;
    const QString commit = TRY(
        git::Author(desk.paths, repository).commit(tree, desk.parents, safeCommitMessage(change.message), desk.stop));
    const auto forge =
        TRY(openForge({repository.origin, repository.repository, 0, desk.draftBranch}, desk.settings, desk.stop));
    const PullRequest pull{.title = Tr::tr("Update the team rules"),
                           .body = Tr::tr("Each commit is one change to the team rules, with its grounds. Further "
                                          "changes join this pull request while it is open.") +
                                   "\n\n- " + markdown::inert(markdown::text(change.message)),
                           .baseBranch = desk.baseBranch,
                           .headBranch =
                               desk.draftBranch.isEmpty() ? rulesBranchPrefix + shortId(commit) : desk.draftBranch,
                           .headRepository = repository.repository,
                           .head = commit};
    if (desk.draftBranch.isEmpty()) {
        const Target opened = TRY(forge->open(desk.clone, pull));
        return opened.isLocal() ? opened.branch : opened.url();
    }
    if (const QString obstacle = TRY(forge->push(desk.clone, pull, desk.parents.first(), commit)); !obstacle.isEmpty())
        return fail(obstacle, Tr::tr("Mend that, then run again."));
    return desk.draftLink;
}

Result<> extract(Sitting &sitting, const QString &agent, double costLimit)
{
    auto &[ownership, desk, notebook] = sitting;
    Adviser adviser(desk, agent, costLimit);
    TRY(extractProposals(desk, notebook, adviser));
    if (!adviser.isSpent())
        TRY(tryProposals(desk, notebook, adviser));
    return saveNotebook(desk, notebook);
}

Result<QString> tally(const Sitting &sitting)
{
    const RulesChange change = TRY(tallyOf(TRY(boardOf(sitting.desk, sitting.notebook))));
    return change.files.isEmpty() ? QString() : sendOut(sitting.desk, change);
}

} // namespace

Result<Offer> offerOn(const Board &board, const QString &id)
{
    if (const Offer *offer = board.offer(id.toLower()))
        return *offer;
    return misuse(Tr::tr("No proposal “%1” is on offer.").arg(id), Tr::tr("“steward rules” lists them."));
}

Result<Board> readBoard(const RulesPlace &place)
{
    const Desk desk = TRY(openDesk(place));
    return boardOf(desk, TRY(loadNotebook(place)));
}

Result<Board> extractRules(const RulesPlace &place, bool again, const QString &agent)
{
    Sitting sitting = TRY(sitDown(place));
    if (again) {
        TRY(markAllUnread(place));
        sitting.notebook = {.declines = sitting.notebook.declines};
    }
    TRY(extract(sitting, agent, sitting.desk.contract.costLimit));
    return boardOf(sitting.desk, sitting.notebook);
}

Result<QString> promoteProposal(const RulesPlace &place, const QString &id, const QString &retire,
                                const QString &shownDiff)
{
    Sitting sitting = TRY(sitDown(place));
    const Board board = TRY(boardOf(sitting.desk, sitting.notebook));
    const Offer offer = TRY(offerOn(board, id));
    const RulesChange change = TRY(changeFor(board, offer, retire));
    if (!shownDiff.isEmpty() && shownDiff != change.diff)
        return fail(Tr::tr("Nothing was sent: the change is no longer the one that was shown."),
                    Tr::tr("Look at it again."));
    QString link = TRY(sendOut(sitting.desk, change));
    // Or what was just retired would be offered again, on its old evidence.
    sitting.notebook.proposals.removeIf([&](const Proposal &one) {
        return one.id != offer.proposal.id && (one.id == retire || offer.proposal.replaces.contains(one.id));
    });
    TRY(saveNotebook(place, sitting.notebook));
    return link;
}

Result<> declineProposal(const RulesPlace &place, const QString &id)
{
    Sitting sitting = TRY(sitDown(place));
    const Offer offer = TRY(offerOn(TRY(boardOf(sitting.desk, sitting.notebook)), id));
    Decline decline{offer.proposal.id, offer.proposal.operation, offer.proposal.text, offer.evidence};
    for (const Proposal &other : std::as_const(sitting.notebook.proposals)) {
        if (other.id != decline.proposal && std::ranges::any_of(other.support, [&](const QString &record) {
                return offer.proposal.support.contains(record);
            }))
            decline.others << other.id;
    }
    sitting.notebook.declines << decline;
    return saveNotebook(place, sitting.notebook);
}

Result<QString> sendTally(const RulesPlace &place)
{
    return tally(TRY(sitDown(place)));
}

Result<> tendRulesWeekly(const RulesPlace &place)
{
    const auto journal = TRY(Journal::open(place.paths));
    const auto timeOf = [&](const char *key) {
        return journal->recall(place.repository, key).value_or(QString()).toLongLong();
    };
    if (now() - std::max(timeOf("rules-tended"), timeOf("watched-since")) < week)
        return {};
    const Settings settings = TRY(loadSettings(place.paths));
    const double left = settings.dailyCostLimit - TRY(journal->costSince(midnight(0)));
    if (left <= 0)
        return {};
    Sitting sitting = TRY(sitDown(place));
    TRY(extract(sitting, {}, std::min(sitting.desk.contract.costLimit, left / settings.parallelRuns)));
    TRY(tally(sitting));
    return journal->remember(place.repository, "rules-tended", QString::number(now()));
}

} // namespace steward
