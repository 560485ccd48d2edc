// Qt's libraries are not built with TSan, which therefore can't see the locks in them. Linked into the
// programs of the tsan preset, these stand in for the calls that pass work between threads, and tell
// TSan of the order that Qt guarantees.
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sys/syscall.h>
#include <unistd.h>

#define UNWATCHED __attribute__((no_sanitize("thread")))

namespace {

template <class Function> Function *qtOwn(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

class Task : public QRunnable {
public:
    Task(std::function<void()> work, QThreadPool *pool) : m_work(new auto(std::move(work))), m_pool(pool) {}

    UNWATCHED void run() override
    {
        __tsan_acquire(this);
        (*m_work)();
        delete m_work;
        __tsan_release(m_pool);
    }

private:
    std::function<void()> *m_work;
    QThreadPool *m_pool;
};

class Call : public QtPrivate::QSlotObjectBase {
public:
    explicit Call(QSlotObjectBase *inner) : QSlotObjectBase(dispatch), m_inner(inner) {}

private:
    UNWATCHED static void dispatch(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        auto *self = static_cast<Call *>(base);
        __tsan_acquire(self);
        if (operation == QSlotObjectBase::Call) {
            self->m_inner->call(receiver, arguments);
            std::exchange(self->m_inner, nullptr)->destroyIfLastRef();
            __tsan_release(self);
        } else if (operation == Destroy) {
            if (self->m_inner)
                self->m_inner->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_inner;
};

} // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char *__tsan_default_options()
{
    return "ignore_noninstrumented_modules=1:halt_on_error=1:report_signal_unsafe=0";
}

void QThreadPool::start(std::function<void()> work, int priority)
{
    auto *task = new Task(std::move(work), this);
    __tsan_release(task);
    start(task, priority);
}

bool QThreadPool::waitForDone(int ms)
{
    const bool done = qtOwn<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi")(this, ms);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *result)
{
    auto *call = new ::Call(slot);
    __tsan_release(call);
    return qtOwn<bool(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, call, type, result);
}

// QProcess starts a child that shares its memory, which TSan can't follow. This one is forked.
extern "C" int clone(int (*child)(void *), void * /*stack*/, int /*flags*/, void *argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int *descriptor = va_arg(more, int *);
    va_end(more);
    const pid_t pid = fork();
    if (pid == 0)
        _exit(child(argument));
    *descriptor = int(syscall(SYS_pidfd_open, pid, 0));
    return pid;
}
