#include "engine/quit_signals.h"
#include "language.h"
#include "widgets/pull/audit_view.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>
#include <QStandardPaths>

using namespace steward;

namespace {

Wanted parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription("PR Steward's window.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("TARGET", "A pull request's link, OWNER/REPO#N, or N inside a clone", "[TARGET]");
    parser.addOptions({{"repo", "A local repository", "PATH", "."},
                       {"branch", "A local branch", "NAME"},
                       {"base", "The local branch's base", "NAME"}});
    parser.process(*qApp);
    return {parser.positionalArguments().value(0), QDir().absoluteFilePath(parser.value("repo")),
            parser.value("branch"), parser.value("base")};
}

bool handOver(const QString &address, const Wanted &wanted)
{
    QLocalSocket socket;
    for (int tries = 0; tries < 50 && socket.state() != QLocalSocket::ConnectedState; ++tries) {
        QThread::msleep(tries == 0 ? 0 : 100); // the other one may still be starting
        socket.connectToServer(address);
    }
    socket.write(QStringList{wanted.link, wanted.folder, wanted.branch, wanted.base}.join(QChar()).toUtf8());
    return socket.waitForBytesWritten();
}

void takeOver(QLocalServer &server, MainWindow &window)
{
    QLocalSocket *socket = server.nextPendingConnection();
    QObject::connect(socket, &QLocalSocket::disconnected, &window, [socket, &window] {
        const QStringList parts = QString::fromUtf8(socket->readAll()).split(QChar());
        window.open({parts.value(0), parts.value(1), parts.value(2), parts.value(3)});
        socket->deleteLater();
    });
}

} // namespace

int main(int count, char **arguments)
{
    AuditView::prepare();
    const QApplication application(count, arguments);
    QApplication::setApplicationVersion(STEWARD_VERSION);
    QApplication::setDesktopFileName("org.pr_steward.Cockpit");
    const Wanted wanted = parseArguments();
    const Paths paths = Paths::standard();

    // One window for each journal. A second start passes its target to the first.
    const QString address = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/pr-steward-" +
                            digest(paths.data).left(12);
    QLockFile first(address + ".lock");
    first.setStaleLockTime(0);
    if (!first.tryLock() && handOver(address, wanted))
        return 0;

    const Settings settings = loadSettings(paths).value_or(Settings());
    installLanguage(settings.language);
    Engine engine(paths);
    MainWindow window(engine, settings.theme);
    QLocalServer server;
    QLocalServer::removeServer(address);
    server.listen(address);
    QObject::connect(&server, &QLocalServer::newConnection, &window, [&] { takeOver(server, window); });
    onQuitSignal(&window, [&] { window.close(); });
    window.show();
    window.open(wanted);
    return QApplication::exec();
}
