#include "domain/target.h"

#include "domain/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace steward {
namespace {

bool isLoopback(const QString &host)
{
    static const QRegularExpression loopback(R"(^(localhost|::1|127(\.\d{1,3}){3})$)");
    return loopback.match(host).hasMatch();
}

// Every spelling becomes a URL.
QUrl toUrl(QString text, const QString &defaultHost)
{
    static const QRegularExpression shorthand(R"(^([\w-]+/[\w.-]+)(?:#(\d+))?$)");
    static const QRegularExpression ssh(R"(^(?:ssh://)?[\w-]+@([^:/]+)(?::\d+/|[:/]))");
    text = text.trimmed();
    if (const auto match = shorthand.match(text); match.hasMatch())
        text = defaultHost + '/' + match.captured(1) + (match.hasCaptured(2) ? "/pull/" + match.captured(2) : "");
    text.replace(ssh, R"(\1/)");
    if (text.contains("://"))
        return {text};
    QUrl url("https://" + text);
    if (isLoopback(url.host()))
        url.setScheme("http");
    return url;
}

Result<Target> parse(const QString &text, const QString &defaultHost, const Halted &wrong)
{
    static const QRegularExpression path(
        R"(^/([\w-][\w.-]*/(?!\.\.?(?:/|$))[\w.-]+?)(?:\.git)?(?:/pulls?/([1-9]\d{0,8}))?(?:/.*)?$)");
    QUrl url = toUrl(text, defaultHost);
    const auto match = path.match(url.path());
    if (!url.isValid() || url.host().isEmpty() || !match.hasMatch())
        return wrong;
    if (url.scheme() != "https" && (url.scheme() != "http" || !isLoopback(url.host())))
        return misuse(Tr::tr("A token is never sent to %1 without HTTPS.").arg(url.host()),
                      Tr::tr("Use an https:// link."));
    if (url.host() == "www.github.com")
        url.setHost("github.com");
    return Target{.origin =
                      url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment),
                  .repository = match.captured(1),
                  .number = match.captured(2).toInt()};
}

} // namespace

QString Target::host() const
{
    return QUrl(origin).authority();
}

QString Target::repositoryKey() const
{
    return isLocal() ? "local" + repository : host() + '/' + repository.toLower();
}

QString Target::key() const
{
    return keyPrefix() + (isLocal() ? branch : QString::number(number));
}

QString Target::repositoryName() const
{
    return isLocal() ? repository.section('/', -1) : repository;
}

QString Target::name() const
{
    return repositoryName() + (isLocal() ? ' ' + branch : " #" + QString::number(number));
}

Result<Target> parsePullRequest(const QString &text, const QString &defaultHost)
{
    const Halted wrong = misuse(Tr::tr("“%1” does not name a pull request.").arg(firstPart(text, 200)),
                                Tr::tr("Use its link, such as https://github.com/OWNER/REPO/pull/7, or OWNER/REPO#7."));
    Target target = TRY(parse(text, defaultHost, wrong));
    if (target.number == 0)
        return wrong;
    return target;
}

Result<Target> parseRepository(const QString &text, const QString &defaultHost)
{
    Target target = TRY(parse(text, defaultHost,
                              misuse(Tr::tr("“%1” does not name a GitHub repository.").arg(firstPart(text, 200)),
                                     Tr::tr("Use its link, or OWNER/REPO."))));
    target.number = 0;
    return target;
}

} // namespace steward
