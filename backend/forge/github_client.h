#pragma once

#include "domain/json.h"
#include "storage/settings.h"

#include <QUrl>

#include <stop_token>

class QNetworkAccessManager;

namespace steward {

// GH_HOST, or github.com.
QString defaultHost();
// Refuses a host that the person has not named.
Result<QString> findToken(const Target &target, const Settings &settings);

// Blocking requests to one GitHub host. A rate limit comes back as a parked halt.
class GitHubClient {
public:
    struct Reply {
        int status = 0;
        QByteArray body;
        QHash<QByteArray, QByteArray> headers; // names in lower case

        bool ok() const { return status >= 200 && status < 300; }
    };

    GitHubClient(Target target, QString token, std::stop_token stop);
    ~GitHubClient();
    Q_DISABLE_COPY_MOVE(GitHubClient)

    // The whole reply: `data` may be partial beside `errors`. It sets $size, and halves it when GitHub times out.
    Result<Json> query(const QString &text, Json variables);
    // Sent once, since a request that timed out may still have been carried out. Its result is under `done`.
    Result<Json> mutate(const QString &mutation, const Json &input, const QString &fields = "clientMutationId");
    // `path` is under the repository. A refusal that isn't about login or limits is for the caller to read.
    Result<Reply> rest(const QByteArray &method, const QString &path, const Json &body = {});
    Halted refusal(const Reply &reply, const QString &next) const;
    // $owner and $name.
    Json names() const;

private:
    QUrl address(const QString &path) const;
    Result<Json> answerIn(const Reply &reply) const;
    Result<Reply> send(const QByteArray &method, QUrl url, const Json &body);
    Result<Reply> sendOnce(const QByteArray &method, const QUrl &url, const Json &body, bool withToken);

    Target m_target;
    QString m_token;
    std::stop_token m_stop;
    int m_pageSize = 100;
    bool m_olderServer = false; // it lacks the fields that a query marks as newer
    std::unique_ptr<QNetworkAccessManager> m_network;
};

Result<std::unique_ptr<GitHubClient>> openClient(const Target &target, const Settings &settings,
                                                 const std::stop_token &stop);
qint64 timeAt(const Json &node, std::string_view path);

} // namespace steward
