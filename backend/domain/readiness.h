#pragma once

#include "domain/run.h"

// Whether a head is ready. The label, the run's state and all that shows them follow `whyNotReady`.
namespace steward {

constexpr int maxRounds = 3;
constexpr int maxPushes = 3;

// Whether the app has seen, at that commit, that a covered finding is resolved.
bool resolvedAt(const Finding &finding, const QString &commit);

// What the steward itself has still to do on the current commit.
QStringList unfinishedWork(const Run &run);

struct Obstacle {
    enum class Kind {
        Unfinished,
        Moved, // the head or the base is another one
        Unconfirmed, // the forge does not show the audited commit yet
        Conflict,
        ChangesRequested,
        Unreadable, // from here on, about hosted checks
        Failing,
        Unapproved,
        Skipped,
        Running,
        Unstarted,
    };

    Kind kind = Kind::Unfinished;
    QString text;
    QStringList names; // of the checks or reviewers
    QStringList keys; // by which a person can waive it; none if nobody can
};

// All that keeps the current commit from being ready, by what the run knows. Empty when it is ready.
QList<Obstacle> whyNotReady(const Run &run);
// What would keep it so, had a person not let it pass.
QStringList waivedObstacles(const Run &run);
// As the obstacle is put to a person, and logged if they let it pass.
QString asRisk(const Run &run, const Obstacle &obstacle);
// The checks of the head before that have not shown on this one.
QStringList absentChecks(const Run &run);
// All that forbids merging now: that, and what only the merge has to wait for.
QStringList whyNotMergeable(const Run &run, const MergeTerms &terms);

} // namespace steward
