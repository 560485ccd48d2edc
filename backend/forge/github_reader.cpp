#include "forge/github_reader.h"

#include <QMap>

namespace steward {
namespace {

constexpr int maxPages = 1000;

// With a `field`, only errors under that one count.
QString errorsIn(const Json &reply, const std::string &field = {})
{
    for (const Json &error : listAt(reply, "errors")) {
        if (const Json &path = listAt(error, "path"); field.empty() || path.empty() || path[0] == field)
            return firstPart(textAt(error, "message"), 300);
    }
    return Tr::tr("the reply was incomplete");
}

bool mayWrite(const Json &repository)
{
    return QStringList{"WRITE", "MAINTAIN", "ADMIN"}.contains(textAt(repository, "viewerPermission"));
}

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
                     .reportedHead = textAt(node, "headRefOid")};
    if (pull.head.isEmpty()) {
        pull.head = pull.reportedHead;
        pull.headRepository.clear();
    }
    pull.canPush = !pull.headRepository.isEmpty() && (mayWrite(at(node, "headRepository")) ||
                                                      (flagAt(node, "maintainerCanModify") && mayWrite(repository)));
    for (const Json &label : listAt(node, "labels/nodes"))
        pull.labels << textAt(label, "name");
    pull.updatedAt = timeAt(node, "updatedAt");
    return pull;
}

MergeTerms toTerms(const Json &node, const Json &repository)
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
        if (flagAt(repository, field))
            terms.methods << method;
    }
    return terms;
}

Outcome outcomeOf(const QString &state)
{
    if (state == "SUCCESS")
        return Outcome::Passed;
    if (state == "SKIPPED" || state == "NEUTRAL")
        return Outcome::Skipped;
    const bool pending = state.isEmpty() || QStringList{"PENDING", "EXPECTED", "ACTION_REQUIRED"}.contains(state);
    return pending ? Outcome::Pending : Outcome::Failed;
}

// A check run and a commit status have different names for the same things.
HostedCheck toCheck(const Json &node)
{
    static const QStringList reviewBots{
        "coderabbit",        "coderabbitai", "cursor", "chatgpt-codex-connector", "copilot-pull-request-reviewer",
        "gemini-code-assist"};
    const auto either = [&](const char *run, const char *status) { return textAt(node, run) + textAt(node, status); };
    const QString state = either("conclusion", "state");
    return {.name = either("name", "context"),
            .outcome = outcomeOf(state),
            .required = flagAt(node, "isRequired"),
            .needsApproval = state == "ACTION_REQUIRED" || textAt(node, "status") == "WAITING",
            .reviewBot = reviewBots.contains(either("checkSuite/app/slug", "context"), Qt::CaseInsensitive),
            .url = either("detailsUrl", "targetUrl"),
            .summary = either("title", "description")};
}

class Reading {
public:
    Reading(GitHubClient &client, const Target &target, bool withComments)
        : m_client(client), m_target(target), m_variables(client.names())
    {
        m_variables.update({{"number", target.number},
                            {"comments", withComments},
                            {"reviews", withComments},
                            {"threads", withComments},
                            {"checks", true}});
    }

    Result<Snapshot> toEnd()
    {
        for (int page = 0; !unfinished().isEmpty(); ++page) {
            const Result<> read =
                page < maxPages ? readPage(page == 0) : fail(Tr::tr("It has more than %1 pages.").arg(maxPages));
            if (!read && (page == 0 || read.error().kind != Halt::Kind::Failed))
                return Halted(read.error());
            if (!read) {
                m_snapshot.gaps << unfinished().join(", ") + ": " + read.error().cause;
                break;
            }
        }
        for (const auto &[startedAt, check] : std::as_const(m_checks))
            m_snapshot.checks << check;
        // GitHub lists a required check only once it has reported.
        for (const QString &name : std::as_const(m_required)) {
            if (std::ranges::count(m_snapshot.checks, name, &HostedCheck::name) == 0)
                m_snapshot.checks.append({.name = name, .required = true});
        }
        return m_snapshot;
    }

private:
    QStringList unfinished() const
    {
        QStringList surfaces{"comments", "reviews", "threads", "checks"};
        surfaces.removeIf([&](const QString &surface) { return !flagAt(m_variables, surface.toStdString()); });
        return surfaces;
    }

