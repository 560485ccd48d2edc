#include "stages/base_failure.h"

#include "stages/asking.h"
#include "stages/fixing.h"

namespace steward {
namespace {

QString memoryOf(const QString &command)
{
    return "base-failure/" + digest(command);
}

Ask whatNow(const Check &failed, const Check &onBase, bool byFix)
{
    const Choice waive{"waive", Tr::tr("Go on without it"),
                       Tr::tr("Remembered for these failures while they last, and logged as a risk each time.")};
    const Choice mend =
        byFix ? Choice{"replan", Tr::tr("Take the fix back"), Tr::tr("The agent plans again, and is told of this.")}
              : Choice{"fix", Tr::tr("Fix it here"), Tr::tr("It is treated as this pull request's problem.")};
    const Choice retry{"retry", Tr::tr("Check again"),
                       Tr::tr("For when you have mended the contract or this machine.")};
    if (failed.failures != onBase.failures)
        return {.question =
                    Tr::tr("“%1” fails on the base branch too, but not in the same way. What now?").arg(failed.command),
                .context =
                    Tr::tr("Here: %1\nOn the base: %2").arg(lastPart(failed.output, 600), lastPart(onBase.output, 600)),
                .choices = {mend, waive, retry, stopChoice()}};
    const QString advice =
        failed.failures.isEmpty()
            ? Tr::tr("It says too little to tell whether the failures are the same, so you are asked for each change.")
            : Tr::tr("If it needs Docker or a network, the sandbox has neither: replace it in the contract with "
                     "{hosted: CHECK_NAME}, and that check must pass instead.");
    return {.question = Tr::tr("“%1” fails on the base branch too. Go on without it?").arg(failed.command),
            .context = (lastPart(failed.output, 600) + '\n' + advice).trimmed(),
            .choices = {waive, retry, mend, stopChoice()}};
}

} // namespace

Result<Next> blameThePullRequest(const Job &job, const Check &check)
{
    return triageAgain(job, failureOf(check), {{.surface = Surface::Blocker, .body = failureOf(check)}});
}

Result<Detour> settleAgainstBase(Job &job, Bench &bench, const Check &failed)
{
    const Heads heads = job.run.heads;
    const QString &command = failed.command;
    const Check onBase = TRY(bench.run(command, heads.mergeBase, command));
    if (onBase.outcome != Outcome::Failed) {
        TRY(forgetWaivers(job, command));
        return TRY(blameThePullRequest(job, failed));
    }
    // Failures that can't be told from others are known only by the files that they came from.
    const QString seen =
        failed.failures.isEmpty() ? TRY(job.clone.treeId(heads.current)) : failed.failures + onBase.failures;
    QStringList waived = TRY(job.journal->recall(job.run.target, memoryOf(command))).split(' ');
    if (waived.contains(seen))
        return Detour();

    const bool byFix =
        heads.hasUnpushedFix() && TRY(bench.run(command, heads.anchor(), command)).failures != failed.failures;
    const QString action = TRY(ask(job, job.key(memoryOf(command)), whatNow(failed, onBase, byFix))).action;
    if (action == "retry")
        return Next{Stage::Verify};
    if (action != "waive")
        return TRY(action == "fix" ? blameThePullRequest(job, failed) : planAgain(job, failureOf(failed)));
    waived.prepend(seen);
    TRY(job.journal->remember(job.run.target, memoryOf(command), waived.mid(0, 100).join(' ')));
    return Detour();
}

Result<> forgetWaivers(Job &job, const QString &command)
{
    if (TRY(job.journal->recall(job.run.target, memoryOf(command))).isEmpty())
        return {};
    return job.journal->remember(job.run.target, memoryOf(command), "");
}

} // namespace steward
