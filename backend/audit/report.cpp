#include "audit/report.h"

#include "audit/summary.h"
#include <QDateTime>

namespace steward {

Json reportBriefly(const Run &run)
{
    return {{"id", run.id},
            {"target", run.target.name()},
            {"title", run.pull.title},
            {"url", orNull(run.pull.url)},
            {"state", run.state},
            {"waiting_for", run.wait == Wait::None ? Json() : Json(run.wait)},
            {"stage", run.stage},
            {"dry_run", run.dryRun},
            {"message", orNull((run.cause + ' ' + run.next).trimmed())},
            {"reviewed_head", orNull(run.heads.reviewed)},
            {"final_head", orNull(run.heads.remote)},
            {"pushes", run.pushes.size()},
            {"automatic", run.automatic},
            {"starts_at", run.countdown && run.countdown->from != 0 && run.active()
                              ? Json(QDateTime::fromMSecsSinceEpoch(run.countdown->from + run.countdown->delay)
                                         .toUTC()
                                         .toString(Qt::ISODate))
                              : Json()}};
}

Json report(const Run &run)
{
    Json checks = Json::array();
    for (const Check &check : run.verification)
        checks.push_back(
            {{"command", check.command}, {"commit", check.commit}, {"result", check.outcome}, {"flaky", check.flaky}});
    Json declined = Json::array();
    for (const DeclinedPoint &point : declinedPoints(run))
        declined.push_back({{"author", point.author},
                            {"point", point.point},
                            {"verdict", point.verdict ? Json(*point.verdict) : Json()},
                            {"reason", point.reason}});
    Json whole = reportBriefly(run);
    whole.update({{"candidates", reportEach(run.candidates)},
                  {"findings", reportEach(run.findings)},
                  {"asks", reportEach(run.asks)},
                  {"checks", checks},
                  {"unread", reportEach(run.unread)},
                  {"not_followed", declined},
                  {"must_look_again", whoMustLookAgain(run)},
                  {"untested", isUntested(run)},
                  {"risks", remainingRisks(run)},
                  {"not_checked", notChecked(run)},
                  {"turns", run.turns.size()},
                  {"cost_usd", run.total().cost},
                  {"posted", run.posted},
                  {"lifetime",
                   {{"runs", run.life.runs},
                    {"pushes", run.life.pushes.size()},
                    {"added_lines", run.life.addedLines},
                    {"budget_lines", run.life.budgetLines},
                    {"cost_usd", run.life.cost}}}});
    return whole;
}

Json report(const Ask &ask)
{
    Json choices = Json::array();
    for (const Choice &choice : ask.choices)
        choices.push_back({{"id", QString::number(choices.size() + 1)},
                           {"label", choice.label},
                           {"consequence", choice.consequence},
                           {"recommended", choices.empty()},
                           {"effect", choice.effect}});
    return {{"id", ask.id},
            {"run", ask.id.section('.', 0, 0)},
            {"question", ask.question},
            {"context", ask.context},
            {"open", ask.open()},
            {"withdrawn", ask.withdrawn},
            {"takes_text", !ask.wordsAction.isEmpty()},
            {"answer", orNull(ask.choice().label)},
            {"choices", choices}};
}

Json report(const Candidate &candidate)
{
    return {{"id", candidate.id},
            {"kind", candidate.kind},
            {"author", candidate.author},
            {"author_kind", candidate.authorKind},
            {"path", orNull(candidate.path)},
            {"line", candidate.line ? Json(candidate.line) : Json()},
            {"body", candidate.body},
            {"surface", candidate.surface},
            {"url", orNull(candidate.url)},
            {"resolved", candidate.resolved},
            {"outdated", candidate.outdated},
            {"finding", orNull(candidate.findings.value(0))},
            {"findings", candidate.findings},
            {"dismissal", orNull(candidate.dismissal)}};
}

Json report(const Finding &finding)
{
    return {{"id", finding.id},
            {"title", finding.title},
            {"priority", finding.priority},
            {"verdict", finding.verdict},
            {"proof", proofOf(finding)},
            {"reason", finding.reason},
            {"candidates", finding.candidates},
            {"carried_from", orNull(finding.carriedFrom)},
            {"fixed_in", orNull(finding.fixedIn)},
            {"rule", orNull(finding.rule)}};
}

} // namespace steward