    Result<> readPage(bool first)
    {
        const Json reply = TRY(m_client.query(resourceText("github/pull.graphql"), m_variables));
        const Json &repository = at(reply, "data/repository");
        const Json &node = at(repository, "pullRequest");
        bool surfaceFailed = false;
        for (const Json &error : listAt(reply, "errors")) {
            const Json &path = listAt(error, "path");
            const auto within = [&](const char *field) { return std::ranges::find(path, Json(field)) != path.end(); };
            m_snapshot.checksReadable &= !within("commits");
            surfaceFailed |= !within("commits") && !within("refUpdateRule") && !within("rules");
        }
        // An error in a field that can't be null takes the whole pull request with it.
        if (!m_snapshot.checksReadable && std::exchange(m_variables["checks"], false) == true && !node.is_object())
            return readPage(first);
        if (!node.is_object())
            return first ? notFound(m_target, reply) : fail(errorsIn(reply));
        if (surfaceFailed)
            m_snapshot.gaps << errorsIn(reply);
        if (first) {
            m_snapshot.pull = toPull(node, repository);
            m_snapshot.merge = toTerms(node, repository);
            m_required = textsAt(node, "baseRef/refUpdateRule/requiredStatusCheckContexts");
            for (const Json &rule : listAt(node, "baseRef/rules/nodes")) {
                for (const Json &check : listAt(rule, "parameters/requiredStatusChecks"))
                    m_required << textAt(check, "context");
            }
        }
        for (const Json &comment : take("comments", node))
            add(comment, {.surface = Surface::Conversation});
        for (const Json &review : take("reviews", node))
            add(review, {.surface = Surface::Review});
        for (const Json &thread : take("threads", node))
            TRY(addThread(thread));
        if (flagAt(m_variables, "checks"))
            addChecks(listAt(node, "commits/nodes"));
        return {};
    }

    const Json &take(const std::string &surface, const Json &parent)
    {
        const Json &connection = at(parent, surface);
        m_variables[surface] = flagAt(connection, "pageInfo/hasNextPage");
        m_variables[surface + "After"] = at(connection, "pageInfo/endCursor");
        return listAt(connection, "nodes");
    }

    void add(const Json &node, Candidate comment)
    {
        comment.body = textAt(node, "body");
        // Anyone can copy the marker, so it counts only on this user's own posts.
        const bool ours = flagAt(node, "viewerDidAuthor") && comment.body.startsWith("<!-- pr-steward");
        const bool pending = textAt(node, "state") == "PENDING";
        m_snapshot.pendingReview |= pending && flagAt(node, "viewerDidAuthor");
        if (ours && !pending)
            m_snapshot.ownPosts.append({textAt(node, "id"), comment.thread, comment.body});
        if (ours || pending || comment.body.trimmed().isEmpty())
            return;
        const QString login = textAt(node, "author/login");
        const bool ghost = login.isEmpty() || login == "ghost";
        const bool bot = textAt(node, "author/__typename") == "Bot";
        comment.author = ghost ? "ghost" : login;
        comment.authorKind = bot ? AuthorKind::Bot : AuthorKind::Human;
        if (ghost)
            comment.authorKind = AuthorKind::Ghost;
        comment.source = textAt(node, "id");
        comment.url = textAt(node, "url");
        m_snapshot.comments << comment;
    }

    Result<> addThread(const Json &thread)
    {
        const int line = countAt(thread, at(thread, "line").is_null() ? "originalLine" : "line");
        Candidate comment{.surface = Surface::Thread,
                          .path = textAt(thread, "path"),
                          .line = textAt(thread, "subjectType") == "FILE" ? 0 : line,
                          .thread = textAt(thread, "id"),
                          .resolved = flagAt(thread, "isResolved"),
                          .outdated = flagAt(thread, "isOutdated")};
        Json page = at(thread, "comments");
        for (int pages = 0; pages < maxPages; ++pages) {
            for (const Json &node : listAt(page, "nodes")) {
                add(node, comment);
                if (comment.replyTo.isEmpty())
                    comment.replyTo = firstPart(textAt(node, "body"), 300);
            }
            if (!flagAt(page, "pageInfo/hasNextPage"))
                return {};
            const Json reply =
                TRY(m_client.query(resourceText("github/replies.graphql"),
                                   {{"thread", at(thread, "id")}, {"after", at(page, "pageInfo/endCursor")}}));
            page = at(reply, "data/node/comments");
            if (!page.is_object() || reply.contains("errors"))
                return fail(errorsIn(reply));
        }
        return fail(Tr::tr("It has more than %1 pages.").arg(maxPages));
    }

