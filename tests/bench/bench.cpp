#include "bench/bench.h"

#include "process/process.h"
#include "storage/files.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

namespace steward {
namespace {

class PaintWatch : public QObject {
public:
    bool painted = false;
    std::function<bool()> done;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        painted |= event->type() == QEvent::Paint && done();
        return false;
    }
};

double rounded(double value)
{
    return std::round(value * 10) / 10;
}

} // namespace

void Frames::play(int steps, const std::function<void(int)> &step)
{
    for (int i = 0; i < steps; ++i) {
        m_ms.push_back(millisecondsOf([&] {
            step(i);
            QApplication::processEvents();
            QApplication::sendPostedEvents();
        }));
        QThread::msleep(std::max(0, 16 - int(m_ms.back())));
    }
}

Json Frames::report()
{
    std::ranges::sort(m_ms);
    return {{"frames", m_ms.size()},
            {"p99_frame_ms", m_ms.at((m_ms.size() - 1) * 99 / 100)},
            {"worst_frame_ms", m_ms.back()}};
}

void untilPainted(QWidget *widget, const std::function<bool()> &done)
{
    PaintWatch watch;
    watch.done = done;
    widget->installEventFilter(&watch);
    while (!watch.painted)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return rounded(double(clock.nsecsElapsed()) / 1e6);
}

double median(int times, const std::function<double()> &measure)
{
    std::vector<double> values(times);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values.at(times / 2);
}

double ownMemory(const QByteArray &field)
{
    const QByteArray status = readFile("/proc/self/status").value_or(QByteArray());
    return std::round(status.mid(status.indexOf(field)).simplified().split(' ').value(1).toDouble() / 1024);
}

void makeLargeChange(const QString &folder, int files, int lines, int every)
{
    QByteArray stream;
    for (const bool changed : {false, true}) {
        QRandomGenerator random(1);
        stream += changed ? "commit refs/heads/feature\n" : "commit refs/heads/main\n";
        stream += "committer Bench <bench@localhost> 0 +0000\ndata 12\nLarge change\n";
        stream += changed ? "from refs/heads/main\n" : "";
        for (int file = 0; file < files; ++file) {
            QByteArray text;
            for (int line = 0; line < lines; ++line) {
                const QByteArray number =
                    QByteArray::number(random.bounded(1'000'000) + int(random.bounded(every) == 0 && changed));
                text += line % 3 == 0 ? "    if (stock" + number + " < 0) throw Error(\"none left\"); // checked\n"
                                      : "    const auto cost" + number + " = rates.at(" + number + ") * weight;\n";
            }
            stream += QString("M 644 inline src/part%1/file%2.cpp\ndata %3\n")
                          .arg(file / 25)
                          .arg(file)
                          .arg(text.size())
                          .toUtf8() +
                      text;
        }
    }
    Command import{"sh", {"-ec", R"(git init -q -b main "$0"; git -C "$0" fast-import --quiet)", folder}};
    import.input = stream;
    if (!execute(import)->ok())
        qFatal("The large change could not be made.");
}

} // namespace steward
