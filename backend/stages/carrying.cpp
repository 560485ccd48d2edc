#include "stages/carrying.h"

namespace steward {
namespace {

// Plans stay with their run. What one fixed keeps the evidence of that, so that a relapse is seen.
Finding carried(Finding finding, const Run &from)
{
    if (finding.carriedFrom.isEmpty())
        finding.carriedFrom = from.id;
    const QString push = from.plans.value(finding.plan - 1).pushedAs;
    if (finding.covered() && !push.isEmpty()) {
        finding.verdict = Verdict::Superseded;
        finding.fixedIn = push;
        finding.reason = Tr::tr("Fixed by %1.").arg(shortId(push));
        if (finding.reproduced() || !finding.resolution.isEmpty())
            finding.quotes = finding.resolution;
        else
            std::ranges::for_each(finding.quotes, [](Quote &deleted) { deleted.matches = false; });
        finding.before = finding.reproduced() ? Check{.outcome = Outcome::Passed, .exitCode = 0} : Check();
    }
    finding.plan = 0;
    finding.after = {};
    finding.resolution.clear();
    finding.resolvedAt.clear();
    return finding;
}

Events judgementsOf(const Run &from)
{
    Events events{event::CandidatesAdded{from.candidates}, event::Gated{from.gate}, event::Approved{from.approved},
                  event::Reviewed{from.cleared == from.heads.remote ? from.cleared : from.ownReview}};
    for (const Finding &finding : from.findings)
        events.emplace_back(event::FindingRecorded{carried(finding, from)});
    for (const Candidate &candidate : from.candidates) {
        if (!candidate.dismissal.isEmpty())
            events.emplace_back(event::CandidateDismissed{candidate.id, candidate.dismissal});
    }
    return events;
}

bool sameEvidence(const Finding &was, const Finding &is)
{
    const auto cited = was.settled() && was.quotes.isEmpty() ? &Finding::commentedLines : &Finding::quotes;
    return was.before.exitCode == is.before.exitCode &&
           ((was.reproduced() && !was.settled()) ||
            std::ranges::equal(was.*cited, is.*cited, {}, &Quote::matches, &Quote::matches));
}

} // namespace

Result<> inherit(Job &job)
{
    const Run &run = job.run;
    const auto began = [](const Run &one) { return !one.heads.reviewed.isEmpty() || !one.predecessor.isEmpty(); };
    if (began(run))
        return {};
    const std::optional<Run> from = TRY(job.journal->lastRun(run.target.key(), began));
    if (!from)
        return {};
    event::Inherited inherited{from->id, from->life};
    ++inherited.life.runs;
    inherited.life.cost += run.life.cost;
    // Against another base it is another change.
    if (run.fresh || from->pull.baseBranch != run.pull.baseBranch)
        return job.record({inherited});
    inherited.decisions = from->decisions;
    for (const Ask &ask : from->asks) {
        if (const Choice choice = ask.choice();
            ask.answered() && !ask.withdrawn && choice.action == "agent" && choice.effect == Effect::Continue)
            inherited.decisions.append({ask.question, choice.label, choice.consequence});
    }
    Events events = judgementsOf(*from);
    events.emplace_back(inherited);
    return job.record(events);
}

Result<Events> examineAgain(Job &job, const Workspace &workspace, bool &fixHolds)
{
    Events events;
    for (const Finding &finding : QList(job.run.findings)) {
        if (finding.candidates.isEmpty() || (finding.covered() && job.run.plans[finding.plan - 1].pushed()))
            continue;
        const Finding again = TRY(examine(job, workspace, finding));
        if (sameEvidence(finding, again)) {
            events.emplace_back(event::FindingRecorded{again});
        } else {
            events.emplace_back(event::FindingOutdated{
                finding.id, Tr::tr("Its evidence changed with %1.").arg(shortId(workspace.commit))});
            fixHolds &= !job.run.inUnpushedFix(finding.id);
        }
    }
    return events;
}

} // namespace steward
