#pragma once

#include "engine/engine.h"
#include "engine/lookups.h"
#include "models/inbox_model.h"
#include "storage/settings.h"
#include "triggers/watch.h"

namespace steward {

// Keeps the inbox filled: with runs from the engine, and with the repositories' pull requests.
class InboxFeed : public QObject {
    Q_OBJECT

public:
    InboxFeed(Engine &engine, InboxModel &inbox);

    const Settings &settings() const { return m_settings; }
    bool isLoading() const { return m_pending > 0 || m_watch.isBusy(); }
    // Why some repository could not be listed, or nothing.
    QString problem() const;
    qint64 syncedAt() const { return m_syncedAt; }

    void refresh() { m_watch.refresh(); }
    // Each of these takes what a person typed or chose.
    void openPull(const Wanted &wanted);
    void addGitHubRepository(const QString &text);
    void addLocalRepository(const QString &folder);
    void addSample();
    void removeRepository(const Target &repository);
    void setWatched(const Target &repository, bool watched);
    void savePreferences(const Settings &settings);

signals:
    void stateChanged();
    void opened(const QString &key);
    void failed(const steward::Halt &halt);

private:
    void takeSettings(const Settings &settings);
    template <class Work> void changeSettings(const Work &work);

    Engine &m_engine;
    InboxModel &m_inbox;
    Watch m_watch;
    Settings m_settings;
    QMap<QString, QString> m_problems;
    int m_pending = 0;
    qint64 m_syncedAt = 0;
};

} // namespace steward
