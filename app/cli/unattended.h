#pragma once

#include "cli/terminal.h"
#include "triggers/watch.h"

namespace steward {

// The commands that stay until they are told to end, and log how each run fares. Each returns the exit code.

struct WatchCommand {
    QStringList repositories; // to switch on, or off
    bool off = false;
    Watch::Options options{.onlyWatched = true};
};
Result<int> watch(const Terminal &terminal, const WatchCommand &command);

struct ServeCommand {
    QString address = "127.0.0.1";
    int port = 8377;
    QStringList allowed;
    std::optional<double> delayMinutes;
};
Result<int> serve(const Terminal &terminal, const ServeCommand &command);

} // namespace steward
