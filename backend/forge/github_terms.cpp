#include "forge/github_terms.h"

#include "forge/github_client.h"

namespace steward {
namespace {

// GitHub names no permission for an App's token, which may well have one.
bool mayWrite(const Json &repository)
{
    return !QStringList{"READ", "TRIAGE"}.contains(textAt(repository, "viewerPermission"));
}

// Branch protection shows as one object to admins and as another to everyone else.
const Json &protectionOf(const Json &node)
{
    const Json &whole = at(node, "baseRef/branchProtectionRule");
    return whole.is_object() ? whole : at(node, "baseRef/refUpdateRule");
}

bool rulesAllow(const Json &node, const QString &method)
{
    bool linear = flagAt(protectionOf(node), "requiresLinearHistory");
    for (const Json &rule : listAt(node, "baseRef/rules/nodes")) {
        linear |= textAt(rule, "type") == "REQUIRED_LINEAR_HISTORY";
        if (const QStringList allowed = textsAt(rule, "parameters/allowedMergeMethods");
            !allowed.isEmpty() && !allowed.contains(method, Qt::CaseInsensitive))
            return false;
    }
    return !linear || method != "merge";
}

} // namespace

PullRequest toPull(const Json &node, const Json &repository)
{
    PullRequest pull{.title = textAt(node, "title"),
                     .body = textAt(node, "body"),
                     .url = textAt(node, "url"),
                     .author = textAt(node, "author/login"),
                     .open = textAt(node, "state") == "OPEN",
                     .baseBranch = textAt(node, "baseRefName"),
                     .headBranch = textAt(node, "headRefName"),
                     .headRepository = textAt(node, "headRepository/nameWithOwner"),
                     .head = textAt(node, "headRef/target/oid"),
                     .base = textAt(node, "baseRef/target/oid"),
                     .reportedHead = textAt(node, "headRefOid"),
                     .draft = flagAt(node, "isDraft")};
    if (pull.head.isEmpty()) {
        pull.head = pull.reportedHead;
        pull.headRepository.clear();
    }
    pull.canPush = !pull.headRepository.isEmpty() && (mayWrite(at(node, "headRepository")) ||
                                                      (flagAt(node, "maintainerCanModify") && mayWrite(repository)));
    for (const Json &label : listAt(node, "labels/nodes"))
        pull.labels << textAt(label, "name");
    pull.updatedAt = timeAt(node, "updatedAt");
    pull.conflicts = pull.head == pull.reportedHead && textAt(node, "mergeable") == "CONFLICTING";
    return pull;
}

MergeTerms toMergeTerms(const Json &node, const Json &repository)
{
    MergeTerms terms{.merged = textAt(node, "state") == "MERGED",
                     .allowed = mayWrite(repository),
                     .state = flagAt(node, "isDraft") ? "DRAFT" : textAt(node, "mergeStateStatus"),
                     .usesQueue = flagAt(node, "isMergeQueueEnabled"),
                     .queued = flagAt(node, "isInMergeQueue"),
                     .nodeId = textAt(node, "id")};
    for (const auto &[field, method] : {std::pair("squashMergeAllowed", "squash"),
                                        {"mergeCommitAllowed", "merge"},
                                        {"rebaseMergeAllowed", "rebase"}}) {
        if (flagAt(repository, field) && rulesAllow(node, method))
            terms.methods << method;
    }
    terms.stacked = at(node, "stackEntry").is_object();
    for (const Json &entry : listAt(node, "stackEntry/stack/entries/nodes")) {
        if (countAt(entry, "position") < countAt(node, "stackEntry/position") &&
            textAt(entry, "pullRequest/state") == "OPEN")
            terms.below << countAt(entry, "pullRequest/number");
    }
    return terms;
}

PushTerms toPushTerms(const Json &node)
{
    const Json &protection = protectionOf(node);
    PushTerms terms{.autoMerge = at(node, "autoMergeRequest").is_object(),
                    .pusherMayNotApprove = flagAt(protection, "requireLastPushApproval")};
    bool dismisses = flagAt(protection, "dismissesStaleReviews");
    for (const Json &rule : listAt(node, "baseRef/rules/nodes")) {
        dismisses |= flagAt(rule, "parameters/dismissStaleReviewsOnPush");
        terms.pusherMayNotApprove |= flagAt(rule, "parameters/requireLastPushApproval");
    }
    if (dismisses || terms.pusherMayNotApprove)
        terms.dismissal = PushTerms::Dismissal::Yes;
    else if (countAt(protection, "requiredApprovingReviewCount") > 0) // only admins see the rest of the rule
        terms.dismissal = PushTerms::Dismissal::Unknown;
    return terms;
}

QStringList requiredChecksIn(const Json &node)
{
    QStringList names = textsAt(protectionOf(node), "requiredStatusCheckContexts");
    for (const Json &rule : listAt(node, "baseRef/rules/nodes")) {
        for (const Json &check : listAt(rule, "parameters/requiredStatusChecks"))
            names << textAt(check, "context");
    }
    return names;
}

} // namespace steward
