#include "forge/github_client.h"

#include "process/process.h"

#include <QDateTime>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QThread>

namespace steward {
namespace {

constexpr qsizetype maxReplyBytes = 200'000'000;

bool isCloud(const QString &host)
{
    return host == "github.com" || host.endsWith(".ghe.com");
}

// GitHub asks for Retry-After first, then the reset time, then a minute.
Halted waitOutLimit(const GitHubClient::Reply &reply)
{
    qint64 until = now() + 60'000;
    if (reply.headers.contains("retry-after"))
        until = now() + reply.headers["retry-after"].toLongLong() * 1000;
    else if (reply.headers.value("x-ratelimit-remaining") == "0")
        until = reply.headers.value("x-ratelimit-reset").toLongLong() * 1000;
    until = std::clamp(until, now() + 1000, now() + 3'700'000);
    return park(Wait::Quota, Tr::tr("GitHub's rate limit is used up until %1.").arg(clockTime(until)), until);
}

bool hasError(const Json &answer, const char *pattern)
{
    return std::ranges::any_of(listAt(answer, "errors"), [&](const Json &error) {
        // It quotes a name of anyone's choosing.
        return textAt(error, "type") != "NOT_FOUND" &&
               (textAt(error, "type") + ' ' + textAt(error, "message"))
                   .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    });
}

bool isLimited(const GitHubClient::Reply &reply)
{
    return reply.status == 429 ||
           (reply.status == 403 && (reply.headers.contains("retry-after") || reply.body.contains("rate limit") ||
                                    reply.headers.value("x-ratelimit-remaining") == "0"));
}

} // namespace

QString defaultHost()
{
    const QString host = qEnvironmentVariable("GH_HOST").trimmed().toLower();
    return host.isEmpty() ? "github.com" : host;
}

Result<QString> findToken(const Target &target, const Settings &settings)
{
    const QString host = target.host();
    const QStringList variables = isCloud(host) ? QStringList{"GH_TOKEN", "GITHUB_TOKEN"}
                                                : QStringList{"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"};
    const bool named = host == "github.com" || host == defaultHost().section("://", -1).remove('/') ||
                       settings.hosts.contains(host, Qt::CaseInsensitive);
    for (const QString &variable : variables) {
        if (QString token = qEnvironmentVariable(qPrintable(variable)).trimmed(); named && !token.isEmpty())
            return token;
    }
    // With these set, gh would hand their value to any host.
    Command gh{"gh", {"auth", "token", "--hostname", host}};
    for (const char *variable : {"GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"})
        gh.environment.remove(variable);
    gh.timeout = std::chrono::seconds(20);
    if (const auto login = execute(gh); login && login->ok() && !login->text().isEmpty())
        return login->text();
    if (!named)
        return fail(Tr::tr("No token is sent to %1, because you have not named that host.").arg(host),
                    Tr::tr("If it is your GitHub, run “gh auth login --hostname %1” or set GH_HOST.").arg(host));
    return fail(Tr::tr("There is no GitHub token for %1.").arg(host),
                Tr::tr("Run “gh auth login”, or set %1.").arg(variables.first()));
}

GitHubClient::GitHubClient(Target target, QString token, std::stop_token stop)
    : m_target(std::move(target)), m_token(std::move(token)), m_stop(std::move(stop)),
      m_network(std::make_unique<QNetworkAccessManager>())
{
}

GitHubClient::~GitHubClient() = default;

QUrl GitHubClient::address(const QString &path) const
{
    if (isCloud(m_target.host()))
        return {"https://api." + m_target.host() + path};
    return {m_target.origin + (path == "/graphql" ? "/api" : "/api/v3") + path};
}

Result<GitHubClient::Reply> GitHubClient::sendOnce(const QByteArray &method, const QUrl &url, const Json &body,
                                                   bool withToken)
{
    QNetworkRequest request(url);
    // Qt's own redirects would take the token to other hosts, and turn a POST into a GET.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(30'000);
    request.setRawHeader("User-Agent", "pr-steward");
    request.setRawHeader("Accept", "application/vnd.github+json");
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("X-GitHub-Api-Version", "2022-11-28");
    if (withToken)
        request.setRawHeader("Authorization", "Bearer " + m_token.toUtf8());

    const std::unique_ptr<QNetworkReply> pending(
        m_network->sendCustomRequest(request, method, body.is_null() ? QByteArray() : toBytes(body)));
    QEventLoop loop;
    QObject::connect(pending.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(pending.get(), &QNetworkReply::readyRead, &loop, [&] {
        if (pending->bytesAvailable() > maxReplyBytes)
            pending->abort();
    });
    const std::stop_callback abort(m_stop,
                                   [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();
    if (m_stop.stop_requested())
        return stopped();

    Reply reply{pending->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    const bool cutOff = reply.ok() && pending->error() != QNetworkReply::NoError;
    if (reply.status == 0 || cutOff)
        return Halted({.cause = Tr::tr("%1 can't be reached: %2.").arg(url.authority(), pending->errorString()),
                       .next = Tr::tr("Check the network, then try again."),
                       .passing = true});
    reply.body = pending->readAll();
    for (const auto &[name, value] : pending->rawHeaderPairs())
        reply.headers[name.toLower()] = value;
    return reply;
}

Result<GitHubClient::Reply> GitHubClient::send(const QByteArray &method, QUrl url, const Json &body)
{
    const QUrl home = url;
    for (int hop = 0; hop < 5; ++hop) {
        const bool isApi = home.scheme() == url.scheme() && home.authority() == url.authority() &&
                           (isCloud(m_target.host()) || url.path().startsWith("/api/"));
        if (!isApi && (method != "GET" || url.scheme() != home.scheme()))
            break;
        Reply reply = TRY(sendOnce(method, url, body, isApi));
        if (reply.status == 401)
            return fail(Tr::tr("%1 refused the token: it is wrong or has expired.").arg(m_target.host()),
                        Tr::tr("Run “gh auth login”, or set a new token, then try again."));
        if (isLimited(reply))
            return waitOutLimit(reply);
        if (reply.status >= 400 && reply.headers.value("x-github-sso").contains("url="))
            return fail(
                Tr::tr("The organisation's single sign-on has not authorised this token."),
                Tr::tr("Authorise it at %1").arg(QString::fromUtf8(reply.headers["x-github-sso"]).section("url=", 1)));
        if (reply.status / 100 != 3 || !reply.headers.contains("location"))
            return reply;
        url = url.resolved(QUrl::fromEncoded(reply.headers["location"]));
    }
    return fail(Tr::tr("%1 redirects to %2, which is not followed.").arg(m_target.host(), url.authority()),
                Tr::tr("Check the link and any proxy or VPN, then try again."));
}

Result<Json> GitHubClient::query(const QString &text, Json variables)
{
    static const QRegularExpression newer(R"(^.*# newer$)", QRegularExpression::MultilineOption);
    for (int attempt = 1;; ++attempt) {
        variables["size"] = m_pageSize;
        const QString known = m_olderServer ? QString(text).remove(newer) : text;
        const Reply reply = TRY(send("POST", address("/graphql"), {{"query", known}, {"variables", variables}}));
        Result<Json> answer = answerIn(reply);
        if (answer && hasError(*answer, "doesn't exist on type") && !std::exchange(m_olderServer, true))
            continue;
        if (answer || !answer.error().passing || attempt >= 3)
            return answer;
        m_pageSize = std::max(10, m_pageSize / 2);
        QThread::msleep(200UL * attempt);
    }
}

Result<Json> GitHubClient::mutate(const QString &mutation, const Json &input, const QString &fields)
{
    const QString type = mutation.first(1).toUpper() + mutation.sliced(1) + "Input";
    const QString text =
        QString("mutation($input: %1!) { done: %2(input: $input) { %3 } }").arg(type, mutation, fields);
    Json answer =
        TRY(answerIn(TRY(send("POST", address("/graphql"), {{"query", text}, {"variables", {{"input", input}}}}))));
    if (const Json &errors = listAt(answer, "errors"); !errors.empty())
        return fail(firstPart(textAt(errors[0], "message"), 300), Tr::tr("Look at the pull request on GitHub."));
    return answer;
}

Result<Json> GitHubClient::answerIn(const Reply &reply) const
{
    Json answer = parseJson(reply.body);
    if (!reply.ok() || !answer.is_object())
        return refusal(reply, Tr::tr("Check that the link is to a GitHub host, or try again later."));
    // Limits come inside a 200 too, beside partial data.
    if (hasError(answer, "rate.limit|abuse detection"))
        return waitOutLimit(reply);
    if (hasError(answer, "resource.limits|while executing your query|timed? ?out"))
        return Halted({.cause = Tr::tr("%1 gave up on a request as too costly.").arg(m_target.host()),
                       .next = Tr::tr("Run again when GitHub answers."),
                       .passing = true});
    return answer;
}

Json GitHubClient::names() const
{
    return {{"owner", m_target.repository.section('/', 0, 0)}, {"name", m_target.repository.section('/', 1)}};
}

Result<std::unique_ptr<GitHubClient>> openClient(const Target &target, const Settings &settings,
                                                 const std::stop_token &stop)
{
    return std::make_unique<GitHubClient>(target, TRY(findToken(target, settings)), stop);
}

qint64 timeAt(const Json &node, std::string_view path)
{
    return QDateTime::fromString(textAt(node, path), Qt::ISODate).toMSecsSinceEpoch();
}

Result<GitHubClient::Reply> GitHubClient::rest(const QByteArray &method, const QString &path, const Json &body)
{
    return send(method, address("/repos/" + m_target.repository + path), body);
}

Halted GitHubClient::refusal(const Reply &reply, const QString &next) const
{
    const QString message = firstPart(textAt(parseJson(reply.body), "message"), 300);
    return Halted({.cause = Tr::tr("%1 answered %2: %3.")
                                .arg(m_target.host(), QString::number(reply.status),
                                     message.isEmpty() ? Tr::tr("not what its API sends") : message),
                   .next = next,
                   .passing = reply.status >= 500});
}

} // namespace steward
