#pragma once

#include "domain/json.h"
#include "domain/target.h"
#include "storage/paths.h"

#include <QSet>

#include <mutex>

namespace steward {

// Decides what a delivery starts. Any thread may call it.
class Webhook {
public:
    struct Request {
        QByteArray body;
        QByteArray authorization;
        QByteArray signature; // these two are GitHub's
        QByteArray event;
    };
    struct Reply {
        int status = 0;
        Json body;
        int retryAfter = 0;
    };

    Webhook(Paths paths, QByteArray secret, QList<Target> allowed, double delayMinutes);

    Reply handle(const Request &request);

private:
    bool isAuthentic(const Request &request) const;
    Reply deliver(const QString &key, const QString &link, bool sentOnce);
    int secondsToWaitFor(const QString &newKey);

    // Constant, since even reading a Qt container that is not can copy it.
    const Paths m_paths;
    const QByteArray m_secret;
    const QList<Target> m_allowed;
    const double m_delayMinutes;
    std::mutex m_mutex;
    qint64 m_minuteBegan = 0;
    QSet<QString> m_keysThisMinute;
};

} // namespace steward
