#pragma once

#include "domain/run.h"

#include <variant>

// What can happen to a run. The journal stores these by the names in journal/codec.cpp.
namespace steward::event {

struct Started {
    Target target;
    bool dryRun = false;
    bool fresh = false;
};
struct Scheduled {
    Countdown countdown;
};
// The wait is over. A run that a person starts is no longer held to the daily limit.
struct Admitted {
    bool byPerson = false;
    bool fromOutsider = false;
};
struct Inherited {
    QString predecessor;
    Life life;
    QList<Decision> decisions;
};
struct Posted {
    QString what;
};
struct AgentChosen {
    QString agent;
    bool scripted = false;
    bool pinned = false; // named by the person for this run
    QString language = "en"; // that it writes in
};
struct StageEntered {
    Stage stage = Stage::Prepare;
};
struct StateChanged {
    State state = State::Running;
    QString cause;
    QString next;
    Wait wait = Wait::None;
    qint64 until = 0;
    bool interrupted = false;
};
struct StopRequested {
    bool requested = true;
};
struct Acted {
    QString text;
};
struct PullRead {
    PullRequest pull;
};
struct Prepared {
    Heads heads;
    DiffSize size;
    QString conflictSummary;
    Usage usage;
    bool newBase = false; // the change is then another one, and is judged afresh
};
struct IntakeRead {
    QStringList gaps;
    QStringList checks;
};
struct CandidatesAdded {
    QList<Candidate> candidates;
};
struct CandidateDismissed {
    QString candidate;
    QString reason;
    bool notice = false; // a bot's word that it made no review
};
struct Gated {
    Gate gate;
};
struct Reviewed {
    QString commit;
};
// Adds a finding, or replaces the one with its id.
struct FindingRecorded {
    Finding finding;
};
// Its evidence no longer holds, so its candidates are triaged again.
struct FindingOutdated {
    QString finding;
    QString reason;
    bool inDoubt = false;
};
struct BreadthSeen {
    bool broad = true;
};
struct Planned {
    Plan plan;
};
struct Approved {
    QStringList decisions;
};
// A person overruled a verdict or sent a note.
struct SentBack {
    QString note;
};
struct BudgetRaised {
    Budget budget;
};
struct Fixed {
    QString commit;
    QString summary;
    QString commitMessage;
    Usage usage;
};
// Takes back all that is not pushed.
struct FixWithdrawn {
    QString reason;
    Usage usage;
};
struct RoundStarted {
    Round round;
};
struct CheckRan {
    Check check;
};
struct Verified {
    QString commit;
    QList<Check> checks; // one that did not pass fails on the base too, and was waived
};
struct Cleared {
    QString commit;
    QStringList risks;
};
struct Waived {
    QString what; // the risk in words, unless it follows from the keys
    QStringList keys;
};
struct PushIntended {
    QString commit;
};
struct Pushed {
    QString commit;
};
struct HeadsConfirmed {
    QList<HeadId> heads;
};
struct HostedRead {
    QList<HostedCheck> checks;
    bool readable = true;
    QStringList needed;
};
// Written before the label goes on and after it comes off.
struct LabelChanged {
    QString label;
    bool refused = false;
};
struct AskOpened {
    Ask ask;
};
struct AskAnswered {
    QString ask;
    int chosen = 0;
    QString words;
};
struct AskWithdrawn {
    QString ask;
};
struct LimitsRenewed {
    StageCost from;
};
struct TurnTaken {
    Turn turn;
};
// Until it is withdrawn, they wait for triage, whatever findings they have.
struct CandidatesReopened {
    QStringList candidates;
    bool reopened = true;
};
// A probe showed its problem. Nothing takes this back.
struct Sighted {
    Finding finding;
};
// A check that has not started on this commit by now is not waited for.
struct StartAwaited {
    QString commit;
};
struct UnreadSeen {
    QList<Candidate> points;
};
struct RequestsRead {
    QList<ChangeRequest> requests;
};
struct GuidanceRead {
    QStringList faults;
};
struct AuditOutdated {
    QString cause; // empty once it holds again
    bool baseMoved = false;
};

} // namespace steward::event

namespace steward {

using Event =
    std::variant<event::Started, event::AgentChosen, event::StageEntered, event::StateChanged, event::StopRequested,
                 event::Acted, event::PullRead, event::Prepared, event::IntakeRead, event::CandidatesAdded,
                 event::CandidateDismissed, event::Gated, event::FindingRecorded, event::FindingOutdated,
                 event::BreadthSeen, event::Planned, event::BudgetRaised, event::Fixed, event::FixWithdrawn,
                 event::RoundStarted, event::CheckRan, event::Verified, event::Cleared, event::Waived,
                 event::PushIntended, event::Pushed, event::HeadsConfirmed, event::HostedRead, event::LabelChanged,
                 event::AskOpened, event::AskAnswered, event::AskWithdrawn, event::TurnTaken, event::Reviewed,
                 event::Approved, event::SentBack, event::LimitsRenewed, event::Scheduled, event::Admitted,
                 event::Inherited, event::Posted, event::CandidatesReopened, event::Sighted, event::StartAwaited,
                 event::UnreadSeen, event::RequestsRead, event::GuidanceRead, event::AuditOutdated>;
using Events = std::vector<Event>;

void fold(Run &run, const Event &event, qint64 at);

} // namespace steward
