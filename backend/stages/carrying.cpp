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
                  event::Waived{.keys = from.waived},
                  event::Reviewed{from.cleared == from.heads.remote ? from.cleared : from.ownReview}};
    for (const Finding &finding : from.findings)
        events.emplace_back(event::FindingRecorded{carried(finding, from)});
    // Of each probe the last sighting is enough, since it is run again on any other commit.
    QMap<QString, Finding> sightings;
    for (const Finding &seen : from.sightings)
        sightings[seen.candidates.join(' ') + seen.probe] = seen;
    for (const Finding &seen : std::as_const(sightings))
        events.emplace_back(event::Sighted{seen});
    for (const Candidate &candidate : from.candidates) {
        if (!candidate.dismissal.isEmpty())
            events.emplace_back(event::CandidateDismissed{candidate.id, candidate.dismissal});
        if (candidate.reopened)
            events.emplace_back(event::CandidatesReopened{{candidate.id}});
    }
    return events;
}

bool sameEvidence(const Finding &was, const Finding &is)
{
    const auto same = [&](const auto lines) {
        return std::ranges::equal(was.*lines, is.*lines, {}, &Quote::matches, &Quote::matches);
    };
    if (was.before.exitCode != is.before.exitCode)
        return false;
    return was.settled() ? same(&Finding::quotes) && same(&Finding::commentedLines)
                         : was.reproduced() || same(&Finding::quotes);
}

Result<Event> lookAgainAt(Job &job, const Workspace &workspace, const Finding &finding)
{
    const Finding again = TRY(examine(job, workspace, finding));
    if (sameEvidence(finding, again))
        return event::FindingRecorded{again};
    const bool real = finding.verdict == Verdict::Accepted || !finding.fixedIn.isEmpty() || finding.reproduced();
    return event::FindingOutdated{finding.id, Tr::tr("Its evidence changed with %1.").arg(shortId(workspace.commit)),
                                  real && !again.before.passed()};
}

} // namespace

Result<> inherit(Job &job)
{
    const Run &run = job.run;
    const auto began = [](const Run &one) { return !one.heads.reviewed.isEmpty() || !one.predecessor.isEmpty(); };
    if (began(run))
        return {};
    const std::optional<Run> from = TRY(job.journal->lastRun(run.target.key(), Journal::Part::Whole, began));
    if (!from)
        return {};
    event::Inherited inherited{from->id, from->life};
    ++inherited.life.runs;
    inherited.life.cost += run.life.cost;
    inherited.life.followUps += int(!run.followsUp.isEmpty());
    if (run.fresh) {
        // Verdicts are dropped, but not what the app saw. The blocker review runs these again.
        Events events{inherited};
        for (Finding seen : from->sightings) {
            const auto isLetBe = [&](const Finding &known) {
                return known.carries(seen.probe) && known.ruledByPerson && known.verdict != Verdict::Accepted;
            };
            seen.candidates.clear();
            if (seen.serious() && std::ranges::none_of(from->findings, isLetBe))
                events.emplace_back(event::Sighted{seen});
        }
        return job.record(events);
    }
    inherited.decisions = from->decisions;
    for (const Ask &ask : from->asks) {
        if (const Choice choice = ask.choice();
            ask.answered() && !ask.withdrawn && choice.action == "agent" && choice.effect == Effect::Continue)
            inherited.decisions.append({ask.question, choice.label, choice.consequence});
    }
    Events events = judgementsOf(*from);
    events.emplace_back(inherited);
    if ((from->auditedBase != run.pull.baseBranch || !job.clone.contains(run.pull.base, from->heads.mergeBase)) &&
        !from->auditedBase.isEmpty()) { // it is another change then, though about the same lines
        events.insert(events.end(), {event::Gated{}, event::Reviewed{}});
    } else if (from->concluded && from->heads.remote == run.pull.head) { // nothing about the code is new
        events.insert(events.end(),
                      {event::Verified{from->verified, from->verification}, event::Cleared{from->cleared, from->risks},
                       event::StartAwaited{from->startAwaited}});
        for (const QString &risk : from->waivers)
            events.emplace_back(event::Waived{risk});
    }
    return job.record(events);
}

Result<Events> examineAgain(Job &job, const Workspace &workspace, bool &fixHolds)
{
    Events events;
    for (const Finding &finding : QList(job.run.findings)) {
        if (finding.candidates.isEmpty() || (finding.covered() && job.run.plans[finding.plan - 1].pushed()))
            continue;
        events.push_back(TRY(lookAgainAt(job, workspace, finding)));
        if (std::holds_alternative<event::FindingOutdated>(events.back()))
            fixHolds &= !job.run.inUnpushedFix(finding.id);
    }
    return events;
}

Result<> examineSettledAgain(Job &job)
{
    const Heads heads = job.run.heads;
    QList<Finding> settled = job.run.findingsThat(&Finding::settled);
    settled.removeIf([&](const Finding &finding) { return finding.commit == heads.current; });
    if (settled.isEmpty())
        return {};
    const Workspace workspace = TRY(agentWorkspace(job, "agent", heads.start, heads.current));
    Events events;
    for (const Finding &finding : std::as_const(settled))
        events.push_back(TRY(lookAgainAt(job, workspace, finding)));
    return job.record(events);
}

} // namespace steward
