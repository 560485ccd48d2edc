#include "audit/summary.h"

#include "domain/readiness.h"
#include "domain/text.h"

#include <QMap>

namespace steward {

QString titleOf(Stage stage)
{
    return QStringList{Tr::tr("Prepare"), Tr::tr("Intake"),    Tr::tr("Value"),  Tr::tr("Review"),   Tr::tr("Triage"),
                       Tr::tr("Plan"),    Tr::tr("Implement"), Tr::tr("Verify"), Tr::tr("Blockers"), Tr::tr("Deliver")}
        .at(int(stage));
}

QString titleOf(Verdict verdict)
{
    return QStringList{Tr::tr("accepted"), Tr::tr("rejected"), Tr::tr("tolerated"), Tr::tr("deferred"),
                       Tr::tr("superseded")}
        .at(int(verdict));
}

QString verdictOf(const Finding &finding)
{
    return finding.fixedIn.isEmpty() ? titleOf(finding.verdict) : Tr::tr("fixed earlier");
}

QString titleOf(Proof proof)
{
    return QStringList{Tr::tr("proven fixed"), Tr::tr("reproduced"), Tr::tr("did not reproduce"), Tr::tr("quoted"),
                       Tr::tr("unverified")}
        .at(int(proof));
}

QString titleOf(Outcome outcome)
{
    return QStringList{Tr::tr("not run"), Tr::tr("passed"), Tr::tr("failed"), Tr::tr("skipped"), Tr::tr("pending")}.at(
        int(outcome));
}

QString titleOf(ChangeKind kind)
{
    return QStringList{Tr::tr("revert"), Tr::tr("reuse"), Tr::tr("add")}.at(int(kind));
}

QString titleOf(const Choice &choice)
{
    if (choice.effect == Effect::ClosePr)
        return Tr::tr("Close the pull request: %1").arg(choice.label);
    return choice.effect == Effect::Stop && choice.action == "agent" ? Tr::tr("End the run: %1").arg(choice.label)
                                                                     : choice.label;
}

QString agentTitle(const Run &run)
{
    if (run.scripted)
        return Tr::tr("a scripted agent");
    return QMap<QString, QString>{{"claude", "Claude Code"}, {"codex", "Codex"}}.value(run.agent,
                                                                                       run.agent.section('/', -1));
}

bool isUntested(const Run &run)
{
    const auto ours = [](const Check &check) { return check.passed() && !check.extra; };
    const auto reliedOn = [&](const HostedCheck &check) {
        return check.outcome == Outcome::Passed && run.neededChecks.contains(check.name);
    };
    return std::ranges::none_of(run.verification, ours) && std::ranges::none_of(run.hosted, reliedOn);
}

static bool restsOnRewrittenProbe(const Finding &finding)
{
    return finding.probeRewritten && finding.covered();
}

static bool isGraveAndAllowed(const Finding &finding)
{
    return finding.serious() && finding.verdict == Verdict::Tolerated && !finding.ruledByPerson;
}

bool needsSecondLook(const Run &run)
{
    return std::ranges::any_of(run.findings, isGraveAndAllowed) ||
           std::ranges::any_of(run.findings, restsOnRewrittenProbe) || isUntested(run) || !run.requests.isEmpty() ||
           !run.unread.isEmpty();
}

// What tested the change comes first, and then what a person has still to see.
static QString readyHeadline(const Run &run)
{
    QStringList parts;
    if (!run.pull.open)
        parts << Tr::tr("No longer open");
    else if (run.pull.draft)
        parts << Tr::tr("Still a draft");
    if (run.dryRun)
        parts << Tr::tr("Dry run finished: nothing was pushed");
    if (isUntested(run)) {
        const bool hosted = std::ranges::any_of(
            run.hosted, [](const HostedCheck &check) { return check.outcome == Outcome::Passed && !check.reviewBot; });
        const bool probed =
            std::ranges::any_of(run.findings, [](const Finding &finding) { return proofOf(finding) == Proof::Proven; });
        if (hosted)
            parts << Tr::tr("Untested here: only hosted checks have passed");
        else
            parts << (probed ? Tr::tr("Untested but for its probes: no check has passed")
                             : Tr::tr("Untested: no check has passed on this change"));
    }
    if (const auto grave = std::ranges::find_if(run.findings, isGraveAndAllowed); grave != run.findings.end())
        parts << Tr::tr("The agent allowed %1, a %2 problem").arg(grave->id, nameOf(grave->priority));
    if (const auto shaky = std::ranges::find_if(run.findings, restsOnRewrittenProbe); shaky != run.findings.end())
        parts << Tr::tr("The fix broke the first probe of %1: read its evidence").arg(shaky->id);
    if (const QStringList names = whoMustLookAgain(run); !names.isEmpty())
        parts << Tr::tr("%1 requested changes, and must look again").arg(names.join(", "));
    if (!run.unread.isEmpty())
        parts << Tr::tr("%n new comment(s) unread", nullptr, int(run.unread.size()));
    return parts.isEmpty() ? Tr::tr("Nothing blocks this merge") : parts.join(" · ");
}

QString headline(const Run &run)
{
    switch (run.state) {
    case State::Ready:
        return readyHeadline(run);
    case State::Running:
        return Tr::tr("Running: %1").arg(titleOf(run.stage));
    case State::Waiting:
        return QStringList{{},
                           Tr::tr("Waiting for your answer"),
                           Tr::tr("Waiting for hosted checks"),
                           Tr::tr("Waiting for a limit to reset"),
                           Tr::tr("Waiting for GitHub"),
                           run.countdown ? Tr::tr("Waiting to start") : Tr::tr("Paused")}
            .at(int(run.wait));
    case State::Blocked:
        return Tr::tr("Blocked at %1").arg(titleOf(run.stage));
    case State::Failed:
        return Tr::tr("Stopped at %1").arg(titleOf(run.stage));
    case State::Cancelled:
        return run.countdown ? Tr::tr("Skipped") : Tr::tr("Cancelled at %1").arg(titleOf(run.stage));
    case State::Stale:
        break;
    }
    return run.concluded && !run.moved() ? Tr::tr("No longer ready") : Tr::tr("Changed since its audit");
}

QString outcomeInBrief(const Run &run)
{
    int fixed = 0;
    int fixedEarlier = 0;
    QMap<Verdict, int> others;
    for (const Finding &finding : run.findings) {
        if (finding.covered() && resolvedAt(finding, run.heads.current))
            ++fixed;
        else if (!finding.fixedIn.isEmpty() && !finding.candidates.isEmpty())
            ++fixedEarlier;
        else if (!finding.candidates.isEmpty())
            ++others[finding.verdict];
    }
    QStringList sentences;
    if (fixed > 0)
        sentences << Tr::tr("%n finding(s) fixed with +%1 −%2 lines.", nullptr, fixed)
                         .arg(run.usage.size.added)
                         .arg(run.usage.size.removed);
    else if (run.state == State::Ready && run.heads.current == run.heads.reviewed &&
             !others.contains(Verdict::Accepted))
        sentences << Tr::tr("No change was needed.");
    if (fixedEarlier > 0)
        sentences << Tr::tr("%n fixed in an earlier run.", nullptr, fixedEarlier);
    for (const auto &[verdict, count] : others.asKeyValueRange())
        sentences << (verdict == Verdict::Accepted ? Tr::tr("%n not fixed.", nullptr, count)
                                                   : Tr::tr("%1 %2.").arg(count).arg(titleOf(verdict)));
    if (run.heads.start != run.heads.reviewed)
        sentences << Tr::tr("A conflict with the base was merged.");
    return sentences.join(' ');
}

QString lifeInBrief(const Run &run)
{
    const Life &life = run.life;
    if (life.runs == 1)
        return {};
    return Tr::tr("Over %1 runs: %n push(es), with %2 of %3 budgeted lines.", nullptr, int(life.pushes.size()))
        .arg(life.runs)
        .arg(life.addedLines)
        .arg(life.budgetLines);
}

QString intakeInBrief(const Run &run)
{
    const auto count = [&](const auto &test) { return int(std::ranges::count_if(run.candidates, test)); };
    const int placed =
        count([](const Candidate &candidate) { return !candidate.findings.isEmpty() && !candidate.pending(); });
    const int pending = count(&Candidate::pending);
    const int others = int(run.candidates.size()) - placed - pending;
    const int findings =
        int(std::ranges::count_if(run.findings, [](const Finding &finding) { return !finding.candidates.isEmpty(); }));
    QStringList parts;
    if (placed > 0)
        parts << Tr::tr("%1 became %n finding(s)", nullptr, findings).arg(placed);
    if (others > 0)
        parts << Tr::tr("%1 raised no problem").arg(others);
    if (pending > 0)
        parts << Tr::tr("%1 not triaged yet").arg(pending);
    const int all = int(run.candidates.size());
    const QString read = run.gaps.isEmpty() ? Tr::tr("%n point(s) read, none missing", nullptr, all)
                                            : Tr::tr("%n point(s) read, but some are missing", nullptr, all);
    return parts.isEmpty() ? read : read + ": " + parts.join(", ");
}

QString sourcesOf(const Run &run, const Finding &finding)
{
    QStringList names;
    for (const QString &id : finding.candidates) {
        if (const Candidate *candidate = run.candidate(id))
            names << (candidate->authorKind == AuthorKind::Steward ? Tr::tr("own review") : candidate->author);
    }
    names.removeDuplicates();
    return names.join(", ");
}

QString placeOf(const Run &run, const Finding &finding)
{
    Quote place = finding.quotes.value(0);
    if (const Candidate *first = run.candidate(finding.candidates.value(0)); first && place.path.isEmpty())
        place = {first->path, first->line};
    return place.line > 0 && !place.path.isEmpty() ? place.path + ':' + QString::number(place.line) : place.path;
}

QString probeResult(const Check &check)
{
    if (check.showsProblem())
        return Tr::tr("Problem present");
    return check.passed() ? Tr::tr("Problem absent") : Tr::tr("Probe broken (exit %1)").arg(check.exitCode);
}

static QString titleOf(const DeclinedPoint &point)
{
    if (!point.verdict)
        return Tr::tr("not acted on");
    return point.verdict == Verdict::Accepted ? Tr::tr("not fixed") : titleOf(*point.verdict);
}

QString inWords(const DeclinedPoint &point)
{
    return Tr::tr("%1: “%2”, %3. %4")
        .arg(point.author, point.point, titleOf(point), firstPart(point.reason, 300))
        .simplified();
}

QStringList notFollowed(const Run &run)
{
    constexpr qsizetype maxListed = 10;
    const QList<DeclinedPoint> points = declinedPoints(run);
    QStringList lines;
    for (const DeclinedPoint &point : points.mid(0, maxListed))
        lines << inWords(point);
    QStringList others;
    for (const DeclinedPoint &point : points.mid(maxListed))
        others << point.author;
    const int count = int(others.size());
    others.removeDuplicates();
    if (count > 0)
        lines << Tr::tr("%n more from %1.", nullptr, count).arg(others.join(", "));
    return lines;
}

QStringList remainingRisks(const Run &run)
{
    QStringList risks = run.risks + run.waivers + waivedObstacles(run);
    for (const Check &check : run.verification) {
        if (!check.passed())
            risks << Tr::tr("“%1” fails here and on the base, and was waived.").arg(check.command);
        else if (check.flaky)
            risks << Tr::tr("“%1” is flaky: it passed only on the second try.").arg(check.command);
    }
    for (const Finding &finding : run.findings) {
        if (restsOnRewrittenProbe(finding))
            risks << Tr::tr("The fix broke the probe of %1, and the agent rewrote it.").arg(finding.id);
        const bool dropped = finding.verdict != Verdict::Accepted && finding.ruledByPerson &&
                             (finding.reproduced() || finding.serious());
        if (dropped || finding.verdict == Verdict::Deferred ||
            (finding.verdict == Verdict::Accepted && !finding.leftOut.isEmpty()))
            risks << Tr::tr("%1 (%2), “%3”, is not fixed.").arg(finding.id, nameOf(finding.priority), finding.title);
        else if (finding.verdict == Verdict::Tolerated &&
                 (finding.serious() || (finding.reproduced() && !isExcused(finding))))
            risks << Tr::tr("%1 (%2), “%3”, is real and was allowed: %4")
                         .arg(finding.id, nameOf(finding.priority), finding.title, finding.reason);
    }
    return risks;
}

QStringList notChecked(const Run &run)
{
    QStringList gaps = run.gaps + run.guidanceFaults;
    if (run.scripted)
        gaps << Tr::tr("No model judged this: the agent's answers were scripted.");
    if (run.verified.isEmpty() || run.verified != run.heads.current)
        gaps << Tr::tr("Verification has not been completed.");
    else if (run.verification.isEmpty())
        gaps << Tr::tr("No verify command ran: none is named for this change.");
    else if (run.heads.mergeBase != run.pull.base || run.baseMoved)
        gaps << Tr::tr("The branch is behind its base, and the checks ran on it without the base's newer commits.");
    for (const Candidate &candidate : run.candidates) {
        if (candidate.kind == CandidateKind::Notice)
            gaps << Tr::tr("%1 posted a notice in place of a review.").arg(candidate.author);
    }
    QStringList unverified;
    QStringList unprobed;
    QStringList onlyRead;
    for (const Finding &finding : run.findings) {
        if (finding.covered() && !finding.reproduced())
            unprobed << finding.id;
        else if (proofOf(finding) == Proof::Unverified && !finding.candidates.isEmpty())
            unverified << finding.id;
        else if (proofOf(finding) == Proof::Quoted && finding.serious() && finding.verdict == Verdict::Rejected &&
                 !finding.ruledByPerson)
            onlyRead << finding.id;
    }
    if (!unverified.isEmpty())
        gaps << Tr::tr("Judged without evidence that the app could check: %1.").arg(unverified.join(", "));
    if (!onlyRead.isEmpty())
        gaps << Tr::tr("Rejected by reading alone, though grave if true: %1.").arg(onlyRead.join(", "));
    if (!unprobed.isEmpty())
        gaps << Tr::tr("No probe shows the fix of %1; it was judged by reading.").arg(unprobed.join(", "));
    for (const HostedCheck &check : run.hosted) {
        if (check.outcome == Outcome::Skipped || check.outcome == Outcome::Pending)
            gaps << Tr::tr("Hosted check %1: %2.").arg(check.name, titleOf(check.outcome));
    }
    if (const QStringList absent = absentChecks(run); run.concluded && !run.dryRun && !absent.isEmpty())
        gaps << Tr::tr("Ran on the head before, but did not start on this one: %1.").arg(absent.join(", "));
    if (run.state == State::Ready && !run.target.isLocal() && run.hosted.isEmpty())
        gaps << (run.dryRun ? Tr::tr("Hosted checks are not awaited in a dry run.")
                            : Tr::tr("No CI: no hosted check reported on this head."));
    gaps.removeDuplicates();
    return gaps;
}

} // namespace steward
