#include "journal/codec.h"

#include "journal/stored.h"

// The journal's format. These field and event names are stored on people's disks: add to them,
// never rename them. A field that an older journal lacks reads as its default.
#define STORED_EVENT(Type, ...)             \
    STORED(Type, __VA_ARGS__)               \
    static const char *typeOf(const Type &) \
    {                                       \
        return #Type;                       \
    }

namespace steward {

STORED(Target, origin, repository, number, branch, base)
STORED(PullRequest, title, body, url, author, open, baseBranch, headBranch, headRepository, head, base, reportedHead,
       canPush, labels, updatedAt, conflicts, draft)
STORED(HostedCheck, name, outcome, required, needsApproval, reviewBot, url, summary, workflow)
STORED(Candidate, id, source, kind, surface, author, authorKind, path, line, body, url, replyTo, resolved, outdated,
       probe, review, doubts)
STORED(ChangeRequest, review, author, commit, byBot)
STORED(Check, command, commit, outcome, exitCode, output, ms, flaky, key, failures, extra)
STORED(Quote, path, line, text, matches, stray, ownText)
STORED(Finding, id, title, candidates, priority, verdict, reason, symptom, impact, resolvedWhen, commit, quotes, probe,
       before, after, probeRewritten, resolution, resolvedAt, ruledByPerson, plan, leftOut, carriedFrom, fixedIn,
       echoes, rule, overruled, commentedLines)
STORED(Budget, files, maxAddedLines, willNotAdd, dependencies)
STORED(Change, kind, summary, findings)
STORED(LeftOut, finding, reason)
STORED(Plan, rootCause, changes, leftOut, alternatives, sensitive, checks, budget, fresh)
STORED(Choice, action, label, consequence, effect)
STORED(Ask, id, key, head, question, context, choices, wordsAction)
STORED(Heads, reviewed, base, mergeBase, start, remote, current)
STORED(DiffSize, files, added, removed)
STORED(Usage, size, files, chargedLines)
STORED(Turn, key, conversation, session, answer, tree, cost, ms)
STORED(Gate, verdict, reason, large, addedLines)
STORED(Round, reason, bredBlocker)
STORED(StageCost, ms, cost)
STORED(HeadId, place, commit)
STORED(Countdown, from, delay, trusted, followsUp)
STORED(Decision, question, answer, consequence)
STORED(Life, runs, pushes, addedLines, budgetLines, cost, readyHead, followUps)

namespace event {
STORED_EVENT(Started, target, dryRun, fresh)
STORED_EVENT(AgentChosen, agent, scripted, pinned, language)
STORED_EVENT(StageEntered, stage)
STORED_EVENT(StateChanged, state, cause, next, wait, until, interrupted)
STORED_EVENT(StopRequested, requested)
STORED_EVENT(Acted, text)
STORED_EVENT(PullRead, pull)
STORED_EVENT(Prepared, heads, size, conflictSummary, usage, newBase)
STORED_EVENT(IntakeRead, gaps, checks)
STORED_EVENT(CandidatesAdded, candidates)
STORED_EVENT(CandidateDismissed, candidate, reason, notice)
STORED_EVENT(Gated, gate)
STORED_EVENT(FindingRecorded, finding)
STORED_EVENT(FindingOutdated, finding, reason, inDoubt)
STORED_EVENT(BreadthSeen, broad)
STORED_EVENT(Planned, plan)
STORED_EVENT(BudgetRaised, budget)
STORED_EVENT(Fixed, commit, summary, commitMessage, usage)
STORED_EVENT(FixWithdrawn, reason, usage)
STORED_EVENT(RoundStarted, round)
STORED_EVENT(CheckRan, check)
STORED_EVENT(Verified, commit, checks)
STORED_EVENT(Cleared, commit, risks)
STORED_EVENT(Waived, what, keys)
STORED_EVENT(PushIntended, commit)
STORED_EVENT(Pushed, commit)
STORED_EVENT(HeadsConfirmed, heads)
STORED_EVENT(HostedRead, checks, readable, needed)
STORED_EVENT(LabelChanged, label, refused)
STORED_EVENT(AskOpened, ask)
STORED_EVENT(AskAnswered, ask, chosen, words)
STORED_EVENT(AskWithdrawn, ask)
STORED_EVENT(TurnTaken, turn)
STORED_EVENT(Reviewed, commit)
STORED_EVENT(Approved, decisions)
STORED_EVENT(SentBack, note)
STORED_EVENT(LimitsRenewed, from)
STORED_EVENT(Scheduled, countdown)
STORED_EVENT(Admitted, byPerson, fromOutsider)
STORED_EVENT(Inherited, predecessor, life, decisions)
STORED_EVENT(Posted, what)
STORED_EVENT(CandidatesReopened, candidates, reopened)
STORED_EVENT(Sighted, finding)
STORED_EVENT(StartAwaited, commit)
STORED_EVENT(UnreadSeen, points)
STORED_EVENT(RequestsRead, requests)
STORED_EVENT(GuidanceRead, faults)
STORED_EVENT(AuditOutdated, cause, baseMoved)
} // namespace event

template <size_t... index> static QHash<QString, Event> blankEvents(std::index_sequence<index...>)
{
    return {{typeOf(std::variant_alternative_t<index, Event>()), Event(std::in_place_index<index>)}...};
}

StoredEvent encode(const Event &event)
{
    Json json;
    const char *type = std::visit(
        [&](const auto &value) {
            to_json(json, value);
            return typeOf(value);
        },
        event);
    maskSecretsIn(json);
    return {type, toBytes(json)};
}

Result<Event> decode(const StoredEvent &stored)
try {
    static const QHash<QString, Event> blanks = blankEvents(std::make_index_sequence<std::variant_size_v<Event>>());
    if (!blanks.contains(stored.type))
        return fail(Tr::tr("The journal holds an event from a newer release (%1).").arg(stored.type),
                    Tr::tr("Update PR Steward."));
    Event event = blanks[stored.type];
    const Json json = Json::parse(stored.data.begin(), stored.data.end());
    std::visit([&](auto &value) { from_json(json, value); }, event);
    return event;
} catch (const Json::exception &error) {
    return fail(Tr::tr("A %1 event in the journal can't be read: %2.").arg(stored.type, error.what()),
                Tr::tr("Update PR Steward, or restore the journal from a backup."));
}

} // namespace steward
