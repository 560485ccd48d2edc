#pragma once

#include "domain/json.h"

#include <QProcess>

namespace steward {

struct HttpReply {
    int status = 0;
    QByteArray head;
    Json json;
};

// Sends the bytes to a port on loopback, and reads until the other end closes.
HttpReply exchange(int port, const QByteArray &request);
QByteArray httpPost(const QByteArray &path, const QByteArray &body, const QByteArrayList &headers = {});

// `steward watch` or `steward serve`, from when it is up until this goes.
class Daemon {
public:
    static constexpr const char *secret = "the-test's secret";

    explicit Daemon(const QStringList &arguments, const QStringList &launcher = {});
    ~Daemon();
    Q_DISABLE_COPY_MOVE(Daemon)

    HttpReply deliver(const QString &key, const QString &url) const;
    qint64 processId() const { return m_process.processId(); }
    void kill() { m_process.kill(); }

    int port = 0;

private:
    QProcess m_process;
};

} // namespace steward
