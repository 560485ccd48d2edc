#include "support/daemon.h"

#include "support/world.h"

#include <QTcpSocket>

namespace steward {

HttpReply exchange(int port, const QByteArray &request)
{
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", quint16(port));
    socket.write(request);
    socket.waitForDisconnected();
    const QByteArray reply = socket.readAll();
    const qsizetype split = reply.indexOf("\r\n\r\n");
    return {reply.mid(9, 3).toInt(), reply.left(split), parseJson(reply.mid(split))};
}

QByteArray httpPost(const QByteArray &path, const QByteArray &body, const QByteArrayList &headers)
{
    const QByteArrayList lines{"POST " + path + " HTTP/1.0", "Host: test", "Content-Type: application/json",
                               "Content-Length: " + QByteArray::number(body.size())};
    return (lines + headers).join("\r\n") + "\r\n\r\n" + body;
}

Daemon::Daemon(const QStringList &arguments, const QStringList &launcher)
{
    Command command = World::command(arguments);
    command.environment.insert("STEWARD_WEBHOOK_SECRET", secret);
    const QStringList line = launcher + QStringList{command.program} + command.arguments;
    m_process.setProcessEnvironment(command.environment);
    m_process.start(line.first(), line.mid(1));
    m_process.waitForReadyRead();
    port = countAt(parseJson(m_process.readAll()), "port");
}

Daemon::~Daemon()
{
    m_process.terminate();
    const bool ended = m_process.waitForFinished();
    const QByteArray log = m_process.readAllStandardError();
    if (!ended || log.contains("Sanitizer") || log.contains("runtime error:"))
        QTest::qFail("It did not end cleanly: " + log, __FILE__, __LINE__);
    else if (QTest::currentTestFailed())
        qWarning("%s", log.constData());
}

HttpReply Daemon::deliver(const QString &key, const QString &url) const
{
    const Json body{{"idempotency_key", key}, {"metadata", {{"pull_request_url", url}}}};
    return exchange(port, httpPost("/webhook", toBytes(body), {QByteArray("Authorization: Bearer ") + secret}));
}

} // namespace steward
