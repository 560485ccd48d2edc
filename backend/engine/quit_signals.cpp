#include "engine/quit_signals.h"

#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace steward {

void onQuitSignal(QObject *context, const std::function<void()> &handler)
{
    static const int raised = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    struct sigaction action{};
    action.sa_handler = [](int) { eventfd_write(raised, 1); };
    action.sa_flags = int(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGHUP, SIGTERM})
        sigaction(number, &action, nullptr);
    QObject::connect(new QSocketNotifier(raised, QSocketNotifier::Read, context), &QSocketNotifier::activated, context,
                     [handler] {
                         eventfd_t count = 0;
                         eventfd_read(raised, &count);
                         handler();
                     });
}

} // namespace steward
