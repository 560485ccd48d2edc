#include "engine/engine.h"

#include "engine/driver.h"
#include "engine/follower.h"
#include "storage/settings.h"

#include <QTimer>

namespace steward {
namespace {

bool goesOnByItself(const Run &run)
{
    return run.active() ? run.wait != Wait::Answer : run.automatic && run.interrupted;
}

} // namespace

Engine::Engine(Paths paths) : m_paths(std::move(paths))
{
    m_workers.setMaxThreadCount(Settings().parallelRuns);
    m_errands.setMaxThreadCount(8); // they wait for the network more than they compute
    m_follower = new Follower(m_paths, [this](const Result<Run> &run) {
        QMetaObject::invokeMethod(this, [=, this] { run ? follow(*run) : emit refused(run.error()); });
    });
    m_follower->moveToThread(&m_followerThread);
    connect(&m_followerThread, &QThread::finished, m_follower, &QObject::deleteLater);
    m_followerThread.start();
    QMetaObject::invokeMethod(m_follower, &Follower::start);
}

Engine::~Engine()
{
    interrupt();
    m_errands.waitForDone();
    m_workers.waitForDone();
    m_followerThread.quit();
    m_followerThread.wait();
}

void Engine::follow(const Run &run)
{
    if (run.stopRequested && m_driven.contains(run.id))
        m_driven[run.id].request_stop();
    emit runChanged(run);
    if (m_parked.contains(run.id) && !goesOnByItself(run))
        finish(run); // another process took it up, or cancelled it
    else if (m_followsAll && run.state != State::Running && goesOnByItself(run) && !m_driven.contains(run.id))
        wakeLater(run);
}

void Engine::followAll()
{
    m_followsAll = true;
    QMetaObject::invokeMethod(m_follower, &Follower::reportNewestRuns);
}

void Engine::run(const Target &target, const RunOptions &options)
{
    submit([=, this] { return claimRun(m_paths, target, options); });
}

void Engine::answer(const Answer &answer)
{
    submit([=, this] { return claimAnswer(m_paths, answer); });
}

void Engine::overrule(const QString &runId, const QString &findingId, Verdict verdict, const QString &reason)
{
    submit([=, this] { return claimOverrule(m_paths, runId, findingId, verdict, reason); });
}

void Engine::sendBack(const QString &runId, const QString &note)
{
    submit([=, this] { return claimSendBack(m_paths, runId, note); });
}

void Engine::cancel(const QString &runId)
{
    submit([=, this] { return claimCancel(m_paths, runId); });
}

void Engine::interrupt()
{
    m_closing.request_stop();
    for (std::stop_source &source : m_driven)
        source.request_stop();
    for (const QString &id : m_parked.keys())
        submit([=, this] { return claimParked(m_paths, id).map([](const Claim &claim) { return Claim{claim.run}; }); });
}

void Engine::submit(const std::function<Result<Claim>()> &claim)
{
    inBackground(this, claim, [this](const Result<Claim> &made) {
        if (made)
            emit claimed(made->run);
        if (made && made->ownership)
            start(*made);
        else
            finish(made.map([](const Claim &idle) { return idle.run; }));
    });
}

void Engine::start(const Claim &claim)
{
    const Run &run = claim.run;
    m_parked.remove(run.id);
    std::stop_source &source = m_driven[run.id] = {};
    if (m_closing.stop_requested())
        source.request_stop();
    emit queued(run, true);

    // Whoever comes first drives: a worker, or an errand when the run is stopped while still in the queue.
    auto turn = std::make_shared<std::atomic_flag>();
    const auto work = [this, run, turn, stop = source.get_token(),
                       ownership = std::make_shared<Ownership>(std::move(*claim.ownership))] {
        if (turn->test_and_set())
            return;
        QMetaObject::invokeMethod(this, [=, this] { emit queued(run, false); });
        const Result<Run> driven = drive(m_paths, run.id, stop);
        *ownership = {};
        // Through the follower's thread, so that the run's last changes are reported first.
        QMetaObject::invokeMethod(m_follower, [=, this] {
            m_follower->poll();
            QMetaObject::invokeMethod(this, [=, this] {
                if (m_driven.value(run.id).get_token() == stop)
                    m_driven.remove(run.id);
                finish(driven);
            });
        });
    };
    const auto onStop = std::make_shared<std::stop_callback<std::function<void()>>>(
        source.get_token(), [this, work] { m_errands.start(work); });
    m_workers.start([work, onStop] {
        yieldToWindow(10);
        work();
    });
}

void Engine::finish(const Result<Run> &run)
{
    if (!run) {
        emit refused(run.error());
    } else if (goesOnByItself(*run) && !m_closing.stop_requested()) {
        wakeLater(*run);
    } else {
        m_parked.remove(run->id);
        emit settled(*run);
    }
}

void Engine::wakeLater(const Run &run)
{
    // At least once a minute, since a timer stands still while the machine sleeps. One that is running is another
    // process's.
    const qint64 wait = std::clamp<qint64>(run.waitUntil - now(), run.state == State::Running ? 5000 : 200, 60'000);
    if (m_parked.contains(run.id) && m_parked[run.id] == run.waitUntil)
        return;
    m_parked[run.id] = run.waitUntil;
    QTimer::singleShot(int(wait), Qt::PreciseTimer, this, [this, id = run.id, until = run.waitUntil] {
        if (m_parked.value(id, -1) == until && m_parked.remove(id))
            submit([=, this] { return claimParked(m_paths, id); });
    });
}

} // namespace steward
