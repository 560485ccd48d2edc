#include "process/process.h"

#include "domain/text.h"

#include <QElapsedTimer>
#include <QProcess>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace steward {
namespace {

constexpr qsizetype maxKept = 16'000'000;

void keepTail(QByteArray &kept, const QByteArray &more)
{
    kept += more;
    if (kept.size() > maxKept)
        kept = kept.right(maxKept / 2);
}

} // namespace

QString Finished::complaint() const
{
    if (timedOut)
        return Tr::tr("it ran out of time");
    const QString said = QString::fromUtf8(errors.trimmed().isEmpty() ? output : errors).trimmed();
    return said.isEmpty() ? Tr::tr("it ended with code %1").arg(exitCode) : lastPart(said, 600).simplified();
}

void yieldToWindow(int by)
{
    // A batch thread that wakes up waits for its turn.
    const sched_param none{};
    if (sched_getscheduler(0) == SCHED_OTHER)
        sched_setscheduler(0, SCHED_BATCH, &none);
    setpriority(PRIO_PROCESS, id_t(gettid()), by);
}

Result<Finished> execute(const Command &command, const std::stop_token &stop)
{
    if (stop.stop_requested())
        return stopped();
    QElapsedTimer clock;
    clock.start();
    Finished finished;
    bool wanted = true;
    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.setProcessChannelMode(command.mergeErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    QObject::connect(&process, &QProcess::readyReadStandardError,
                     [&] { keepTail(finished.errors, process.readAllStandardError()); });
    QObject::connect(&process, &QProcess::readyReadStandardOutput, [&] {
        const QByteArray more = process.readAllStandardOutput();
        keepTail(finished.output, more);
        if (!command.onLine || !more.contains('\n'))
            return;
        QByteArrayList lines = finished.output.split('\n');
        finished.output = lines.takeLast();
        for (const QByteArray &line : lines)
            wanted = wanted && command.onLine(line);
    });

    process.start(command.program, command.arguments);
    if (!process.waitForStarted(-1))
        return fail(Tr::tr("%1 could not be started: %2.").arg(command.program, process.errorString()),
                    Tr::tr("Install it, then check with “steward doctor”."));
    process.write(command.input);
    process.closeWriteChannel();

    while (process.state() != QProcess::NotRunning && !process.waitForFinished(40)) {
        finished.timedOut = clock.elapsed() > command.timeout.count();
        if (wanted && !finished.timedOut && !stop.stop_requested())
            continue;
        // Git removes its lock files on SIGTERM, and the sandbox takes all it holds down with it.
        process.terminate();
        if (!process.waitForFinished(2000)) {
            process.kill();
            process.waitForFinished(-1);
        }
    }
    if (stop.stop_requested())
        return stopped();
    if (command.onLine && wanted && !finished.output.isEmpty())
        command.onLine(std::exchange(finished.output, {}));
    if (process.exitStatus() == QProcess::NormalExit && !finished.timedOut)
        finished.exitCode = process.exitCode();
    finished.ms = clock.elapsed();
    return finished;
}

} // namespace steward
