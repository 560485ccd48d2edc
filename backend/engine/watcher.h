#pragma once

#include "domain/run.h"
#include "storage/paths.h"

#include <QHash>
#include <QObject>

namespace steward {

class Journal;

// Follows the journal on a thread of its own, so that runs of any process reach the screen the same way.
class Watcher : public QObject {
    Q_OBJECT

public:
    explicit Watcher(Paths paths);
    ~Watcher() override;
    Q_DISABLE_COPY_MOVE(Watcher)

    void start();
    void reportNewestRuns();
    void poll();

signals:
    void runChanged(const steward::Run &run);
    void failed(const steward::Halt &halt);

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    Result<> catchUp();
    Result<> update(const QString &id, qint64 upTo);

    Paths m_paths;
    std::unique_ptr<Journal> m_journal;
    qint64 m_position = 0;
    QHash<QString, Run> m_active; // as of m_position
    bool m_failing = false;
};

} // namespace steward
