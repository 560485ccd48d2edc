#include "domain/readiness.h"
#include "stages/consulting.h"
#include "stages/evidence.h"
#include "stages/fixing.h"
#include "stages/stages.h"

namespace steward::stage {
namespace {

const Json &resolutionOf(const Json &answer, const Finding &finding)
{
    const Json &resolutions = listAt(answer, "resolutions");
    const auto found =
        std::ranges::find_if(resolutions, [&](const Json &item) { return textAt(item, "finding") == finding.id; });
    return found == resolutions.end() ? at(answer, "none") : *found;
}

// Marks each finding whose resolution the app could confirm. Returns why it could not for a claimed one.
Result<QStringList> confirmResolutions(const Job &job, const Json &answer, QList<Finding> &findings)
{
    const QString commit = job.run.heads.current;
    QStringList problems;
    for (Finding &finding : findings) {
        const Json &resolution = resolutionOf(answer, finding);
        finding.resolution = TRY(checkQuotes(job, quotesIn(resolution), commit));
        // A deletion leaves nothing to quote, but then the text that showed the problem is gone.
        const bool deleted = proofOf(finding) == Proof::Quoted &&
                             std::ranges::none_of(TRY(checkQuotes(job, finding.quotes, commit)), &Quote::matches);
        const auto bears = [&](const Quote &quote) {
            const auto showedIt = [&](const Quote &evidence) {
                return evidence.path == quote.path && locateQuote(evidence.text, quote) != 0;
            };
            return isTelling(quote) && std::ranges::none_of(finding.quotes, showedIt) &&
                   job.run.budget().files.contains(quote.path);
        };
        const bool shown = std::ranges::all_of(finding.resolution, &Quote::matches) &&
                           (deleted || std::ranges::any_of(finding.resolution, bears));
        const bool claimed = flagAt(resolution, "resolved");
        finding.resolvedAt = claimed && shown ? commit : QString();
        if (resolution.is_null() || (claimed && !shown))
            problems << finding.id + " needs a resolution, with quotes of whole lines from the fixed files as they are "
                                     "now, other than those that showed the problem.";
    }
    return problems;
}

// A probe settles where a blocker came from. Without one, the reviewer's word stands.
Result<bool> madeByFix(Job &job, const Json &blocker)
{
    const Heads heads = job.run.heads;
    const Finding finding{.title = textAt(blocker, "title"), .probe = textAt(blocker, "probe").trimmed()};
    if (!heads.hasUnpushedFix())
        return false;
    if (!finding.probe.isEmpty()) {
        const Check without =
            TRY(examine(job, TRY(agentWorkspace(job, "agent", heads.start, heads.anchor())), finding)).before;
        const Check with =
            TRY(examine(job, TRY(agentWorkspace(job, "agent", heads.start, heads.current)), finding)).before;
        if (with.showsProblem() && (without.showsProblem() || without.passed()))
            return without.passed();
    }
    return textAt(blocker, "origin") == "fix";
}

// A blocker that an earlier fix made, or that an earlier review saw, can't be left out while its probe fails.
Result<Json> withRelapses(Job &job, Json blockers)
{
    QList<Finding> loose = job.run.sightings;
    loose.removeIf([&](const Finding &seen) {
        const auto answersFor = [&](const Finding &known) {
            return !known.candidates.isEmpty() && known.reproduced() && known.settled() && known.carries(seen.probe);
        };
        return !seen.candidates.isEmpty() || std::ranges::any_of(job.run.findings, answersFor) ||
               std::ranges::count(job.run.candidates, seen.probe, &Candidate::probe) > 0 ||
               std::ranges::any_of(blockers,
                                   [&](const Json &one) { return textAt(one, "probe").trimmed() == seen.probe; });
    });
    for (const Finding &seen : TRY(stillFailing(job, loose)))
        blockers.push_back({{"title", seen.title}, {"probe", seen.probe}});
    return blockers;
}

// With any objection to a finding that its probe calls resolved.
Json blockersIn(const Run &run, const Json &answer, const QList<Finding> &asked)
{
    Json blockers = listAt(answer, "blockers");
    for (const Finding &finding : run.findingsThat(&Finding::covered)) {
        const Json &resolution = resolutionOf(answer, finding);
        if (!resolution.is_null() && !flagAt(resolution, "resolved") &&
            std::ranges::count(asked, finding.id, &Finding::id) == 0)
            blockers.push_back({{"title", Tr::tr("%1 is not resolved.").arg(finding.id)},
                                {"body", finding.title},
                                {"quotes", listAt(resolution, "quotes")}});
    }
    return blockers;
}

Result<Json> blockersInput(const Job &job, const QList<Finding> &toResolve)
{
    const Heads &heads = job.run.heads;
    QList<Finding> settled = job.run.findings;
    settled.removeIf([](const Finding &finding) { return finding.covered(); });
    const Json change = TRY(describeChange(job, heads.mergeBase, heads.current));
    const Json fix = heads.current == heads.start ? Json() : TRY(describeChange(job, heads.start, heads.current));
    Json broken = Json::array();
    for (const Finding &seen : job.run.sightings) {
        const auto check = std::ranges::find_if(job.run.checks, [&](const Check &one) {
            return one.command == seen.probe && one.commit == heads.current && !one.passed() && !one.showsProblem();
        });
        if (check != job.run.checks.end())
            broken.push_back({{"probe", seen.probe}, {"output", lastPart(check->output, 1000)}});
    }
    return Json{{"change", change},
                {"broken_probes", broken},
                {"fix", fix},
                {"findings", describeEach(toResolve)},
                {"settled", describeVerdicts(settled)}};
}

} // namespace

Result<Next> blockers(Job &job)
{
    const QString commit = job.run.heads.current;
    QList<Finding> findings = job.run.findingsThat(&Finding::covered);
    findings.removeIf([&](const Finding &finding) { return resolvedAt(finding, commit); });
    if (job.run.cleared == commit && findings.isEmpty())
        return Next{Stage::Deliver};

    const Json input = TRY(blockersInput(job, findings));
    Consultation consultation{.stage = "blockers", .input = input, .fresh = true};
    Json answer = TRY(consult(job, consultation)).answer;
    if (const QStringList problems = TRY(confirmResolutions(job, answer, findings));
        !problems.isEmpty() && listAt(answer, "blockers").empty()) {
        consultation.name = "again";
        consultation.input["problems"] = problems;
        answer = TRY(consult(job, consultation)).answer;
        TRY(confirmResolutions(job, answer, findings));
    }

    QList<Candidate> found;
    QStringList reasons;
    QStringList bred;
    for (const Json &blocker : TRY(withRelapses(job, blockersIn(job.run, answer, findings)))) {
        const QString text = textAt(blocker, "title") + "\n\n" + textAt(blocker, "body");
        if (TRY(madeByFix(job, blocker))) {
            bred << text.trimmed();
            continue;
        }
        const Quote place = quotesIn(blocker).value(0);
        found.append({.surface = Surface::Blocker,
                      .path = place.path,
                      .line = place.line,
                      .body = QStringList{text, place.text, textAt(blocker, "probe")}.join("\n\n").trimmed(),
                      .probe = textAt(blocker, "probe").trimmed()});
        reasons << textAt(blocker, "title");
    }
    if (!bred.isEmpty()) {
        Next next = TRY(planAgain(job, Tr::tr("The fix made a new problem: %1").arg(bred.join("\n\n"))));
        next.events.push_back(ownCandidates(job.run, found));
        return Next{found.isEmpty() ? next.stage : Stage::Triage, next.events};
    }
    // What it found now has to be triaged and resolved before anything is delivered.
    Events events{event::Cleared{commit, textsAt(answer, "risks")}};
    for (Finding &finding : findings) {
        if (finding.resolvedAt != commit) {
            finding.plan = 0;
            reasons << Tr::tr("%1 is not resolved.").arg(finding.id);
        }
        events.emplace_back(event::FindingRecorded{finding});
    }
    if (reasons.isEmpty())
        return Next{Stage::Deliver, events};
    return triageAgain(job, reasons.join('\n'), found, events);
}

} // namespace steward::stage
