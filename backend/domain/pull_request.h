#pragma once

#include "domain/target.h"

#include <QStringList>

namespace steward {

struct PullRequest {
    QString title;
    QString body;
    QString url;
    QString author;
    bool open = true;
    QString baseBranch;
    QString headBranch;
    QString headRepository; // empty once the fork is deleted
    QString head; // the branch's tip
    QString base; // the base branch's tip
    QString reportedHead; // what the pull request says its head is, which can lag
    bool canPush = true; // false only where the forge says so
    QStringList labels;
    qint64 updatedAt = 0;
    bool conflicts = false; // with its base
    bool draft = false;

    bool operator==(const PullRequest &) const = default;
};

struct ListedPull {
    Target target;
    PullRequest pull;
    qint64 openedAt = 0;
    QString checks; // the forge's one word for all of the head's
};

struct MergedChange {
    QString name;
    int number = 0;
    QString base;
    QString head;
};

struct HostedCheck {
    QString name;
    Outcome outcome = Outcome::Pending;
    bool required = false;
    bool needsApproval = false;
    bool reviewBot = false;
    QString url;
    QString summary;
    QString workflow; // empty unless it is GitHub Actions'

    QString identity() const { return workflow + '/' + name; }
    bool operator==(const HostedCheck &) const = default;
};

// One point raised by anyone. A comment is a candidate until it is split into several.
struct Candidate {
    QString id; // "C1"
    QString source; // the same for as long as the comment and its text are
    CandidateKind kind = CandidateKind::Finding;
    Surface surface = Surface::Conversation;
    QString author;
    AuthorKind authorKind = AuthorKind::Human;
    QString path;
    int line = 0;
    QString body;
    QString url;
    QString replyTo; // the start of the thread's first comment
    QString review; // the one that it is part of, as the forge names it
    QString probe; // that the blocker review handed in with it
    QString thread; // as the forge names it; not stored
    bool resolved = false;
    bool outdated = false;

    QStringList findings; // what triage made of it: one for each claim
    QString dismissal; // of all that is no claim
    bool reopened = false; // one of its findings has lost its evidence
    QStringList doubts; // outdated findings of its that were real, and that the app has not seen gone

    bool pending() const
    {
        return kind == CandidateKind::Finding && (reopened || (findings.isEmpty() && dismissal.isEmpty()));
    }
    // The app saw it stop the merge, or the person sent it, so triage may not wave it away.
    bool needsVerdict() const { return surface == Surface::Blocker || surface == Surface::Note; }
};

// A review that requests changes, which its author has not taken back.
struct ChangeRequest {
    QString review;
    QString author;
    QString commit; // that it was made on
    bool byBot = false;

    bool operator==(const ChangeRequest &) const = default;
};

// What a push would set off.
struct PushTerms {
    enum class Dismissal { No, Unknown, Yes };

    bool autoMerge = false;
    QStringList approvers;
    Dismissal dismissal = Dismissal::No; // of their approvals
    bool pusherMayNotApprove = false;
};

// The forge's own view of merging.
struct MergeTerms {
    bool merged = false;
    bool allowed = false; // for this user
    QString state; // GitHub's mergeStateStatus
    QStringList methods; // "squash", "merge", "rebase"
    bool usesQueue = false;
    bool queued = false;
    QString nodeId;
    bool stacked = false;
    QList<int> below; // the open pull requests of its stack that merging it would merge too
};

// A comment of the steward's own.
struct OwnPost {
    QString id;
    QString thread; // empty in the conversation
    QString body;
};

// Everything a forge says about a pull request at one moment.
struct Snapshot {
    PullRequest pull;
    QList<Candidate> comments;
    QList<HostedCheck> checks; // of pull.reportedHead
    bool checksReadable = true;
    QList<ChangeRequest> requests;
    PushTerms push;
    MergeTerms merge;
    QList<OwnPost> ownPosts;
    bool pendingReview = false; // the user's own, which would swallow a reply
    QStringList gaps; // what could not be read
};

} // namespace steward
