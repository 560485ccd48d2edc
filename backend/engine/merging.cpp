#include "engine/merging.h"

#include "domain/people.h"
#include "engine/lookups.h"
#include "engine/rechecking.h"
#include "forge/github.h"
#include "git/repository.h"
#include "journal/journal.h"

namespace steward {
namespace {

Result<std::unique_ptr<GitHub>> gitHubFor(const Paths &paths, const Target &target)
{
    return std::make_unique<GitHub>(target, TRY(findToken(target, TRY(loadSettings(paths)))), std::stop_token());
}

} // namespace

Result<LiveState> mergePullRequest(const Paths &paths, const QString &runId, const QString &commit,
                                   const QString &method, const QStringList &objectionsSeen)
{
    LiveState live = TRY(recheck(paths, runId));
    if (!mayMerge(live) || live.run.heads.current != commit ||
        !std::ranges::all_of(objectionsTo(live.run), [&](const QString &one) { return objectionsSeen.contains(one); }))
        return fail(Tr::tr("%1 was not merged: the pull request has changed since it was shown.").arg(shortId(commit)),
                    Tr::tr("Look at it again."));
    const auto journal = TRY(Journal::open(paths));
    TRY(journal->append(live.run, {event::Acted{Tr::tr("You asked to merge %1.").arg(shortId(commit))}}));
    TRY(TRY(gitHubFor(paths, live.run.target))->merge(live.snapshot.merge, commit, method));
    return recheck(paths, runId);
}

Result<Target> openAsPullRequest(const Paths &paths, const QString &runId)
{
    Run run = TRY(currentRun(paths, runId));
    if (run.state != State::Ready || run.dryRun)
        return fail(Tr::tr("The branch is no longer at its audited head."), Tr::tr("Run it again."));
    const auto gitHub = TRY(gitHubFor(paths, TRY(repositoryOfClone(run.target.repository))));
    const auto journal = TRY(Journal::open(paths));
    TRY(journal->append(
        run, {event::Acted{Tr::tr("You asked to open %1 as a pull request.").arg(shortId(run.heads.remote))}}));
    PullRequest pull = run.pull;
    pull.head = run.heads.remote;
    pull.body = pull.body.section('\n', 1).trimmed();
    if (pull.baseBranch.startsWith("origin/") || pull.baseBranch.startsWith("upstream/"))
        pull.baseBranch = pull.baseBranch.section('/', 1);
    return gitHub->open(TRY(git::Repository::open(paths.clone(run.target))), pull);
}

} // namespace steward
