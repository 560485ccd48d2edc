#pragma once

#include "domain/names.h"

#include <QCoreApplication>
#include <tl/expected.hpp>

namespace steward {

// Messages from free functions share one translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Steward)
};

// Why work could not go on: a fault, or a wait that holds no thread.
struct Halt {
    enum class Kind { Failed, Usage, Blocked, Stopped, Parked };

    Kind kind = Kind::Failed;
    QString cause;
    QString next; // what the person can do about it
    Wait wait = Wait::None;
    qint64 until = 0; // when a parked run looks again, in ms since the epoch
    bool passing = false; // the network or the server, which may be back soon

    QString text() const { return next.isEmpty() ? cause : cause + ' ' + next; }
};

template <class T = void> using Result = tl::expected<T, Halt>;
using Halted = tl::unexpected<Halt>;

inline Halted fail(const QString &cause, const QString &next = {})
{
    return Halted({Halt::Kind::Failed, cause, next});
}

inline Halted misuse(const QString &cause, const QString &next = {})
{
    return Halted({Halt::Kind::Usage, cause, next});
}

inline Halted block(const QString &cause, const QString &next = {})
{
    return Halted({Halt::Kind::Blocked, cause, next});
}

inline Halted stopped()
{
    return Halted({Halt::Kind::Stopped, Tr::tr("The run was interrupted."),
                   Tr::tr("Run it again to carry on where it stopped.")});
}

inline Halted park(Wait wait, const QString &cause, qint64 until = 0)
{
    return Halted({Halt::Kind::Parked, cause, {}, wait, until});
}

template <class T> T unwrap(Result<T> &&result)
{
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

} // namespace steward

// The value of a Result, or an early return of its Halt. It keeps stages straight-line code.
#define TRY(...)                                                \
    __extension__({                                             \
        auto tried = (__VA_ARGS__);                             \
        if (!tried)                                             \
            return ::steward::Halted(std::move(tried).error()); \
        ::steward::unwrap(std::move(tried));                    \
    })
