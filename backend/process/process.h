#pragma once

#include "domain/result.h"

#include <QProcessEnvironment>

#include <chrono>
#include <functional>
#include <stop_token>

namespace steward {

struct Command {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input;
    std::chrono::milliseconds timeout = std::chrono::minutes(30);
    bool mergeErrors = false;
    // Gets each line of output in place of Finished::output. Returning false ends the process.
    std::function<bool(const QByteArray &)> onLine;
};

struct Finished {
    int exitCode = -1; // -1 unless it exited by itself
    bool timedOut = false;
    QByteArray output; // at most the last 16 MB of each
    QByteArray errors;
    qint64 ms = 0;

    bool ok() const { return exitCode == 0; }
    QString text() const { return QString::fromUtf8(output).trimmed(); }
    QString complaint() const;
};

// The calling thread, and all that it starts, give way to the thread that paints. `by` is a niceness.
void yieldToWindow(int by = 5);

// Blocks the calling thread. It halts only if the program can't start or `stop` is requested.
Result<Finished> execute(const Command &command, const std::stop_token &stop = {});

} // namespace steward
