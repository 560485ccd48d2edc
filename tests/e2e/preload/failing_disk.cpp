// Preloaded into `steward` to cut it off at a chosen write of its journal. FAILING_DISK is "MODE N":
// die `before` or `after` the Nth synced write, or find the disk `full` from then on.
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

struct Fault {
    std::string mode;
    long at = 0;
    std::atomic<long> synced = 0;

    Fault()
    {
        const char *given = std::getenv("FAILING_DISK");
        const std::string setting = given ? given : "none 0";
        mode = setting.substr(0, setting.find(' '));
        at = std::stol(setting.substr(mode.size()));
    }
};

Fault &fault()
{
    static Fault one;
    return one;
}

bool isJournal(int file)
{
    std::string path(4096, '\0');
    const std::string link = "/proc/self/fd/" + std::to_string(file);
    return readlink(link.c_str(), path.data(), path.size()) > 0 && path.find("journal.sqlite-wal") != std::string::npos;
}

[[gnu::constructor]] void spareChildren()
{
    unsetenv("LD_PRELOAD");
}

} // namespace

extern "C" ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset)
{
    if (isJournal(file) && fault().synced + 1 >= fault().at) {
        if (fault().mode == "before")
            kill(getpid(), SIGKILL);
        if (fault().mode == "full") {
            errno = ENOSPC;
            return -1;
        }
    }
    return syscall(SYS_pwrite64, file, bytes, count, offset);
}

extern "C" int fdatasync(int file)
{
    if (isJournal(file) && ++fault().synced == fault().at && fault().mode == "after")
        kill(getpid(), SIGKILL);
    return 0;
}
