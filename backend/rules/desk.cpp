#include "rules/desk.h"

#include "forge/forge.h"
#include "git/merge.h"
#include "rules/gathering.h"
#include "stages/remote.h"
#include "storage/files.h"

namespace steward {
namespace {

Result<> findBranches(Desk &desk)
{
    const auto forge = TRY(openForge(desk.repository, desk.settings, desk.stop));
    {
        const auto turn = takeTurnAt(desk.folder() + "/fetch");
        desk.baseBranch = TRY(forge->fetchBranches(desk.clone));
    }
    const auto tipOf = [&](const QString &branch) { return desk.clone.resolve(branchRefs + branch); };
    desk.draft = desk.base = tipOf(desk.baseBranch);
    desk.parents = {desk.base};
    if (desk.base.isEmpty())
        return fail(Tr::tr("%1 has no branch “%2”.")
                        .arg(desk.repository.repository, desk.baseBranch.isEmpty() ? "HEAD" : desk.baseBranch),
                    Tr::tr("Push a first commit, then run again."));
    for (const ListedPull &listed : TRY(forge->list())) {
        const PullRequest &pull = listed.pull;
        const bool own = desk.repository.isLocal() ||
                         pull.headRepository.compare(desk.repository.repository, Qt::CaseInsensitive) == 0;
        const QString tip = own && pull.headBranch.startsWith(rulesBranchPrefix) ? tipOf(pull.headBranch) : QString();
        if (tip.isEmpty())
            continue;
        // One that was squashed into the base, or clashes with it, is left as it is.
        const git::Merge merge = TRY(git::mergeCommits(desk.clone, tip, desk.base));
        if (merge.conflicts.isEmpty() && merge.tree != TRY(desk.clone.treeId(desk.base))) {
            desk.draftBranch = pull.headBranch;
            desk.draftLink = desk.repository.isLocal() ? pull.headBranch : listed.target.url();
            desk.draft = merge.tree;
            desk.parents = desk.clone.contains(tip, desk.base) ? QStringList{tip} : QStringList{tip, desk.base};
        }
    }
    return {};
}

} // namespace

QList<Record> Desk::recordsNamed(const QStringList &ids) const
{
    QList<Record> found;
    for (const QString &id : ids) {
        if (positions.contains(id))
            found << records[positions[id]];
    }
    return found;
}

Result<Desk> openDesk(const RulesPlace &place)
{
    Desk desk{place};
    if (desk.checkout.isEmpty() && desk.repository.isLocal())
        desk.checkout = desk.repository.repository;
    TRY(makePrivateFolder(desk.paths.data));
    TRY(makePrivateFolder(desk.folder()));
    desk.settings = TRY(loadSettings(desk.paths));
    desk.clone = TRY(git::Repository::openClone(desk.paths.clone(desk.repository)));
    TRY(findBranches(desk));
    desk.contract = TRY(readContract(desk.paths, desk.repository, desk.clone, desk.base, desk.baseBranch));
    desk.book = TRY(parseRulebook(TRY(rulebookFiles(desk.clone, desk.draft))));
    TRY(gatherRecords(desk));
    return desk;
}

} // namespace steward
