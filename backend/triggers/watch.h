#pragma once

#include "engine/engine.h"
#include "storage/settings.h"

#include <QTimer>

namespace steward {

class Patrol;

// Lists the repositories in the settings now and then, and patrols them.
class Watch : public QObject {
    Q_OBJECT

public:
    struct Options {
        bool onlyWatched = false;
        int intervalSeconds = 120;
        std::optional<double> delayMinutes; // in place of the setting
        QList<Target> others; // listed too, so that their labels stay true
    };

    Watch(Engine &engine, Options options);

    void refresh();
    bool isBusy() const { return m_pending > 0; }

signals:
    void settingsRead(const steward::Settings &settings);
    // `time` is when it was asked for.
    void listed(const steward::Target &repository, const QList<steward::ListedPull> &pulls, qint64 time);
    // With no repository if it is about the settings.
    void failed(const steward::Target &repository, const steward::Halt &halt);
    void busyChanged();

private:
    void list(const QList<Target> &batch);
    void patrol(const Target &repository, const QList<ListedPull> &pulls);
    void tendRules(const Target &repository);
    void count(int pending);

    Engine &m_engine;
    Options m_options;
    Settings m_settings;
    QTimer m_clock;
    int m_pending = 0;
    QHash<QString, qint64> m_limitedUntil; // by host
    QHash<QString, std::shared_ptr<Patrol>> m_patrols; // by repository; null while it is out
    bool m_tendingRules = false;
    QHash<QString, qint64> m_rulesTriedAt;
};

} // namespace steward
