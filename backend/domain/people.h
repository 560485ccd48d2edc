#pragma once

#include "domain/run.h"

// What people have asked for on the pull request, and whether they got it.
namespace steward {

// Something that a person raised, and that led to no change.
struct DeclinedPoint {
    QString author;
    QString point;
    std::optional<Verdict> verdict; // none if it was dismissed, or is unread
    QString reason;
};

QList<DeclinedPoint> declinedPoints(const Run &run);

// Those of the request's own points that were not carried out.
QList<DeclinedPoint> undoneIn(const Run &run, const ChangeRequest &request);
// A person's request is met if it names something and all of that was done. A bot's is, once it has been triaged.
bool isMet(const Run &run, const ChangeRequest &request);
// Changes when the request is reworded.
QString waiverKeyOf(const Run &run, const ChangeRequest &request);
// Those whose requests for changes still stand on the forge, met or not.
QStringList whoMustLookAgain(const Run &run);
// What a person must have seen before they merge: those requests, and all that nobody has triaged.
QStringList objectionsTo(const Run &run);

} // namespace steward
