#include "widgets/shell/desktop.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QPalette>

namespace steward {
namespace {

constexpr const char *notifications = "org.freedesktop.Notifications";
constexpr const char *portalSettings = "org.freedesktop.portal.Settings";
constexpr const char *appearance = "org.freedesktop.appearance";

void call(QDBusMessage message, const QVariantList &arguments, QObject *receiver,
          const std::function<void(const QVariant &)> &then)
{
    message.setArguments(arguments);
    auto *pending = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(message), receiver);
    QObject::connect(pending, &QDBusPendingCallWatcher::finished, receiver, [=] {
        if (!pending->isError())
            then(pending->reply().arguments().value(0));
        pending->deleteLater();
    });
}

} // namespace

Desktop::Desktop() : m_dark(QApplication::palette().color(QPalette::Window).lightness() < 128)
{
    // Connecting can take a moment, so the window goes first.
    QMetaObject::invokeMethod(
        this,
        [this] {
            qRegisterMetaType<QDBusVariant>(); // or the slot is not found
            QDBusConnection bus = QDBusConnection::sessionBus();
            bus.connect({}, {}, portalSettings, "SettingChanged", this,
                        SLOT(takeSetting(QString, QString, QDBusVariant)));
            bus.connect({}, {}, notifications, "ActionInvoked", this, SLOT(takeAction(uint)));
            call(QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                portalSettings, "Read"),
                 {appearance, "color-scheme"}, this, [this](const QVariant &value) {
                     takeSetting(appearance, "color-scheme",
                                 value.value<QDBusVariant>().variant().value<QDBusVariant>());
                 });
        },
        Qt::QueuedConnection);
}

void Desktop::takeSetting(const QString &group, const QString &name, const QDBusVariant &value)
{
    const bool dark = value.variant().toUInt() == 1;
    if (group == appearance && name == "color-scheme" && std::exchange(m_dark, dark) != dark)
        emit schemeChanged();
}

void Desktop::notify(const QString &key, const QString &title, const QString &words)
{
    call(QDBusMessage::createMethodCall(notifications, "/org/freedesktop/Notifications", notifications, "Notify"),
         {"PR Steward", m_notified.key(key), "", title, words.toHtmlEscaped(), QStringList{"default", tr("Open")},
          QVariantMap(), -1},
         this, [=, this](const QVariant &id) { m_notified[id.toUInt()] = key; });
}

void Desktop::takeAction(uint notification)
{
    if (m_notified.contains(notification))
        emit notificationClicked(m_notified.take(notification));
}

} // namespace steward
