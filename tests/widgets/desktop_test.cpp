#include "support/steps.h"
#include "widgets/cockpit.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>

using namespace steward;

// Over a real session bus of the test's own.
class DesktopTest : public WorldTest {
    Q_OBJECT

    struct Services : QDBusVirtualObject {
        QString introspect(const QString & /*path*/) const override { return {}; }
        bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
        {
            if (message.member() == "Read")
                return bus.send(
                    message.createReply(QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
            notified = message.arguments().value(3) == "Add discounts" &&
                       message.arguments().value(4) == "acme/shop #1: Nothing blocks this merge";
            return bus.send(message.createReply(7U));
        }

        std::atomic<bool> notified = false;
    };

private slots:
    void followsTheColourSchemeAndOpensWhatWasNotified()
    {
        QProcess daemon;
        world->write("bus.conf", "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>"
                                 "<allow send_destination='*' eavesdrop='true'/><allow eavesdrop='true'/><allow "
                                 "own='*'/></policy></busconfig>");
        daemon.start("dbus-daemon", {"--config-file", world->path("bus.conf"), "--print-address"});
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        Services services;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "services");
        QVERIFY(bus.registerVirtualObject("/org", &services, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.Notifications") &&
                bus.registerService("org.freedesktop.portal.Desktop"));

        Cockpit cockpit;
        QTRY_VERIFY(colours().page.lightness() < 64);
        bus.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
                                            "SettingChanged")
                 << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
        QTRY_VERIFY(colours().page.lightness() > 192);

        QWidget elsewhere;
        elsewhere.show();
        QVERIFY(QTest::qWaitForWindowActive(&elsewhere));
        QVERIFY_STATE(world->run(), "ready");
        QTRY_VERIFY(services.notified);
        bus.send(QDBusMessage::createSignal("/org/freedesktop/Notifications", "org.freedesktop.Notifications",
                                            "ActionInvoked")
                 << 7U << "default");
        cockpit.waitFor("Nothing blocks this merge");
        daemon.terminate();
        daemon.waitForFinished();
    }
};

STEWARD_SUITE(DesktopTest)
#include "desktop_test.moc"
