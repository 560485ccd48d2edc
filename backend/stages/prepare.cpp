#include "domain/secrets.h"
#include "git/merge.h"
#include "stages/asking.h"
#include "stages/carrying.h"
#include "stages/commands.h"
#include "stages/committing.h"
#include "stages/conflict.h"
#include "stages/countdown.h"
#include "stages/fixing.h"
#include "stages/remote.h"
#include "stages/stages.h"
#include "stages/workspace.h"

namespace steward::stage {
namespace {

// Measures the diff on the same pass, and stops before any agent can read a secret in it.
Result<DiffSize> scanForSecrets(Job &job, const Heads &heads)
{
    DiffSize size;
    QStringList places;
    QStringList memories;
    for (const FileChange &change : TRY(job.clone.changes(heads.mergeBase, heads.reviewed, true))) {
        const FileDiff diff = TRY(job.clone.diff(change));
        size.add(diff);
        for (const SecretHit &hit : findSecrets(diff)) {
            const QString memory = "secret/" + hit.path + '/' + hit.hash;
            if (!TRY(job.journal->recall(job.run.target, memory)).isEmpty())
                continue;
            places << QString("%1:%2 (%3)").arg(hit.path, QString::number(hit.line), hit.kind);
            memories << memory;
        }
    }
    if (places.isEmpty())
        return size;
    TRY(ask(
        job, "secrets/" + digest(memories.join('\n')),
        {.question = Tr::tr("The change adds what looks like a secret at %1. Is it real?").arg(places.first()),
         .context = Tr::tr("No agent has seen it. Found at: %1").arg(places.join(", ")),
         .choices = {{"stop", Tr::tr("It is real: stop"),
                      Tr::tr("Revoke it and take it out of the branch, then run again."), Effect::Stop},
                     {"test", Tr::tr("A test value, carry on"), Tr::tr("Remembered for this value in this file.")}}}));
    for (const QString &memory : std::as_const(memories))
        TRY(job.journal->remember(job.run.target, memory, "test value"));
    return size;
}

// What the author took out must not come back without a person's word.
Result<> askIfOurPushWasRemoved(Job &job, const QString &head)
{
    for (const QString &push : QStringList(job.run.fresh ? job.run.pushes : job.run.life.pushes)) {
        const QString decision = "Going on without the commit " + push;
        if (job.run.approved.contains(decision) || job.clone.resolve(push).isEmpty())
            continue;
        const git::Merge again = TRY(git::carryOver(job.clone, job.clone.resolve(push + '^'), push, head));
        // A conflict on top of our commit is only later work on the same lines.
        if (again.conflicts.isEmpty() ? again.tree == TRY(job.clone.treeId(head)) : job.clone.contains(head, push))
            continue;
        TRY(ask(
            job, "removed/" + push,
            {.question = Tr::tr("Someone took the steward's commit %1 off the branch. Carry on?").arg(shortId(push)),
             .context = Tr::tr("The new head %1 does not have its changes.").arg(shortId(head)),
             .choices = {stopChoice(),
                         {"on", Tr::tr("Carry on"), Tr::tr("What is wrong again will be fixed again.")}}}));
        TRY(job.record({event::Approved{{decision}}}));
    }
    return {};
}

} // namespace

Result<Next> prepare(Job &job)
{
    TRY(loadContract(job));
    if (job.run.fromOutsider && !job.run.pushes.contains(job.run.pull.head) && job.run.pull.head != job.run.followsUp)
        TRY(askToRunHead(job));
    TRY(inherit(job));
    const Heads old = job.run.heads;
    Heads heads{.reviewed = job.run.pull.head, .base = job.run.pull.base, .remote = job.run.pull.head};
    heads.mergeBase = TRY(job.clone.mergeBase(heads.base, heads.reviewed));
    const DiffSize size = TRY(scanForSecrets(job, heads));
    if (size.files == 0)
        return block(Tr::tr("The branch changes nothing against its base."),
                     Tr::tr("Check which base it should have."));
    TRY(askIfOurPushWasRemoved(job, heads.reviewed));

    const Resolution resolution = TRY(resolveConflicts(job, heads));
    heads.start = heads.current = resolution.commit;
    heads.mergeBase = TRY(job.clone.mergeBase(heads.base, heads.start));
    TRY(settleCommands(job, heads));
    const Workspace workspace = TRY(agentWorkspace(job, "agent", heads.start, heads.start));

    const auto halfDone = [](const Plan &plan) { return plan.live() && plan.commitMessage.isEmpty(); };
    bool fixHolds = old.hasUnpushedFix() && std::ranges::none_of(job.run.plans, halfDone);
    Events events = TRY(examineAgain(job, workspace, fixHolds));
    const git::Merge carried =
        fixHolds ? TRY(git::carryOver(job.clone, old.anchor(), old.current, heads.start)) : git::Merge();
    if (fixHolds && carried.conflicts.isEmpty() && carried.tree != TRY(job.clone.treeId(heads.start)))
        heads.current = TRY(commitTree(job, carried.tree, {heads.start}, unpushedMessage(job.run)));
    else if (!job.run.plans.isEmpty())
        events.emplace_back(event::FixWithdrawn{Tr::tr("The head moved to %1.").arg(shortId(heads.reviewed))});
    const bool newBase = !old.base.isEmpty() && !job.clone.contains(heads.base, old.base);
    events.emplace_back(
        event::Prepared{heads, size, resolution.summary, measure(TRY(fixIn(job, heads, heads.current))), newBase});
    return Next{Stage::Intake, events};
}

} // namespace steward::stage
