#include "forge/github_standing.h"

#include "domain/comment_splitter.h"
#include "domain/text.h"
#include "forge/github_reader.h"

namespace steward {
namespace {

QStringList botsDoneWith(const Json &node, const QString &head)
{
    QStringList bots;
    const auto isBot = [](const Json &post) { return textAt(post, "author/__typename") == "Bot"; };
    for (const Json &review : listAt(node, "reviews/nodes")) {
        if (const QString bot = botName(textAt(review, "author/login"));
            isBot(review) && textAt(review, "commit/oid") == head && !isNotice(bot, textAt(review, "body")))
            bots << bot;
    }
    // A bot that finds nothing may only comment, react or end its check.
    for (const Json &commit : listAt(node, "commits/nodes")) {
        const qint64 since = timeAt(commit, "commit/committedDate");
        for (const Json &comment : listAt(node, "comments/nodes")) {
            const QString bot = botName(textAt(comment, "author/login"));
            const QString body = textAt(comment, "body");
            if (isBot(comment) && timeAt(comment, "createdAt") >= since && !isNotice(bot, body) &&
                !isStatusPost(bot, body))
                bots << bot;
        }
        for (const Json &reaction : listAt(node, "reactions/nodes")) {
            if (const QString login = textAt(reaction, "user/login");
                login.endsWith("[bot]") && timeAt(reaction, "createdAt") >= since)
                bots << botName(login);
        }
        for (const Json &suite : listAt(commit, "commit/checkSuites/nodes")) {
            if (textAt(suite, "status") == "COMPLETED" && textAt(commit, "commit/oid") == head)
                bots << botName(textAt(suite, "app/slug"));
        }
    }
    return bots;
}

} // namespace

QString botName(const QString &login)
{
    static const QHash<QString, QString> spoken{{"codex", "chatgpt-codex-connector"},
                                                {"coderabbit", "coderabbitai"},
                                                {"bugbot", "cursor"},
                                                {"copilot", "copilot-pull-request-reviewer"},
                                                {"gemini", "gemini-code-assist"}};
    const QString name = login.toLower().remove("[bot]").remove('@');
    return spoken.value(name, name);
}

Result<Standing> readStanding(GitHubClient &client, const Target &target)
{
    Json variables = client.names();
    variables["number"] = target.number;
    const Json reply = TRY(client.query(resourceText("github/standing.graphql"), variables));
    const Json &node = at(reply, "data/repository/pullRequest");
    if (!node.is_object())
        return notFound(target, reply);
    const QString head = textAt(node, "headRefOid");
    return Standing{textAt(node, "state") == "OPEN",
                    flagAt(node, "isDraft"),
                    timeAt(node, "createdAt"),
                    head,
                    textAt(node, "author/__typename") == "User" ? textAt(node, "author/login") : QString(),
                    botsDoneWith(node, head)};
}

Result<std::optional<bool>> hasWriteAccess(GitHubClient &client, const QString &login)
{
    if (login.isEmpty())
        return std::nullopt;
    const GitHubClient::Reply reply =
        TRY(client.rest("GET", "/collaborators/" + QUrl::toPercentEncoding(login) + "/permission"));
    if (reply.status >= 500)
        return client.refusal(reply, Tr::tr("Run again when GitHub answers."));
    if (!reply.ok())
        return std::nullopt;
    return QStringList{"admin", "write"}.contains(textAt(parseJson(reply.body), "permission"));
}

} // namespace steward
