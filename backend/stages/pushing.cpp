#include "stages/pushing.h"

#include "domain/follow_up.h"
#include "domain/readiness.h"
#include "stages/asking.h"
#include "stages/fixing.h"
#include "stages/remote.h"

namespace steward {
namespace {

// What a person should know before this push.
QStringList sideEffects(const Run &run, const PushTerms &terms)
{
    QStringList effects;
    if (terms.autoMerge)
        effects << Tr::tr("Auto-merge is on, so GitHub would merge the fix before anyone has seen it.");
    if (!terms.approvers.isEmpty() && terms.dismissal != PushTerms::Dismissal::No) {
        effects << (terms.dismissal == PushTerms::Dismissal::Yes
                        ? Tr::tr("The push costs the approval of %1.")
                        : Tr::tr("The push may cost the approval of %1; only an admin can read that rule."))
                       .arg(terms.approvers.join(", "));
    }
    if (run.automatic && run.life.pushes.size() >= maxUnattendedPushes)
        effects << Tr::tr("The steward has pushed to this pull request %1 times already.").arg(run.life.pushes.size());
    return effects;
}

// False if the pull request has to be read again first.
Result<bool> getConsent(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    QStringList effects = sideEffects(run, snapshot.push);
    if (effects.isEmpty() && !snapshot.merge.queued && !job.contract.askBeforePush)
        return true;
    Ask question{.question = Tr::tr("Push %1 to %2?").arg(shortId(run.heads.current), run.pull.headBranch),
                 .choices = {{"push", Tr::tr("Push"),
                              Tr::tr("The verified fix goes on top of %1.").arg(shortId(run.heads.remote))},
                             stopChoice()}};
    if (snapshot.merge.queued) {
        effects.prepend(Tr::tr("It is in the merge queue, which refuses pushes and would merge it without the fix."));
        question.choices[0] = {"hold", Tr::tr("Take it out of the queue, then push"),
                               Tr::tr("It loses its place there.")};
    } else if (snapshot.push.autoMerge) {
        question.choices[0] = {"push", Tr::tr("Push, and let it merge"),
                               Tr::tr("GitHub merges it once its rules are met.")};
        question.choices.prepend({"hold", Tr::tr("Turn auto-merge off, then push"),
                                  Tr::tr("You merge it yourself, after reading the log.")});
    }
    const QString key =
        "push/" + run.heads.current + (effects.isEmpty() ? QString() : '/' + digest(effects.join('\n')));
    if (snapshot.push.pusherMayNotApprove)
        effects << Tr::tr("Whoever pushes last can't be the one who approves.");
    question.context =
        (effects +
         QStringList{Tr::tr("What it does: %1").arg((run.conflictSummary + '\n' + unpushedMessage(run)).trimmed())})
            .join('\n');
    // A hold is carried out once. If someone undoes it, that is a new question.
    if (TRY(ask(job, key + QString(run.waived.count(key), '+'), question)).action != "hold")
        return true;
    TRY(job.note(snapshot.merge.queued ? Tr::tr("Taking it out of the merge queue, as you chose.")
                                       : Tr::tr("Turning auto-merge off, as you chose.")));
    TRY(job.forge->holdMerge(snapshot.merge));
    TRY(job.record({event::Waived{.keys = {key}}}));
    return !snapshot.merge.queued || !snapshot.push.autoMerge;
}

} // namespace

Result<> pushFix(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    const Heads heads = run.heads;
    if (!run.pull.canPush)
        return block(Tr::tr("The fix is verified, but you can't push to this branch."),
                     Tr::tr("“steward patch %1” prints it for the author.").arg(run.id));
    if (run.effort.pushes >= maxPushes)
        return block(Tr::tr("This run has already pushed %1 times.").arg(maxPushes),
                     Tr::tr("Look at what keeps failing, then start a new run."));
    if (!TRY(getConsent(job, snapshot)))
        return {};
    if (snapshot.push.pusherMayNotApprove)
        TRY(job.record(
            {event::Waived{Tr::tr("The fix was pushed under your name, so the rules want someone else's approval.")}}));

    TRY(job.record({event::PushIntended{heads.current}}));
    const Result<QString> obstacle = job.forge->push(job.clone, run.pull, heads.remote, heads.current);
    if (obstacle && obstacle->isEmpty())
        return job.record({event::Pushed{heads.current}});
    // The branch may have moved, closed or been queued, or the push may have landed with its reply lost.
    const bool queued = TRY(refresh(job, Forge::Depth::Pull)).merge.queued;
    if (run.headMoved() || run.heads.remote == heads.current || (queued && !snapshot.merge.queued))
        return {};
    const QString grounds = TRY(obstacle);
    TRY(ask(job, job.key("checkout"),
            {.question = Tr::tr("Uncommitted work in your checkout is in the fix's way. What now?"),
             .context = grounds,
             .choices = {againChoice(Tr::tr("Try again"), Tr::tr("For when you have committed or stashed it.")),
                         stopChoice()}}));
    return {};
}

} // namespace steward
