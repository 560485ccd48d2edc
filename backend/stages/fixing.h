#pragma once

#include "domain/fix_rules.h"
#include "stages/job.h"

// The steward's fix: measuring it, and going round again.
namespace steward {

// The net change from `heads.start` to a commit or tree.
Result<QList<FixedFile>> fixIn(const Job &job, const Heads &heads, const QString &commitOrTree);
// The message of the one commit that holds all unpushed rounds.
QString unpushedMessage(const Run &run);
Result<Event> withdrawal(const Job &job, const QString &reason);

Halted outOfRounds(const QString &standing);
// Each of these ends the stage with another round, or blocks the run at the cap.
Result<Next> triageAgain(const Job &job, const QString &reason, QList<Candidate> blockers, Events events = {});
Result<Next> planMore(const Job &job, const QString &reason, QList<Finding> unresolved, Events events = {});
// Takes the fix back instead of patching it. The second time, the person is asked first.
Result<Next> planAgain(Job &job, const QString &reason);

// Gives ids to the steward's own candidates.
Event ownCandidates(const Run &run, QList<Candidate> candidates);

} // namespace steward
