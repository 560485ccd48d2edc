#pragma once

#include "engine/claims.h"
#include "process/process.h"

#include <QPointer>
#include <QSet>
#include <QThread>
#include <QThreadPool>

#include <stop_token>

namespace steward {

class Follower;

// The one way in, for the window and the command line. Calls return at once; the work happens on
// worker threads, and what comes of it arrives as signals.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(Paths paths = Paths::standard());
    ~Engine() override;
    Q_DISABLE_COPY_MOVE(Engine)

    const Paths &paths() const { return m_paths; }

    // Reports every target's newest run, and takes up those that go on by themselves.
    void followAll();
    void setParallelRuns(int count) { m_workers.setMaxThreadCount(count); }

    void run(const Target &target, const RunOptions &options = {});
    void answer(const Answer &answer);
    void overrule(const QString &runId, const QString &findingId, Verdict verdict, const QString &reason);
    void sendBack(const QString &runId, const QString &note);
    void cancel(const QString &runId);
    // Stops all work so that it can be resumed.
    void interrupt();

    // Runs blocking `work` on a worker, then `then` with its result here, unless `receiver` is gone.
    template <class Work, class Then> void inBackground(QObject *receiver, const Work &work, const Then &then)
    {
        m_errands.start([=, this, alive = QPointer(receiver)] {
            yieldToWindow();
            QMetaObject::invokeMethod(this, [=, result = work()] {
                if (alive)
                    then(result);
            });
        });
    }
    std::stop_token closing() const { return m_closing.get_token(); }

signals:
    void runChanged(const steward::Run &run);
    // The run that a request turned out to be about.
    void claimed(const steward::Run &run);
    // It waits for a free worker until `queued` turns false.
    void queued(const steward::Run &run, bool queued);
    // It ended, or needs a person.
    void settled(const steward::Run &run);
    void refused(const steward::Halt &halt);

private:
    void follow(const Run &run);
    void submit(const std::function<Result<Claim>()> &claim);
    void start(const Claim &claim);
    void finish(const Result<Run> &run);
    void wakeLater(const Run &run);

    Paths m_paths;
    QThreadPool m_errands;
    QThreadPool m_workers;
    QThread m_followerThread;
    Follower *m_follower;
    QHash<QString, std::stop_source> m_driven;
    QHash<QString, qint64> m_parked; // until when
    std::stop_source m_closing;
    bool m_followsAll = false;
};

} // namespace steward
