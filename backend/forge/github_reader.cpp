#include "forge/github_reader.h"

#include "forge/github_checks.h"
#include "forge/github_terms.h"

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

class Reading {
public:
    Reading(GitHubClient &client, const Target &target, bool withComments)
        : m_client(client), m_target(target), m_variables(client.names())
    {
        m_variables.update({{"number", target.number},
                            {"comments", withComments},
                            {"reviews", withComments},
                            {"threads", withComments},
                            {"checks", true},
                            {"suites", true},
                            {"mergeChecks", true}});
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
        m_snapshot.checks = hostedChecksIn(m_checks);
        return m_snapshot;
    }

private:
    QStringList unfinished() const
    {
        QStringList surfaces{"comments", "reviews", "threads", "checks", "suites", "mergeChecks"};
        surfaces.removeIf([&](const QString &surface) { return !flagAt(m_variables, surface.toStdString()); });
        return surfaces;
    }

    Result<> readPage(bool first)
    {
        const bool withChecks = flagAt(m_variables, "checks") || flagAt(m_variables, "suites");
        m_variables["ofHead"] = withChecks && m_variables.contains("head");
        m_variables["ofLast"] = withChecks && !m_variables.contains("head");
        const Json reply = TRY(m_client.query(resourceText("github/pull.graphql"), m_variables));
        const Json &repository = at(reply, "data/repository");
        const Json &node = at(repository, "pullRequest");
        bool surfaceFailed = false;
        for (const Json &error : listAt(reply, "errors")) {
            const Json &path = listAt(error, "path");
            const auto within = [&](std::initializer_list<Json> fields) {
                return std::ranges::find_first_of(path, fields) != path.end();
            };
            if (within({"app", "workflowRun", "refUpdateRule", "branchProtectionRule", "rules", "stackEntry"}))
                continue; // the rest is good without these
            const bool ofChecks = within({"commits", "object", "potentialMergeCommit"});
            m_snapshot.checksReadable &= !ofChecks;
            surfaceFailed |= !ofChecks;
        }
        // An error in a field that can't be null takes the whole pull request with it.
        if (!m_snapshot.checksReadable && withChecks && !node.is_object()) {
            m_variables.update({{"checks", false}, {"suites", false}, {"mergeChecks", false}});
            return readPage(first);
        }
        if (!node.is_object())
            return first ? notFound(m_target, reply) : fail(errorsIn(reply));
        if (surfaceFailed)
            m_snapshot.gaps << errorsIn(reply);
        if (first) {
            m_snapshot.pull = toPull(node, repository);
            m_snapshot.merge = toMergeTerms(node, repository);
            m_snapshot.push = toPushTerms(node);
            m_checks.required = requiredChecksIn(node);
        }
        for (const Json &comment : take("comments", node))
            add(comment, {.surface = Surface::Conversation});
        for (const Json &review : take("reviews", node))
            addReview(review);
        for (const Json &thread : take("threads", node))
            TRY(addThread(thread));
        const Json &last = listAt(node, "commits/nodes");
        if (withChecks)
            addChecks(last.empty() ? at(repository, "object") : at(last[0], "commit"));
        addTestMerge(at(node, "potentialMergeCommit"));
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
        comment.review = comment.surface == Surface::Review ? comment.source : textAt(node, "pullRequestReview/id");
        comment.url = textAt(node, "url");
        m_snapshot.comments << comment;
    }

    // Reviews come oldest first. A reviewer's requests stand until they approve or are dismissed.
    void addReview(const Json &node)
    {
        add(node, {.surface = Surface::Review});
        const QString state = textAt(node, "state");
        const QString author = at(node, "author/login").is_string() ? textAt(node, "author/login") : "ghost";
        if (state == "COMMENTED" || state == "PENDING")
            return;
        m_snapshot.push.approvers.removeAll(author);
        if (state == "APPROVED")
            m_snapshot.push.approvers << author;
        if (state == "CHANGES_REQUESTED")
            m_snapshot.requests.append(
                {textAt(node, "id"), author, textAt(node, "commit/oid"), textAt(node, "author/__typename") == "Bot"});
        else
            m_snapshot.requests.removeIf([&](const ChangeRequest &request) { return request.author == author; });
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

    void addChecks(const Json &commit)
    {
        if (textAt(commit, "oid") == m_snapshot.pull.reportedHead) {
            std::ranges::copy(take("checks", at(commit, "statusCheckRollup")), std::back_inserter(m_checks.contexts));
            std::ranges::copy(take("suites", commit), std::back_inserter(m_checks.suites));
            return;
        }
        // The last commit is not always the head, and another commit's checks must never pass for the head's.
        const bool askedById = m_variables.contains("head");
        m_checks.contexts.clear();
        m_checks.suites.clear();
        m_variables.update({{"head", m_snapshot.pull.reportedHead},
                            {"checks", !askedById},
                            {"suites", !askedById},
                            {"checksAfter", nullptr},
                            {"suitesAfter", nullptr}});
        if (askedById && m_snapshot.checksReadable)
            m_snapshot.pull.reportedHead.clear();
    }

    void addTestMerge(const Json &commit)
    {
        const Json &contexts = take("mergeChecks", at(commit, "statusCheckRollup"));
        // GitHub makes it anew some time after a push.
        const auto isHead = [&](const Json &parent) { return textAt(parent, "oid") == m_snapshot.pull.reportedHead; };
        if (std::ranges::any_of(listAt(commit, "parents/nodes"), isHead))
            std::ranges::copy(contexts, std::back_inserter(m_checks.onTestMerge));
    }

    GitHubClient &m_client;
    const Target &m_target;
    Json m_variables;
    Snapshot m_snapshot;
    CheckNodes m_checks;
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
                                  timeAt(node, "createdAt"),
                                  textAt(node, "statusCheckRollup/state")});
            if (flagAt(connection, "pageInfo/hasNextPage"))
                cursors[i] = at(connection, "pageInfo/endCursor");
        }
    }
    return lists;
}

} // namespace steward
