#include "stages/sightings.h"

#include "domain/readiness.h"
#include "stages/evidence.h"

namespace steward {
namespace {

bool shareCandidates(const Finding &one, const QStringList &ids)
{
    return std::ranges::any_of(one.candidates, [&](const QString &id) { return ids.contains(id); });
}

// Gives a failing probe to the finding that speaks for its candidates now. If none does, its own comes back.
void place(const Finding &seen, QList<Finding> &findings)
{
    const auto fit = [&](const Finding &finding) {
        return std::tuple(shareCandidates(finding, seen.candidates), finding.carries(seen.probe),
                          finding.title == seen.title, finding.verdict == Verdict::Accepted);
    };
    const auto heir = std::ranges::max_element(findings, {}, fit);
    if (heir != findings.end() && shareCandidates(*heir, seen.candidates))
        holdTo(*heir, seen);
    else
        findings << seen;
}

// A problem is not gone because its probe broke or its lines changed: that takes evidence, or a person.
Result<> keepInDoubt(Job &job, const Finding &old, const QString &candidate, QList<Finding> &findings)
{
    const auto fit = [&](const Finding &finding) {
        return std::pair(finding.candidates.contains(candidate), finding.title == old.title);
    };
    auto heir = std::ranges::max_element(findings, {}, fit);
    if (heir == findings.end() || !heir->candidates.contains(candidate))
        heir = findings.insert(findings.end(), {.title = old.title,
                                                .candidates = {candidate},
                                                .verdict = Verdict::Superseded,
                                                .reason = old.reason,
                                                .symptom = old.symptom,
                                                .commit = job.run.heads.current});
    heir->priority = std::min(heir->priority, old.priority);
    if (heir->verdict == Verdict::Accepted)
        return {};
    heir->id.clear();
    if (heir->probe.isEmpty() && !old.probe.isEmpty()) {
        heir->probe = old.probe;
        *heir = TRY(examine(job, TRY(agentWorkspace(job, "agent", job.run.heads.start, job.run.heads.current)), *heir));
    }
    return {};
}

} // namespace

bool isThoughtGone(const Run &run, const Finding &known)
{
    if (known.covered())
        return resolvedAt(known, run.heads.current);
    return known.verdict == Verdict::Superseded || (known.verdict == Verdict::Rejected && !known.ruledByPerson);
}

Result<QList<Finding>> sightingsFor(Job &job, const QList<Candidate> &batch)
{
    QList<Finding> handedIn;
    QStringList ids;
    for (const Candidate &candidate : batch) {
        ids << candidate.id;
        if (!candidate.probe.isEmpty())
            handedIn.append({.title = candidate.body.section('\n', 0, 0),
                             .candidates = {candidate.id},
                             .priority = Priority::P1,
                             .probe = candidate.probe});
    }
    for (Finding seen : job.run.sightings) {
        const auto hasIt = [&](const Finding &known) {
            return !known.candidates.isEmpty() && known.reproduced() && known.carries(seen.probe) &&
                   !isThoughtGone(job.run, known);
        };
        seen.candidates.removeIf([&](const QString &id) { return !ids.contains(id); });
        if (!seen.candidates.isEmpty() && std::ranges::none_of(job.run.findings, hasIt))
            handedIn.append({.title = seen.title,
                             .candidates = seen.candidates,
                             .priority = seen.priority,
                             .verdict = seen.verdict,
                             .reason = seen.reason,
                             .symptom = seen.symptom,
                             .probe = seen.probe});
    }
    return stillFailing(job, handedIn);
}

Result<> holdToThePast(Job &job, const QList<Candidate> &batch, QList<Finding> &findings)
{
    for (const Finding &seen : TRY(sightingsFor(job, batch)))
        place(seen, findings);
    for (const Candidate &candidate : batch) {
        for (const QString &id : candidate.doubts)
            TRY(keepInDoubt(job, Finding(*job.run.finding(id)), candidate.id, findings));
    }
    return {};
}

} // namespace steward
