#include "domain/follow_up.h"
#include "domain/readiness.h"
#include "domain/secrets.h"
#include "stages/asking.h"
#include "stages/carrying.h"
#include "stages/consulting.h"
#include "stages/sightings.h"
#include "stages/stages.h"

#include <QSet>

namespace steward::stage {
namespace {

constexpr qsizetype batchSize = 40;
constexpr qsizetype batchCharacters = 150'000;

QList<Candidate> nextBatch(const Run &run)
{
    QList<Candidate> batch;
    qsizetype characters = 0;
    for (const Candidate &candidate : run.candidates) {
        if (!candidate.pending())
            continue;
        characters += candidate.body.size();
        if (batch.size() == batchSize || (!batch.isEmpty() && characters > batchCharacters))
            break;
        batch << candidate;
    }
    return batch;
}

QStringList accountingFaults(const Json &answer, const QList<Candidate> &batch, const Run &run)
{
    QStringList faults;
    QStringList named;
    QSet<QString> claims;
    for (const Json &finding : listAt(answer, "findings")) {
        for (const QString &id : textsAt(finding, "candidates")) {
            named << id;
            if (const QString claim = id + ": " + textAt(finding, "title"); claims.contains(claim))
                faults << "This claim has two verdicts: " + claim;
            else
                claims << claim;
        }
        if (listAt(finding, "candidates").empty())
            faults << QString("The finding “%1” names no candidate.").arg(textAt(finding, "title"));
        const QString same = textAt(finding, "same_as");
        if (!same.isEmpty() && (!run.finding(same) || run.finding(same)->candidates.isEmpty()))
            faults << same + " is not a known finding.";
    }
    for (const Json &dismissal : listAt(answer, "dismissed")) {
        const QString id = textAt(dismissal, "candidate");
        named << id;
        if (textAt(dismissal, "reason").trimmed().isEmpty())
            faults << id + " is dismissed without a reason.";
        if (run.candidate(id) && run.candidate(id)->needsVerdict())
            faults << id + " can't be dismissed; it needs a verdict.";
    }
    for (const Candidate &candidate : batch) {
        if (named.removeAll(candidate.id) == 0)
            faults << candidate.id + " is neither in a finding nor dismissed.";
    }
    for (const QString &id : std::as_const(named))
        faults << id + " is not among this turn's candidates.";
    return faults;
}

bool fromMachines(const Run &run, const Finding &finding)
{
    return std::ranges::all_of(finding.candidates, [&](const QString &id) {
        const Candidate &candidate = *run.candidate(id);
        return candidate.surface == Surface::OwnReview ||
               (candidate.authorKind == AuthorKind::Bot && candidate.surface != Surface::Check);
    });
}

Result<QList<Quote>> linesUnderComments(const Job &job, const Finding &finding)
{
    QList<Quote> lines;
    for (const QString &id : finding.candidates.mid(0, 10)) {
        const Candidate &comment = *job.run.candidate(id);
        const QByteArray file = comment.line > 0
                                    ? TRY(job.clone.file(job.run.heads.current, comment.path)).value_or(QByteArray())
                                    : QByteArray();
        if (const QString text =
                maskSecrets(QString::fromUtf8(file)).section('\n', comment.line - 1, comment.line - 1).simplified();
            !text.isEmpty())
            lines.append({comment.path, comment.line, text.left(300)});
    }
    return lines;
}

QSet<QString> linesCitedBy(const Finding &finding)
{
    QSet<QString> lines;
    for (const Quote &quote : finding.quotes + finding.commentedLines) {
        for (qsizetype more = quote.text.trimmed().count('\n'); more >= 0 && quote.matches; --more)
            lines << quote.path + ':' + QString::number(quote.line + more);
    }
    return lines;
}

// The answered point that a bot's finding would reopen: one about the same lines, from before a push or a ruling.
QString echoOf(const Run &run, const Finding &finding)
{
    if (finding.verdict != Verdict::Accepted || !fromMachines(run, finding))
        return {};
    for (const Finding &known : run.findings) {
        const bool answered = known.ruledByPerson || !known.carriedFrom.isEmpty() || !run.pushes.isEmpty();
        // A probe that fails is news about code where the app saw nothing wrong.
        const bool news = finding.reproduced() && isThoughtGone(run, known);
        if (known.settled() && answered && !news && linesCitedBy(known).intersects(linesCitedBy(finding)))
            return known.id;
    }
    return {};
}

Finding findingIn(const Json &item, const Job &job)
{
    const Run &run = job.run;
    Finding finding{.title = textAt(item, "title"),
                    .candidates = textsAt(item, "candidates"),
                    .priority = nameAt<Priority>(item, "priority"),
                    .verdict = nameAt<Verdict>(item, "verdict"),
                    .reason = textAt(item, "reason"),
                    .symptom = textAt(item, "symptom"),
                    .impact = textAt(item, "impact"),
                    .resolvedWhen = textAt(item, "resolved_when"),
                    .quotes = quotesIn(item),
                    .probe = textAt(item, "probe").trimmed()};
    if (const Rule *rule = job.rules.find(textAt(item, "rule")))
        finding.rule = rule->id;
    // What was seen to stop the merge can't slip through as a minor point.
    if (std::ranges::any_of(finding.candidates,
                            [&](const QString &id) { return run.candidate(id)->surface == Surface::Blocker; }))
        finding.priority = std::min(finding.priority, Priority::P1);
    // A known finding's verdict is inherited only by plain comments. A bot can't reopen it by calling it graver.
    const Finding *known = run.finding(textAt(item, "same_as"));
    // A fix can't answer a person's complaint that the agent finds true after it.
    const bool fixed =
        known && (!known->fixedIn.isEmpty() || (known->covered() && run.plans[known->plan - 1].pushed()));
    if (fixed && finding.verdict == Verdict::Accepted && !fromMachines(run, finding))
        return finding;
    if (known && (known->priority <= finding.priority || (known->settled() && fromMachines(run, finding))) &&
        std::ranges::none_of(finding.candidates, [&](const QString &id) { return run.candidate(id)->needsVerdict(); }))
        finding.id = known->id;
    return finding;
}

// The answer's findings with all of the app's own evidence, and what that evidence says against them.
Result<QList<Finding>> examineAll(Job &job, const QList<Candidate> &batch, const Json &answer, QStringList &problems)
{
    QList<Finding> findings;
    std::optional<Workspace> workspace;
    for (const Json &item : listAt(answer, "findings")) {
        Finding &finding = findings.emplace_back(findingIn(item, job));
        if (const Finding *known = job.run.finding(finding.id);
            known && (finding.probe.isEmpty() || (known->carries(finding.probe) && !isThoughtGone(job.run, *known))))
            continue;
        if (!workspace)
            workspace = TRY(agentWorkspace(job, "agent", job.run.heads.start, job.run.heads.current));
        finding.commentedLines = TRY(linesUnderComments(job, finding));
        finding = TRY(examine(job, *workspace, finding));
        TRY(weighQuotes(job, finding));
    }
    TRY(holdToThePast(job, batch, findings));
    for (Finding &finding : findings) {
        // No earlier verdict that a problem is gone outweighs a probe that fails now.
        if (const Finding *known = job.run.finding(finding.id);
            known && !(finding.reproduced() && isThoughtGone(job.run, *known)))
            continue;
        finding.id.clear();
        if (const QString problem = (contradictionIn(finding) + ' ' + brokenProbeIn(finding)).trimmed();
            !problem.isEmpty())
            problems << finding.title + ": " + problem;
        if (finding.verdict == Verdict::Accepted && !earnsPush(job.run, finding)) {
            finding.verdict = Verdict::Deferred;
            finding.reason =
                Tr::tr("A bot raised it after the pull request was ready, and it is no reproduced P0 or P1.") + ' ' +
                finding.reason;
        }
        finding.echoes = echoOf(job.run, finding);
        if (!finding.echoes.isEmpty())
            problems << QString("%1: %2 settled a point about the same lines. If this is that point in other words, "
                                "set same_as.")
                            .arg(finding.title, finding.echoes);
    }
    return findings;
}

Events outcomeOf(const Run &run, const QList<Candidate> &batch, const Json &answer, const QList<Finding> &findings)
{
    Events events;
    QHash<QString, Finding> repeated;
    qsizetype count = run.findings.size();
    for (Finding finding : findings) {
        if (finding.id.isEmpty()) {
            finding.id = 'R' + QString::number(++count);
        } else {
            Finding known = repeated.value(finding.id, *run.finding(finding.id));
            known.candidates += finding.candidates;
            known.candidates.removeDuplicates();
            known.priority = std::min(known.priority, finding.priority);
            if (finding.reproduced())
                holdTo(known, finding);
            finding = repeated[known.id] = known;
        }
        events.emplace_back(event::FindingRecorded{finding});
    }
    for (const Json &dismissal : listAt(answer, "dismissed")) {
        const Candidate &candidate = *run.candidate(textAt(dismissal, "candidate"));
        const bool notice = flagAt(dismissal, "notice") && candidate.authorKind == AuthorKind::Bot;
        events.emplace_back(event::CandidateDismissed{candidate.id, textAt(dismissal, "reason"), notice});
    }
    for (const Candidate &candidate : batch) {
        if (candidate.reopened)
            events.emplace_back(event::CandidatesReopened{{candidate.id}, false});
    }
    if (flagAt(answer, "spans_responsibilities") || flagAt(answer, "design_change"))
        events.emplace_back(event::BreadthSeen{});
    return events;
}

Result<> triageBatch(Job &job, const QList<Candidate> &batch)
{
    // Only the first batch of an entry into this stage joins the main conversation, which would otherwise grow without
    // end.
    const QString first = batch.first().id;
    const bool later = std::ranges::any_of(job.run.turns, [&](const Turn &turn) {
        return turn.key.startsWith(job.key("triage/")) && !turn.key.startsWith(job.key("triage/" + first + '/'));
    });
    Consultation consultation{
        .stage = "triage",
        .name = first,
        .input = {{"candidates", describeEach(batch)}, {"known_findings", describeVerdicts(job.run.findings)}},
        .fresh = later,
        .conversation = first,
        .faultsIn = [&](const Json &answer) { return accountingFaults(answer, batch, job.run); }};
    for (const Finding &seen : TRY(sightingsFor(job, batch)))
        consultation.input["failing_probes"].push_back(
            {{"candidates", seen.candidates}, {"probe", seen.probe}, {"output", lastPart(seen.before.output, 1000)}});
    QStringList problems;
    Json answer = TRY(consult(job, consultation)).answer;
    QList<Finding> findings = TRY(examineAll(job, batch, answer, problems));
    if (!problems.isEmpty()) {
        consultation.name += "/again";
        consultation.input.update({{"your_last_answer", answer}, {"problems", problems}});
        answer = TRY(consult(job, consultation)).answer;
        findings = TRY(examineAll(job, batch, answer, problems));
    }
    return job.record(outcomeOf(job.run, batch, answer, findings));
}

Result<> askForRuling(Job &job, Finding finding, const QString &why)
{
    const Choice fix{"accepted", Tr::tr("Treat it as real"), Tr::tr("It goes into the fix plan.")};
    Choice drop{nameOf(finding.verdict), Tr::tr("Leave it unfixed"), Tr::tr("It is logged as your decision.")};
    if (finding.verdict == Verdict::Accepted)
        drop.action = nameOf(finding.echoes.isEmpty() ? Verdict::Rejected : job.run.finding(finding.echoes)->verdict);
    const bool seemsFalse = finding.before.passed() || !finding.echoes.isEmpty();
    const Choice choice = TRY(ask(job, job.key("rule/" + finding.id),
                                  {.question = Tr::tr("%1, “%2”: should it be fixed?").arg(finding.id, finding.title),
                                   .context = why + '\n' + Tr::tr("The agent says: %1").arg(finding.reason),
                                   .choices = {seemsFalse ? drop : fix, seemsFalse ? fix : drop, stopChoice()}}));
    finding.overruled = (choice.action == fix.action) != (finding.verdict == Verdict::Accepted);
    finding.verdict = named<Verdict>(choice.action).value_or(Verdict::Accepted);
    finding.ruledByPerson = true;
    return job.record({event::FindingRecorded{finding}});
}

} // namespace

Result<Next> triage(Job &job)
{
    if (!nextBatch(job.run).isEmpty())
        TRY(examineSettledAgain(job));
    for (QList<Candidate> batch; !(batch = nextBatch(job.run)).isEmpty();)
        TRY(triageBatch(job, batch));
    for (const Finding &finding : QList(job.run.findings)) {
        if (const QString why = whyPersonMustRule(finding); !why.isEmpty())
            TRY(askForRuling(job, finding, why));
    }
    return Next{Stage::Plan};
}

} // namespace steward::stage
