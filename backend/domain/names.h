#pragma once

#include <QString>

#include <array>
#include <optional>

// The method's enumerations, with the names that the journal, JSON and agents use for them.
namespace steward {

enum class Stage { Prepare, Intake, Value, Review, Triage, Plan, Implement, Verify, Blockers, Deliver };
constexpr auto namesOf(Stage)
{
    return std::array{"prepare", "intake",    "value",  "review",   "triage",
                      "plan",    "implement", "verify", "blockers", "deliver"};
}
constexpr int stageCount = namesOf(Stage{}).size();

enum class State { Running, Waiting, Ready, Blocked, Failed, Cancelled, Stale };
constexpr auto namesOf(State)
{
    return std::array{"running", "waiting", "ready", "blocked", "failed", "cancelled", "stale"};
}

enum class Wait { None, Answer, Checks, Quota, Remote, Start };
constexpr auto namesOf(Wait)
{
    return std::array{"none", "answer", "checks", "quota", "remote", "start"};
}

enum class CandidateKind { Finding, Notice, Context };
constexpr auto namesOf(CandidateKind)
{
    return std::array{"finding", "notice", "context"};
}

enum class AuthorKind { Human, Bot, Ghost, Steward };
constexpr auto namesOf(AuthorKind)
{
    return std::array{"human", "bot", "ghost", "steward"};
}

enum class Surface { Conversation, Review, Thread, Check, OwnReview, Blocker, Note };
constexpr auto namesOf(Surface)
{
    return std::array{"conversation", "review", "thread", "check", "own_review", "blocker", "note"};
}

enum class Priority { P0, P1, P2, P3 };
constexpr auto namesOf(Priority)
{
    return std::array{"P0", "P1", "P2", "P3"};
}

enum class Verdict { Accepted, Rejected, Tolerated, Deferred, Superseded };
constexpr auto namesOf(Verdict)
{
    return std::array{"accepted", "rejected", "tolerated", "deferred", "superseded"};
}

enum class Proof { Proven, Reproduced, NotReproduced, Quoted, Unverified };
constexpr auto namesOf(Proof)
{
    return std::array{"proven", "reproduced", "not_reproduced", "quoted", "unverified"};
}

enum class Outcome { NotRun, Passed, Failed, Skipped, Pending };
constexpr auto namesOf(Outcome)
{
    return std::array{"not_run", "passed", "failed", "skipped", "pending"};
}

enum class Effect { Continue, Stop, ClosePr };
constexpr auto namesOf(Effect)
{
    return std::array{"continue", "stop", "close_pr"};
}

enum class ChangeKind { Revert, Reuse, Add };
constexpr auto namesOf(ChangeKind)
{
    return std::array{"revert", "reuse", "add"};
}

template <class E>
concept Named = requires(E value) { namesOf(value); };

template <Named E> QString nameOf(E value)
{
    return QString::fromLatin1(namesOf(value).at(static_cast<size_t>(value)));
}

template <Named E> std::optional<E> named(const QString &name)
{
    int index = 0;
    for (const char *known : namesOf(E{})) {
        if (name == QLatin1StringView(known))
            return static_cast<E>(index);
        ++index;
    }
    return std::nullopt;
}

} // namespace steward
