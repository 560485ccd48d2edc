#pragma once

#include "domain/run.h"
#include "storage/paths.h"

#include <QHash>
#include <QObject>

namespace steward {

class Journal;

// Follows the journal on a thread of its own, so that runs of any process reach the screen the same way.
class Follower : public QObject {
public:
    // `report` is called on that thread.
    Follower(Paths paths, std::function<void(const Result<Run> &)> report);
    ~Follower() override;
    Q_DISABLE_COPY_MOVE(Follower)

    void start();
    void reportNewestRuns();
    void poll();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    Result<> catchUp();
    Result<> update(const QString &id, qint64 upTo);

    Paths m_paths;
    std::function<void(const Result<Run> &)> m_report;
    std::unique_ptr<Journal> m_journal;
    qint64 m_position = 0;
    QHash<QString, Run> m_active; // as of m_position
    bool m_failing = false;
};

} // namespace steward
