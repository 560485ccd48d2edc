// Preloaded by tests: the time of day is CLOCK_AHEAD_SECONDS ahead, and timers run as usual.
#include <cstdlib>
#include <ctime>

#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

extern "C" int clock_gettime(clockid_t clock, timespec *time) noexcept
{
    const int result = int(syscall(SYS_clock_gettime, clock, time));
    if (const char *ahead = getenv("CLOCK_AHEAD_SECONDS"); ahead && clock == CLOCK_REALTIME)
        time->tv_sec += strtol(ahead, nullptr, 10);
    return result;
}

extern "C" int gettimeofday(timeval *time, void * /*zone*/) noexcept
{
    timespec exact{};
    const int result = clock_gettime(CLOCK_REALTIME, &exact);
    *time = {exact.tv_sec, exact.tv_nsec / 1000};
    return result;
}