    void addChecks(const Json &commits)
    {
        const Json commit = commits.empty() ? Json() : at(commits[0], "commit");
        for (const Json &node : take("checks", at(commit, "statusCheckRollup"))) {
            const HostedCheck check = toCheck(node);
            const QString key = check.name + '\n' + textAt(node, "checkSuite/workflowRun/workflow/name") + '\n' +
                                textAt(node, "checkSuite/workflowRun/event");
            // Of a check's reruns the newest counts, and one that has not started is the newest.
            const QString startedAt = at(node, "startedAt").is_string() ? textAt(node, "startedAt") : "queued";
            if (m_checks.value(key).first <= startedAt)
                m_checks[key] = {startedAt, check};
        }
        // A fork's workflow that waits for approval has no check yet.
        for (const Json &suite : listAt(commit, "checkSuites/nodes")) {
            const QString name = textAt(suite, "workflowRun/workflow/name");
            if (textAt(suite, "conclusion") == "ACTION_REQUIRED" && !name.isEmpty())
                m_checks[name] = {{}, {.name = name, .needsApproval = true}};
        }
        // Checks of another commit must never pass for the head's.
        if (textAt(commit, "oid") != m_snapshot.pull.reportedHead) {
            m_snapshot.pull.reportedHead.clear();
            m_variables["checks"] = false;
            m_checks.clear();
        }
    }

    GitHubClient &m_client;
    const Target &m_target;
    Json m_variables;
    Snapshot m_snapshot;
    QStringList m_required;
    QMap<QString, std::pair<QString, HostedCheck>> m_checks;
};

} // namespace

Halted notFound(const Target &target, const Json &reply, const std::string &field)
{
    return fail(
        Tr::tr("%1 can't be read: %2").arg(target.number ? target.name() : target.repository, errorsIn(reply, field)),
        Tr::tr("Check the link, and that your token has access to that repository."));
}

Result<Snapshot> readPullRequest(GitHubClient &client, const Target &target, bool withComments)
{
    return Reading(client, target, withComments).toEnd();
}

QList<Result<QList<ListedPull>>> listPullRequests(GitHubClient &client, const QList<Target> &repositories)
{
    QList<Result<QList<ListedPull>>> lists(repositories.size());
    QMap<int, Json> cursors; // of those that have more
    for (int i = 0; i < repositories.size(); ++i)
        cursors[i] = nullptr;
    for (int page = 0; !cursors.isEmpty() && page < maxPages; ++page) {
        QString fields;
        for (const auto &[i, after] : cursors.asKeyValueRange()) {
            const auto literal = [&i = i, &repositories](int part) {
                return QString(toBytes(repositories[i].repository.section('/', part, part)));
            };
            fields +=
                QString("r%1: repository(owner: %2, name: %3) { pullRequests(states: OPEN, first: $size, after: %4, "
                        "orderBy: {field: CREATED_AT, direction: DESC}) { ...Listing } }\n")
                    .arg(QString::number(i), literal(0), literal(1), QString(toBytes(after)));
        }
        const Result<Json> reply = client.query(
            "query List($size: Int!) {\n" + fields + "}\n" + resourceText("github/listing.graphql"), Json::object());
        for (const int i : std::exchange(cursors, {}).keys()) {
            const Target &repository = repositories[i];
            const std::string alias = 'r' + std::to_string(i);
            if (!reply) {
                lists[i] = Halted(reply.error());
                continue;
            }
            const Json &connection = at(*reply, "data/" + alias + "/pullRequests");
            if (!connection.is_object()) {
                lists[i] = notFound(repository, *reply, alias);
                continue;
            }
            for (const Json &node : listAt(connection, "nodes"))
                lists[i]->append({{repository.origin, repository.repository, countAt(node, "number")},
                                  toPull(node, {}),
                                  flagAt(node, "isDraft"),
                                  timeAt(node, "createdAt")});
            if (flagAt(connection, "pageInfo/hasNextPage"))
                cursors[i] = at(connection, "pageInfo/endCursor");
        }
    }
    return lists;
}

} // namespace steward
