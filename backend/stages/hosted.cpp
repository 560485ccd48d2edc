#include "stages/hosted.h"

#include "domain/checklist.h"
#include "stages/asking.h"

namespace steward {
namespace {

qint64 waitedSoFar(const Run &run)
{
    return now() - std::max(run.stepStartedAt, run.pushedAt);
}

qint64 inMs(double minutes)
{
    return qint64(minutes * 60'000);
}

// Looks again soon at first, then once a minute.
Halted lookLater(const Run &run, Wait wait, const QString &cause)
{
    return park(wait, cause, now() + std::clamp<qint64>(waitedSoFar(run) / 4, 500, 60'000));
}

Choice lookAgainChoice()
{
    return {"wait", Tr::tr("Look again"), Tr::tr("The wait starts afresh.")};
}

// True if the person accepts the head in spite of `risk`. Nobody can waive what is not `waivable`.
Result<bool> askToWaive(Job &job, const QString &risk, bool waivable)
{
    if (job.run.waivers.contains(risk))
        return true;
    Ask question{.question = Tr::tr("The hosted checks don't clear this head. What now?"),
                 .context = risk,
                 .choices = {lookAgainChoice(), stopChoice()}};
    if (waivable)
        question.choices.insert(
            1, {"waive", Tr::tr("Finish anyway"), Tr::tr("The label goes on, and this is logged as a risk.")});
    if (TRY(ask(job, job.key("hosted/" + digest(risk)), question)).action != "waive")
        return false;
    TRY(job.record({event::Waived{risk}}));
    return true;
}

} // namespace

Result<bool> confirmHeads(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    const QList<HeadId> heads =
        QList<HeadId>{{"HEAD", run.heads.current}} + TRY(job.forge->heads(job.clone, snapshot.pull));
    QStringList behind;
    for (const HeadId &head : heads) {
        if (head.commit != run.heads.current)
            behind << head.place;
    }
    if (behind.isEmpty()) {
        if (run.confirmed.value(0).commit != run.heads.current)
            TRY(job.record({event::HeadsConfirmed{heads}}));
        return true;
    }
    const QString cause =
        Tr::tr("GitHub has not caught up: %1 does not show %2 yet.").arg(behind.join(", "), shortId(run.heads.current));
    if (waitedSoFar(run) < inMs(job.contract.remoteMinutes))
        return lookLater(run, Wait::Remote, cause);
    TRY(ask(job, job.key("remote"),
            {.question = Tr::tr("GitHub still shows another head. Keep waiting?"),
             .context = cause,
             .choices = {lookAgainChoice(), stopChoice()}}));
    return false;
}

Result<bool> awaitHostedChecks(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    const QStringList &needed = job.contract.hosted;
    const QString head = shortId(run.heads.current);
    if (run.target.isLocal()) {
        if (!needed.isEmpty())
            TRY(job.record({event::Waived{
                Tr::tr("A local branch has no hosted checks, so these did not run: %1.").arg(needed.join(", "))}}));
        return true;
    }
    if (snapshot.checks != run.hosted)
        TRY(job.record({event::HostedRead{snapshot.checks}}));
    if (!snapshot.checksReadable)
        return askToWaive(job, Tr::tr("The token can't read the checks on %1.").arg(head), needed.isEmpty());

    const HostedState state = judgeHosted(snapshot.checks, needed, run.expectedChecks);
    const auto noneNeeded = [&](const QStringList &names) {
        return std::ranges::none_of(names, [&](const QString &name) {
            return needed.contains(name) || std::ranges::any_of(snapshot.checks, [&](const HostedCheck &check) {
                       return check.name == name && check.required;
                   });
        });
    };
    const auto settle = [&](const QStringList &names, const QString &risk) -> Result<bool> {
        return names.isEmpty() ? true : askToWaive(job, risk.arg(head, names.join(", ")), noneNeeded(names));
    };
    // A failure has been through triage by now, and nothing came of it.
    QStringList failed;
    for (const HostedCheck &check : state.failed)
        failed << check.name;
    if (!TRY(settle(failed, Tr::tr("Failing on %1: %2."))) ||
        !TRY(settle(state.needApproval, Tr::tr("Waiting for approval to run on %1: %2."))) ||
        !TRY(settle(state.skippedButNeeded, Tr::tr("Skipped on %1, though the contract relies on it: %2."))))
        return false;

    const QStringList awaited = state.pending + state.missing;
    if (!awaited.isEmpty() && waitedSoFar(run) < inMs(job.contract.checksMinutes))
        return lookLater(run, Wait::Checks, Tr::tr("Waiting for %1.").arg(awaited.join(", ")));
    // A head that has stood for a while has had its time for checks to appear.
    const qint64 arrivedAt =
        run.pushedAt > run.preparedAt ? run.pushedAt : std::min(run.preparedAt, snapshot.pull.updatedAt);
    if (awaited.isEmpty() && std::ranges::all_of(snapshot.checks, &HostedCheck::reviewBot) &&
        now() - arrivedAt < inMs(job.contract.noChecksMinutes))
        return lookLater(run, Wait::Checks, Tr::tr("Waiting to see whether any check starts."));
    return settle(awaited, Tr::tr("Not finished on %1 in time: %2."));
}

} // namespace steward
