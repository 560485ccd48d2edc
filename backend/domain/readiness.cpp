#include "domain/readiness.h"

#include "domain/people.h"
#include "domain/text.h"

#include <QMap>

namespace steward {
namespace {

using Kind = Obstacle::Kind;

// One check's or reviewer's part in an obstacle.
struct Snag {
    Kind kind;
    QString name;
    QString key; // empty if nobody can waive it
};

bool isNeeded(const Run &run, const HostedCheck &check)
{
    return check.required || run.neededChecks.contains(check.name);
}

QString waiverKey(const Run &run, const HostedCheck &check, const QString &state)
{
    return isNeeded(run, check) ? QString() : QStringList{state, run.heads.current, check.identity()}.join(' ');
}

QList<Snag> hostedSnags(const Run &run)
{
    if (run.target.isLocal())
        return {};
    QList<Snag> snags;
    if (!run.hostedReadable)
        snags.append(
            {Kind::Unreadable, {}, run.neededChecks.isEmpty() ? "unreadable " + run.heads.current : QString()});
    for (const HostedCheck &check : run.hosted) {
        const auto add = [&](Kind kind, const char *state) {
            snags.append({kind, check.name, waiverKey(run, check, state)});
        };
        if (check.reviewBot && !isNeeded(run, check))
            continue; // bots are never waited for
        if (check.outcome == Outcome::Failed)
            add(Kind::Failing, "failing");
        else if (check.outcome == Outcome::Skipped && run.neededChecks.contains(check.name))
            add(Kind::Skipped, "skipped");
        // The label itself can start a workflow again, so its last result stands until there is a new one.
        else if (check.outcome == Outcome::Pending &&
                 (check.needsApproval || !run.finishedChecks.contains(check.identity())))
            add(check.needsApproval ? Kind::Unapproved : Kind::Running, "unfinished");
    }
    for (const QString &name : run.neededChecks) {
        if (std::ranges::count(run.hosted, name, &HostedCheck::name) == 0)
            snags.append({Kind::Running, name});
    }
    // Actions makes an event's suites together, so one of them shows that there is no other to come.
    const bool began =
        std::ranges::any_of(run.hosted, [](const HostedCheck &check) { return !check.workflow.isEmpty(); });
    if (run.startAwaited != run.heads.current && run.hostedReadable && (!began || !absentChecks(run).isEmpty()))
        snags.append({Kind::Unstarted});
    return snags;
}

QList<Snag> reviewSnags(const Run &run)
{
    QList<Snag> snags;
    for (const ChangeRequest &request : run.requests) {
        if (!isMet(run, request))
            snags.append({Kind::ChangesRequested, request.author, waiverKeyOf(run, request)});
    }
    return snags;
}

QString sentenceFor(Kind kind, const QString &head, const QString &names)
{
    switch (kind) {
    case Kind::ChangesRequested:
        return Tr::tr("%1 requested changes, and not all of that is done.").arg(names);
    case Kind::Unreadable:
        return Tr::tr("The token can't read the checks on %1.").arg(head);
    case Kind::Failing:
        return Tr::tr("Failing on %1: %2.").arg(head, names);
    case Kind::Unapproved:
        return Tr::tr("Waiting for approval to run on %1: %2.").arg(head, names);
    case Kind::Skipped:
        return Tr::tr("Skipped on %1, though the contract relies on it: %2.").arg(head, names);
    case Kind::Running:
        return Tr::tr("Still running on %1: %2.").arg(head, names);
    default:
        return Tr::tr("Waiting to see whether any check starts.");
    }
}

// One for each kind, of those that a person has waived or of the others.
QList<Obstacle> waivable(const Run &run, bool waived)
{
    QMap<Kind, Obstacle> obstacles;
    for (const Snag &snag : reviewSnags(run) + hostedSnags(run)) {
        if (run.waived.contains(snag.key) != waived)
            continue;
        Obstacle &obstacle = obstacles[snag.kind];
        obstacle.kind = snag.kind;
        obstacle.names << snag.name;
        obstacle.keys << snag.key;
    }
    for (Obstacle &obstacle : obstacles) {
        obstacle.names.removeDuplicates();
        obstacle.text = sentenceFor(obstacle.kind, shortId(run.heads.current), obstacle.names.join(", "));
        if (obstacle.keys.contains(QString()))
            obstacle.keys.clear();
    }
    QList<Obstacle> found = obstacles.values();
    // Journals of 0.2.0 name a waiver only by its sentence.
    found.removeIf([&](const Obstacle &obstacle) { return run.waivers.contains(asRisk(run, obstacle)); });
    return found;
}

} // namespace

bool resolvedAt(const Finding &finding, const QString &commit)
{
    return finding.reproduced() ? finding.after.passed() && finding.after.commit == commit
                                : finding.resolvedAt == commit;
}

QStringList unfinishedWork(const Run &run)
{
    const QString &commit = run.heads.current;
    QStringList found;
    if (!run.gaps.isEmpty())
        found << Tr::tr("Intake is incomplete.");
    if (std::ranges::any_of(run.candidates, &Candidate::pending))
        found << Tr::tr("Not every comment has been triaged.");
    if (run.verified != commit)
        found << Tr::tr("%1 has not been verified.").arg(shortId(commit));
    if (run.cleared != commit)
        found << Tr::tr("%1 has had no blocker review.").arg(shortId(commit));
    for (const Finding &finding : run.findings) {
        if (finding.open() || (finding.covered() && !resolvedAt(finding, commit)))
            found << Tr::tr("%1 is not resolved.").arg(finding.id);
        if (!whyPersonMustRule(finding).isEmpty())
            found << Tr::tr("%1 needs a person's ruling.").arg(finding.id);
    }
    return found;
}

QList<Obstacle> whyNotReady(const Run &run)
{
    // All else that is known is then about another change.
    if (run.moved() && !run.headMoved())
        return {{Kind::Moved, Tr::tr("Its base is now %1, which this audit does not cover.").arg(run.pull.baseBranch)}};
    if (run.moved())
        return {{Kind::Moved,
                 Tr::tr("The branch has changed since this audit; its head is now %1.").arg(shortId(run.pull.head))}};
    QList<Obstacle> found;
    if (!run.outdated.isEmpty())
        found.append({Kind::Unfinished, run.outdated});
    for (const QString &text : unfinishedWork(run))
        found.append({Kind::Unfinished, text});
    if (run.dryRun)
        return found;
    const QString &commit = run.heads.current;
    if (run.confirmed.value(0).commit != commit || run.pull.reportedHead != commit)
        return found << Obstacle{Kind::Unconfirmed,
                                 Tr::tr("The pull request does not show %1 yet.").arg(shortId(commit))};
    if (run.pull.conflicts)
        found.append({Kind::Conflict, Tr::tr("Conflicts with the base.")});
    return found + waivable(run, false);
}

QStringList waivedObstacles(const Run &run)
{
    QStringList risks;
    for (const Obstacle &obstacle : waivable(run, true))
        risks << asRisk(run, obstacle);
    return risks;
}

QString asRisk(const Run &run, const Obstacle &obstacle)
{
    if (obstacle.kind != Kind::Running)
        return obstacle.text;
    return Tr::tr("Not finished on %1 in time: %2.").arg(shortId(run.heads.current), obstacle.names.join(", "));
}

QStringList absentChecks(const Run &run)
{
    QStringList absent = run.expectedChecks;
    for (const HostedCheck &check : run.hosted) {
        absent.removeAll(check.name);
        absent.removeAll(check.workflow);
    }
    return absent;
}

QStringList whyNotMergeable(const Run &run, const MergeTerms &terms)
{
    QStringList found;
    for (const Obstacle &obstacle : whyNotReady(run))
        found << obstacle.text;
    if (found.isEmpty() && (run.state != State::Ready || run.dryRun || !run.pull.open || terms.queued))
        found << Tr::tr("It is not waiting to be merged.");
    if (!found.isEmpty() || run.target.isLocal())
        return found;
    Run strict = run;
    strict.finishedChecks.clear();
    for (const Obstacle &again : waivable(strict, false))
        found << again.text;
    if (!run.label.isEmpty() && !run.pull.labels.contains(run.label, Qt::CaseInsensitive))
        found << Tr::tr("Label removed");
    // A merge queue brings the branch up to date, and is itself one of the rules.
    if (!terms.allowed)
        found << Tr::tr("You may not merge here");
    else if (terms.state == "DRAFT")
        found << Tr::tr("Still a draft");
    else if (terms.state == "BEHIND" && !terms.usesQueue)
        found << Tr::tr("Behind the base");
    else if ((terms.state == "BLOCKED" || terms.methods.isEmpty()) && !terms.usesQueue)
        found << Tr::tr("Blocked by branch rules");
    for (const int number : terms.below)
        found << Tr::tr("It would merge #%1 of its stack too; merge that first").arg(number);
    return found;
}

} // namespace steward
