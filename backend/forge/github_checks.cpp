#include "forge/github_checks.h"

#include <QMap>
#include <QSet>

namespace steward {
namespace {

// It only calls the webhook, and says nothing about the code.
constexpr const char *ownWorkflow = "PR Steward";

Outcome outcomeOf(const QString &state)
{
    if (state == "SUCCESS")
        return Outcome::Passed;
    if (state == "SKIPPED" || state == "NEUTRAL")
        return Outcome::Skipped;
    const bool pending = state.isEmpty() || QStringList{"PENDING", "EXPECTED", "ACTION_REQUIRED"}.contains(state);
    return pending ? Outcome::Pending : Outcome::Failed;
}

// Empty for another app's suite, which may stay queued for ever.
QString workflowOf(const Json &suite)
{
    const QString name = textAt(suite, "workflowRun/workflow/name");
    return name.isEmpty() && textAt(suite, "app/slug") == "github-actions" ? "GitHub Actions" : name;
}

// The same for all runs of a workflow for one event.
QString seriesOf(const Json &suite)
{
    return textAt(suite, "workflowRun/workflow/id") + ' ' + textAt(suite, "workflowRun/event");
}

// A check run and a commit status have different names for the same things.
HostedCheck toCheck(const Json &node)
{
    static const QStringList reviewBots{
        "coderabbit",        "coderabbitai", "cursor", "chatgpt-codex-connector", "copilot-pull-request-reviewer",
        "gemini-code-assist"};
    const auto either = [&](const char *run, const char *status) { return textAt(node, run) + textAt(node, status); };
    const QString state = either("conclusion", "state");
    const QString workflow = workflowOf(at(node, "checkSuite"));
    // Actions asks for approval with this word. Other apps, such as DCO, fail with it.
    const bool refused = state == "ACTION_REQUIRED" && workflow.isEmpty();
    return {.name = either("name", "context"),
            .outcome = refused ? Outcome::Failed : outcomeOf(state),
            .required = flagAt(node, "isRequired"),
            .needsApproval = (state == "ACTION_REQUIRED" && !refused) || textAt(node, "status") == "WAITING",
            .reviewBot = reviewBots.contains(either("checkSuite/app/slug", "context"), Qt::CaseInsensitive),
            .url = either("detailsUrl", "targetUrl"),
            .summary = either("title", "description"),
            .workflow = workflow};
}

// Only a workflow's newest run for an event counts. But one that was skipped whole, as for a label, replaces nothing.
QSet<QString> supersededAmong(const QList<Json> &suites)
{
    const auto rank = [](const Json &suite) {
        return std::pair(textAt(suite, "conclusion") != "SKIPPED", countAt(suite, "workflowRun/runNumber"));
    };
    QHash<QString, std::pair<bool, int>> best;
    for (const Json &suite : suites)
        best[seriesOf(suite)] = std::max(best.value(seriesOf(suite)), rank(suite));
    QSet<QString> ids;
    for (const Json &suite : suites) {
        if (at(suite, "workflowRun").is_object() && rank(suite) < best[seriesOf(suite)])
            ids << textAt(suite, "id");
    }
    return ids;
}

// Of a check's reruns the newest counts, and one that has not started is the newest.
QList<Json> newestOf(const QList<Json> &contexts, const QSet<QString> &superseded)
{
    const auto startOf = [](const Json &node) {
        return at(node, "startedAt").is_string() ? textAt(node, "startedAt") : "queued";
    };
    QMap<QString, Json> newest;
    QMap<QString, Json> lastToEnd; // in any run of the workflow
    for (const Json &node : contexts) {
        const Json &suite = at(node, "checkSuite");
        const QString key =
            QStringList{textAt(node, "name"), textAt(node, "context"), textAt(suite, "app/slug"), seriesOf(suite)}.join(
                '\n');
        if (!superseded.contains(textAt(suite, "id")) &&
            (!newest.contains(key) || startOf(newest[key]) <= startOf(node)))
            newest[key] = node;
        if (QStringList{"SUCCESS", "FAILURE", "TIMED_OUT"}.contains(textAt(node, "conclusion")) &&
            (!lastToEnd.contains(key) || startOf(lastToEnd[key]) <= startOf(node)))
            lastToEnd[key] = node;
    }
    // A run that skips a job, as for a label, says nothing new about it.
    for (auto [key, node] : newest.asKeyValueRange()) {
        if (textAt(node, "conclusion") == "SKIPPED")
            node = lastToEnd.value(key, node);
    }
    return newest.values();
}

} // namespace

QList<HostedCheck> hostedChecksIn(const CheckNodes &nodes)
{
    const QSet<QString> superseded = supersededAmong(nodes.suites);
    QList<HostedCheck> checks;
    for (const Json &node : newestOf(nodes.onTestMerge, {}))
        checks << toCheck(node);
    const QList<HostedCheck> onTestMerge = checks;
    QMultiHash<QString, Outcome> jobs; // by suite
    for (const Json &node : newestOf(nodes.contexts, superseded)) {
        const HostedCheck check = toCheck(node);
        jobs.insert(textAt(node, "checkSuite/id"), check.outcome);
        if (std::ranges::count(onTestMerge, check.name, &HostedCheck::name) == 0) // those take precedence
            checks << check;
    }
    // Jobs that are queued, wait for others, or never started have a suite and no check run.
    for (const Json &suite : nodes.suites) {
        const QString id = textAt(suite, "id");
        const QString state = textAt(suite, "status") == "COMPLETED" ? textAt(suite, "conclusion") : QString();
        const Outcome outcome = outcomeOf(state);
        if (workflowOf(suite).isEmpty() && state == "FAILURE" && !jobs.contains(id))
            checks << toCheck({{"name", textAt(suite, "app/slug")}, {"conclusion", state}, {"checkSuite", suite}});
        if (workflowOf(suite).isEmpty() || superseded.contains(id) || jobs.contains(id, outcome) ||
            (outcome != Outcome::Failed && outcome != Outcome::Pending))
            continue;
        checks.append({.name = workflowOf(suite),
                       .outcome = outcome,
                       .needsApproval = state == "ACTION_REQUIRED" || textAt(suite, "status") == "WAITING",
                       .url = textAt(suite, "workflowRun/url"),
                       .summary = state.toLower(),
                       .workflow = workflowOf(suite)});
    }
    for (HostedCheck &check : checks)
        check.required |= nodes.required.contains(check.name);
    checks.removeIf([](const HostedCheck &check) { return check.workflow == ownWorkflow && !check.required; });
    // GitHub lists a required check only once it has reported.
    for (const QString &name : nodes.required) {
        if (std::ranges::count(checks, name, &HostedCheck::name) == 0)
            checks.append({.name = name, .required = true});
    }
    return checks;
}

} // namespace steward
