#pragma once

#include <QObject>

#include <functional>

namespace steward {

// Calls `handler` in the context's event loop on Ctrl-C, a hang-up or SIGTERM. The same signal again kills.
void onQuitSignal(QObject *context, const std::function<void()> &handler);

} // namespace steward
