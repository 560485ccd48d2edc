#include "engine/follower.h"

#include "engine/lookups.h"
#include "journal/journal.h"
#include "journal/ownership.h"
#include "process/process.h"

namespace steward {

Follower::Follower(Paths paths, std::function<void(const Result<Run> &)> report)
    : m_paths(std::move(paths)), m_report(std::move(report))
{
}

Follower::~Follower() = default;

void Follower::start()
{
    yieldToWindow();
    poll();
    startTimer(100);
}

void Follower::timerEvent(QTimerEvent * /*event*/)
{
    poll();
}

void Follower::poll()
{
    const Result<> done = catchUp();
    if (!done && !m_failing)
        m_report(Halted(done.error()));
    m_failing = !done;
}

void Follower::reportNewestRuns()
{
    for (const QString &id : m_journal ? m_journal->runsOfInterest().value_or(QStringList()) : QStringList()) {
        if (const Result<> done = update(id, m_position); !done)
            m_report(Halted(done.error()));
    }
}

Result<> Follower::update(const QString &id, qint64 upTo)
{
    Run run = m_active.value(id, {.id = id});
    TRY(m_journal->replay(run, m_active.remove(id) ? m_position : 0, upTo));
    if (run.active())
        m_active.insert(id, run);
    if (run.startedAt != 0)
        m_report(run);
    return {};
}

Result<> Follower::catchUp()
{
    if (!m_journal) {
        m_journal = TRY(Journal::open(m_paths));
        m_position = TRY(m_journal->position());
    }
    // Looked at first: a run that was unowned, and still has nothing new after that, died.
    QStringList unowned;
    for (const Run &run : std::as_const(m_active)) {
        if (run.state == State::Running && !Ownership::isTaken(m_paths, run.target))
            unowned << run.id;
    }
    const qint64 position = TRY(m_journal->position());
    const QStringList changed =
        position == m_position ? QStringList() : TRY(m_journal->changedBetween(m_position, position));
    Result<> all;
    for (const QString &id : changed) {
        const Result<> done = update(id, position);
        all = all ? done : all;
    }
    m_position = position;
    for (const QString &id : std::as_const(unowned)) {
        if (!changed.contains(id))
            m_report(asObserved(m_paths, m_active.take(id)));
    }
    return all;
}

} // namespace steward
