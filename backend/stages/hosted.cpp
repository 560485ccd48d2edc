#include "stages/hosted.h"

#include "audit/summary.h"
#include "domain/readiness.h"
#include "stages/asking.h"
#include "stages/label.h"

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

Ask aboutChecks(const Run &run, const Obstacle &obstacle)
{
    return {.question = obstacle.kind == Obstacle::Kind::Conflict
                            ? Tr::tr("GitHub sees a conflict that git does not. What now?")
                            : Tr::tr("The hosted checks don't clear this head. What now?"),
            .context = asRisk(run, obstacle),
            .choices = {lookAgainChoice(), stopChoice()}};
}

Ask aboutRequests(const Run &run, const Obstacle &obstacle)
{
    QStringList lines;
    for (const ChangeRequest &request : run.requests) {
        const QList<DeclinedPoint> undone = undoneIn(run, request);
        if (isMet(run, request) || !obstacle.keys.contains(waiverKeyOf(run, request)))
            continue;
        if (undone.isEmpty())
            lines << Tr::tr("%1 names nothing to change.").arg(request.author);
        for (const DeclinedPoint &point : undone)
            lines << inWords(point);
    }
    const QString names = obstacle.names.join(", ");
    return {.question = Tr::tr("%1 requested changes that were not made in full. What now?").arg(names),
            .context = firstPart(lines.join('\n'), 3000),
            .choices = {
                {"stop", Tr::tr("Leave it to %1").arg(names),
                 Tr::tr("The run ends without the label. What it pushed stays."), Effect::Stop},
                {"wait", Tr::tr("Look again"), Tr::tr("For when they have approved, or their review is dismissed.")}}};
}

// True if the person accepts the head in spite of it.
Result<bool> askToWaive(Job &job, const Obstacle &obstacle)
{
    Ask question = (obstacle.kind == Obstacle::Kind::ChangesRequested ? aboutRequests : aboutChecks)(job.run, obstacle);
    if (!obstacle.keys.isEmpty())
        question.choices.insert(
            1, {"waive", Tr::tr("Finish anyway"), Tr::tr("The label goes on, and this is logged as a risk.")});
    if (TRY(ask(job, job.key("hosted/" + digest(question.context + obstacle.keys.join(' '))), question)).action !=
        "waive")
        return false;
    TRY(job.record({event::Waived{.keys = obstacle.keys}}));
    return true;
}

Result<bool> confirmHeads(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    if (run.confirmed.value(0).commit == run.heads.current && snapshot.pull.reportedHead == run.heads.current)
        return true;
    const QList<HeadId> heads =
        QList<HeadId>{{"HEAD", run.heads.current}} + TRY(job.forge->heads(job.clone, snapshot.pull));
    QStringList behind;
    for (const HeadId &head : heads) {
        if (head.commit != run.heads.current)
            behind << head.place;
    }
    if (behind.isEmpty()) {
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

// True once the obstacle is out of the way.
Result<bool> outwait(Job &job, const Obstacle &obstacle)
{
    const Run &run = job.run;
    switch (obstacle.kind) {
    case Obstacle::Kind::Unfinished:
    case Obstacle::Kind::Moved:
    case Obstacle::Kind::Unconfirmed:
        return fail(obstacle.text, Tr::tr("Run again."));
    case Obstacle::Kind::Conflict: // its word can be older than our merge
        if (waitedSoFar(run) < inMs(job.contract.remoteMinutes))
            return lookLater(run, Wait::Remote, obstacle.text);
        break;
    case Obstacle::Kind::Running:
        if (waitedSoFar(run) < inMs(job.contract.checksMinutes))
            return lookLater(run, Wait::Checks, Tr::tr("Waiting for %1.").arg(obstacle.names.join(", ")));
        break;
    case Obstacle::Kind::Unstarted: {
        // A head that has stood for a while has had its time for checks to appear.
        const qint64 arrivedAt =
            run.pushedAt > run.preparedAt ? run.pushedAt : std::min(run.preparedAt, run.pull.updatedAt);
        if (now() - arrivedAt < inMs(job.contract.noChecksMinutes))
            return lookLater(run, Wait::Checks, obstacle.text);
        TRY(job.record({event::StartAwaited{run.heads.current}}));
        return true;
    }
    default: // a failure has been through triage by now, and nothing came of it
        break;
    }
    return askToWaive(job, obstacle);
}

} // namespace

QStringList checksToExpect(const Run &run, const Snapshot &snapshot)
{
    // A head that has only just arrived has no checks yet, and will get those of the one before.
    QStringList expected;
    for (const HostedCheck &check : snapshot.checks) {
        if (!check.reviewBot && check.outcome != Outcome::Skipped)
            expected << check.name;
    }
    expected.removeDuplicates();
    return expected.isEmpty() ? run.expectedChecks : expected;
}

Result<bool> awaitReadiness(Job &job, const Snapshot &snapshot)
{
    const Run &run = job.run;
    const QStringList &needed = job.contract.hosted;
    if (run.target.isLocal() && !needed.isEmpty())
        TRY(job.record({event::Waived{
            Tr::tr("A local branch has no hosted checks, so these did not run: %1.").arg(needed.join(", "))}}));
    if (snapshot.checks != run.hosted || snapshot.checksReadable != run.hostedReadable || needed != run.neededChecks)
        TRY(job.record({event::HostedRead{snapshot.checks, snapshot.checksReadable, needed}}));
    TRY(alignLabel(job));
    if (!TRY(confirmHeads(job, snapshot)))
        return false;
    for (QList<Obstacle> left; !(left = whyNotReady(run)).isEmpty();) {
        if (!TRY(outwait(job, left.first())))
            return false;
    }
    return true;
}

} // namespace steward
