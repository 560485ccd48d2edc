#pragma once

#include "domain/ask.h"
#include "domain/file_diff.h"
#include "domain/finding.h"
#include "domain/plan.h"
#include "domain/pull_request.h"

namespace steward {

struct Heads {
    QString reviewed; // the author's commit that this run judges
    QString base;
    QString mergeBase;
    QString start; // `reviewed`, or the merge of the base on top of it
    QString remote; // what the branch holds: `reviewed`, or our last push
    QString current; // what would be delivered now

    // The parent of the fix commit. Rounds share one commit until it is pushed.
    QString anchor() const { return remote == reviewed ? start : remote; }
    bool hasUnpushedFix() const { return current != anchor(); }
};

struct Turn {
    QString key; // empty for a turn whose answer was not usable
    QString conversation;
    QString session; // the agent program's own name for the conversation
    QString answer; // JSON
    QString tree; // the files it left, in the stages whose edits count
    double cost = 0;
    qint64 ms = 0;
};

struct Gate {
    QString verdict;
    QString reason;
    bool large = false;
    int addedLines = 0; // of the change that was judged
};

struct Usage {
    DiffSize size;
    QStringList files;
    int chargedLines = 0; // added, less those restored from the base
};

struct Round {
    QString reason;
    bool bredBlocker = false;
};

// What counts against the caps, since the start or since a person last sent the run back.
struct Effort {
    int plans = 0;
    int rounds = 0;
    int pushes = 0;
    int bredBlockers = 0;
};

struct HeadId {
    QString place;
    QString commit;
};

struct StageCost {
    qint64 ms = 0;
    double cost = 0;
};

struct Activity {
    qint64 at = 0;
    Stage stage = Stage::Prepare;
    QString text;
};

// The wait of a run that nobody clicked for.
struct Countdown {
    qint64 from = 0; // 0 until the pull request has been seen out of draft
    qint64 delay = 0;
    bool trusted = false; // its author may write to the repository
    QString followsUp; // the head that was ready, if it is news about that head that start the run
};

// A person's answer to a question of the agent's.
struct Decision {
    QString question;
    QString answer;
    QString consequence;
};

// Summed over all runs of a pull request.
struct Life {
    int runs = 1;
    QStringList pushes;
    int addedLines = 0;
    int budgetLines = 0;
    double cost = 0;
    int followUps = 0; // runs that news about a ready head have started
    QString readyHead; // the last that was ready
};

// The fold of a run's events.
struct Run {
    QString id;
    Target target;
    QString agent;
    bool agentPinned = false;
    QString language = "en";
    bool scripted = false;
    bool dryRun = false;
    bool fresh = false; // it takes over no verdict
    bool fromOutsider = false; // so each of their heads needs a click
    bool automatic = false; // watching or the webhook started it
    std::optional<Countdown> countdown; // until it starts
    QString followsUp; // as in its countdown
    QString predecessor;
    Life life;
    Life countedInLife; // of the fix on the present head
    QList<Decision> decisions; // made in earlier runs
    qint64 startedAt = 0;
    qint64 updatedAt = 0;

    State state = State::Running;
    Wait wait = Wait::None;
    qint64 waitUntil = 0;
    QString cause;
    QString next;
    bool concluded = false; // it got to ready, and is ready or stale by what has happened since
    bool stopRequested = false;
    bool interrupted = false; // its process ended, through no fault of the run

    Stage stage = Stage::Prepare;
    int step = 0; // counts entries into stages
    qint64 stepStartedAt = 0;
    std::array<StageCost, stageCount> spent{};
    StageCost limitsFrom; // what was spent when a person last let it go past the limits

    PullRequest pull;
    Heads heads;
    QString auditedBase; // the branch
    qint64 preparedAt = 0;
    DiffSize size;
    QString conflictSummary;
    QList<Candidate> candidates;
    QString outdated; // what else than its head has changed under the audit since it concluded
    bool baseMoved = false; // since it concluded
    QList<Candidate> unread; // raised since it concluded
    QList<ChangeRequest> requests;
    QStringList gaps;
    QStringList guidanceFaults; // what the agent could not be told of the team's rules and guides
    QStringList expectedChecks; // seen on the reviewed head
    Gate gate;
    QString ownReview; // the commit that the steward's own review has covered
    QList<Finding> findings;
    QList<Finding> sightings; // each probe that was seen to fail, as it was handed in; it only grows
    bool broad = false; // several responsibilities, or a design change
    QList<Plan> plans;
    Usage usage;
    QStringList approved; // sensitive decisions that a person has made
    QList<Round> rounds;
    Effort effort;
    QList<Check> checks;
    QString verified;
    QList<Check> verification;
    QString cleared; // the commit whose blocker review is complete
    QStringList risks;
    QStringList waivers;
    QStringList waived; // names exactly what a person has let pass

    QString pushIntent;
    QStringList pushes;
    qint64 pushedAt = 0;
    QList<HeadId> confirmed;
    QList<HostedCheck> hosted;
    bool hostedReadable = true;
    QStringList neededChecks; // those that the contract names
    QStringList finishedChecks; // by identity: those that had ended when this head was called ready
    QString startAwaited; // the commit whose checks have had their time to start
    QString label; // set while our label is on
    QString labelName; // the last that was
    bool labelRefused = false; // this user may not label

    QStringList posted;

    QList<Ask> asks;
    bool atAsk = false; // nothing has been built on the last Ask yet
    QList<Turn> turns;
    QList<Activity> activity;

    bool headMoved() const { return pull.head != heads.remote; }
    bool moved() const { return headMoved() || pull.baseBranch != auditedBase; }
    // Whether the pull request has been ready, with no push since but the steward's.
    bool wasReady() const { return !fresh && (life.readyHead == heads.reviewed || pushes.contains(life.readyHead)); }
    bool active() const { return state == State::Running || state == State::Waiting; }
    bool resumable() const { return active() || state == State::Failed; }
    const Ask *openAsk() const;
    const Candidate *candidate(const QString &candidateId) const;
    const Finding *finding(const QString &findingId) const;
    bool inUnpushedFix(const QString &findingId) const;
    QList<Finding> findingsThat(bool (Finding::*are)() const) const;
    // The newest plan's line limit holds for the whole fix; what earlier plans allowed still is.
    Budget budget() const;
    StageCost total() const;
};

} // namespace steward
