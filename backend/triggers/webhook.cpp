#include "triggers/webhook.h"

#include "forge/github_client.h"
#include "journal/journal.h"
#include "triggers/scheduling.h"

#include <QMessageAuthenticationCode>

namespace steward {
namespace {

constexpr qsizetype maxKeyLength = 1000;
constexpr qsizetype newKeysPerMinute = 300;

QByteArray signatureOf(const QByteArray &message, const QByteArray &secret)
{
    return QMessageAuthenticationCode::hash(message, secret, QCryptographicHash::Sha256).toHex();
}

// The caller is a program, so these stay in English.
Webhook::Reply refuse(int status, const QString &why, int retryAfter = 0)
{
    return {status, {{"error", why}}, retryAfter};
}

Webhook::Reply tryLater(const Halt &halt)
{
    const int seconds = int(std::max<qint64>(halt.until - now(), 10'000) / 1000);
    return refuse(halt.kind == Halt::Kind::Parked ? 429 : 503, halt.text(), seconds);
}

} // namespace

Webhook::Webhook(Paths paths, QByteArray secret, QList<Target> allowed, double delayMinutes)
    : m_paths(std::move(paths)), m_secret(std::move(secret)), m_allowed(std::move(allowed)),
      m_delayMinutes(delayMinutes)
{
}

bool Webhook::isAuthentic(const Request &request) const
{
    // Signed once more, so that the time a comparison takes says nothing about the secret.
    const auto same = [&](const QByteArray &given, const QByteArray &right) {
        return signatureOf(given, m_secret) == signatureOf(right, m_secret);
    };
    if (!request.signature.isEmpty())
        return same(request.signature, "sha256=" + signatureOf(request.body, m_secret));
    return request.authorization.left(7).toLower() == "bearer " &&
           same(request.authorization.mid(7).trimmed(), m_secret);
}

Webhook::Reply Webhook::handle(const Request &request)
{
    if (!isAuthentic(request))
        return refuse(401, "The secret or signature is wrong. Use the value of STEWARD_WEBHOOK_SECRET.");
    const Json body = parseJson(request.body);
    if (!body.is_object())
        return refuse(400, "The body is not a JSON object. Send it as application/json.");
    if (!request.signature.isEmpty()) {
        const QStringList starting{"opened", "reopened", "ready_for_review", "synchronize"};
        if (request.event != "pull_request" || !starting.contains(textAt(body, "action")))
            return {200, {{"ignored", true}}};
        // The delivery's id is not signed, so a replay could change it. The signature can't change.
        return deliver("github " + request.signature, textAt(body, "pull_request/html_url"), true);
    }
    const QString key = textAt(body, "idempotency_key");
    if (key.trimmed().isEmpty() || key.size() > maxKeyLength)
        return refuse(400, QString("“idempotency_key” must be a text of 1 to %1 characters.").arg(maxKeyLength));
    return deliver("key " + key, textAt(body, "metadata/pull_request_url"), false);
}

Webhook::Reply Webhook::deliver(const QString &key, const QString &link, bool sentOnce)
{
    const Result<Target> target = parsePullRequest(link, defaultHost());
    if (!target)
        return refuse(400, "“metadata.pull_request_url”: " + target.error().text());
    const auto allowed = std::ranges::find(m_allowed, target->repositoryKey(), &Target::repositoryKey);
    if (allowed == m_allowed.end())
        return refuse(403, target->repository + " is not set up here. Name it with “steward serve --allow”.");

    const auto journal = Journal::open(m_paths);
    Result<QString> run = journal ? runOfKey(**journal, key) : Halted(journal.error());
    const bool known = run && !run->isEmpty();
    if (run && !known) {
        // GitHub does not repeat a delivery that is refused.
        if (const int seconds = sentOnce ? 0 : secondsToWaitFor(key))
            return refuse(429, QString("More than %1 new keys came within a minute.").arg(newKeysPerMinute), seconds);
        run = schedule(m_paths, **journal,
                       {.target = {allowed->origin, allowed->repository, target->number},
                        .delayMinutes = m_delayMinutes,
                        .key = key,
                        .sentOnce = sentOnce});
    }
    if (!run)
        return tryLater(run.error());
    return {known ? 200 : 202, {{"occurrence_id", digest(key)}, {"run_id", *run}}};
}

int Webhook::secondsToWaitFor(const QString &newKey)
{
    const std::scoped_lock lock(m_mutex);
    if (now() - m_minuteBegan >= 60'000 || now() < m_minuteBegan) {
        m_minuteBegan = now();
        m_keysThisMinute.clear();
    }
    if (m_keysThisMinute.size() < newKeysPerMinute)
        m_keysThisMinute << newKey;
    return m_keysThisMinute.contains(newKey) ? 0 : int((m_minuteBegan + 60'000 - now()) / 1000) + 1;
}

} // namespace steward
