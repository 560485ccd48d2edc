#include "stages/fixing.h"

#include "domain/readiness.h"
#include "stages/asking.h"

namespace steward {
namespace {

Result<Next> anotherRound(const Job &job, Stage stage, const Round &round, Events events)
{
    if (job.run.effort.rounds >= maxRounds || job.run.effort.plans >= maxRounds)
        return outOfRounds(firstPart(round.reason, 600));
    events.emplace_back(event::RoundStarted{round});
    return Next{stage, events};
}

} // namespace

Result<QList<FixedFile>> fixIn(const Job &job, const Heads &heads, const QString &commitOrTree)
{
    QList<FixedFile> fix;
    for (const FileChange &change : TRY(job.clone.changes(heads.start, commitOrTree, true))) {
        const FileDiff fromBase = TRY(job.clone.diffFrom(heads.mergeBase, change));
        fix.append({TRY(job.clone.diff(change)), fromBase});
    }
    return fix;
}

QString unpushedMessage(const Run &run)
{
    QStringList messages;
    for (const Plan &plan : run.plans) {
        if (plan.live() && !plan.pushed() && !plan.commitMessage.isEmpty())
            messages << plan.commitMessage.trimmed();
    }
    messages.removeDuplicates();
    return messages.join("\n\n");
}

Result<Event> withdrawal(const Job &job, const QString &reason)
{
    return event::FixWithdrawn{reason, measure(TRY(fixIn(job, job.run.heads, job.run.heads.anchor())))};
}

Event ownCandidates(const Run &run, QList<Candidate> candidates)
{
    qsizetype number = run.candidates.size();
    for (Candidate &candidate : candidates) {
        candidate.id = candidate.source = 'C' + QString::number(++number);
        if (candidate.author.isEmpty()) {
            candidate.author = "steward";
            candidate.authorKind = AuthorKind::Steward;
        }
    }
    return event::CandidatesAdded{candidates};
}

Halted outOfRounds(const QString &standing)
{
    return block(Tr::tr("After %1 fix rounds, this still stands: %2").arg(maxRounds).arg(standing),
                 Tr::tr("Fix it by hand, or send the run back with a note."));
}

Result<Next> triageAgain(const Job &job, const QString &reason, QList<Candidate> blockers, Events events)
{
    events.push_back(ownCandidates(job.run, std::move(blockers)));
    return anotherRound(job, Stage::Triage, {reason}, events);
}

Result<Next> planMore(const Job &job, const QString &reason, QList<Finding> unresolved, Events events)
{
    for (Finding &finding : unresolved) {
        finding.plan = 0;
        events.emplace_back(event::FindingRecorded{finding});
    }
    return anotherRound(job, Stage::Plan, {reason}, events);
}

Result<Next> planAgain(Job &job, const QString &reason)
{
    const Event withdrawn = TRY(withdrawal(job, reason));
    Next next = TRY(anotherRound(job, Stage::Plan, {reason, true}, {withdrawn}));
    if (job.run.effort.bredBlockers > 0)
        TRY(ask(job, job.key("bred"),
                {.question = Tr::tr("A second fix has made a new problem. Try a third?"),
                 .context = reason,
                 .choices = {stopChoice(),
                             {"plan", Tr::tr("Plan once more"),
                              Tr::tr("This fix is taken back too, and the last round starts.")}},
                 .wordsAction = "plan"}));
    return next;
}

} // namespace steward
