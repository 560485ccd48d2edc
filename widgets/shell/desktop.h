#pragma once

#include <QDBusVariant>
#include <QHash>
#include <QObject>

namespace steward {

// The desktop's colour scheme and notifications, over D-Bus. Without a session bus it does nothing.
class Desktop : public QObject {
    Q_OBJECT

public:
    Desktop();

    bool isDark() const { return m_dark; }
    // Servers may read markup in `words`, so others' text goes in `title`.
    void notify(const QString &key, const QString &title, const QString &words);

signals:
    void schemeChanged();
    void notificationClicked(const QString &key);

private slots:
    void takeSetting(const QString &group, const QString &name, const QDBusVariant &value);
    void takeAction(uint notification);

private:
    bool m_dark;
    QHash<uint, QString> m_notified;
};

} // namespace steward
