#pragma once

#include "domain/people.h"

// A run in a person's words, as plain text. The audit log, the window and the terminal share these.
namespace steward {

QString titleOf(Stage stage);
QString titleOf(Verdict verdict);
// Its verdict, unless an earlier run fixed it.
QString verdictOf(const Finding &finding);
QString titleOf(Proof proof);
QString titleOf(Outcome outcome);
QString titleOf(ChangeKind kind);
// The label, with what the app itself will do if that reaches outside the run.
QString titleOf(const Choice &choice);
QString agentTitle(const Run &run);

// No check of the contract's has passed on it.
bool isUntested(const Run &run);
// It is ready, but its headline has a reservation.
bool needsSecondLook(const Run &run);
QString headline(const Run &run);
// What came of the findings.
QString outcomeInBrief(const Run &run);
// The pushes and the budget of all runs together, or nothing for a first run.
QString lifeInBrief(const Run &run);
// How many comments were read, and where each went.
QString intakeInBrief(const Run &run);
QString sourcesOf(const Run &run, const Finding &finding);
// "file:line", or nothing.
QString placeOf(const Run &run, const Finding &finding);
QString probeResult(const Check &check);

// Who asked for what, and why they did not get it.
QString inWords(const DeclinedPoint &point);
// The first of `declinedPoints` in words, and who raised the rest.
QStringList notFollowed(const Run &run);

QStringList remainingRisks(const Run &run);
QStringList notChecked(const Run &run);

} // namespace steward
