#include "domain/people.h"

#include "domain/readiness.h"
#include "domain/text.h"

#include <QSet>

namespace steward {
namespace {

bool isFixed(const Run &run, const Finding &finding)
{
    return !finding.fixedIn.isEmpty() || (finding.covered() && resolvedAt(finding, run.heads.current));
}

bool wasFixedByAuthor(const Finding &finding)
{
    return finding.verdict == Verdict::Superseded && proofOf(finding) != Proof::Unverified;
}

QList<DeclinedPoint> declinedIn(const Run &run, const Candidate &point,
                                const std::function<bool(const Finding &)> &isDone)
{
    QList<DeclinedPoint> declined;
    for (const QString &id : point.findings) {
        if (const Finding &finding = *run.finding(id); !isDone(finding))
            declined.append({point.author, finding.title, finding.verdict,
                             finding.leftOut.isEmpty() ? finding.reason : finding.leftOut});
    }
    if ((!point.dismissal.isEmpty() || point.findings.isEmpty()) && !isMereApproval(point.body))
        declined.append({point.author, firstPart(point.body.simplified(), 200), {}, point.dismissal});
    return declined;
}

QList<Candidate> pointsOf(const Run &run, const ChangeRequest &request)
{
    QList<Candidate> points = run.candidates + run.unread;
    points.removeIf([&](const Candidate &point) {
        // Where it is not known which review a line's comment came with, it counts.
        const bool perhaps =
            point.review.isEmpty() && point.surface != Surface::Conversation && point.author == request.author;
        return point.kind != CandidateKind::Finding || (point.review != request.review && !perhaps);
    });
    return points;
}

} // namespace

QList<DeclinedPoint> declinedPoints(const Run &run)
{
    // While the run works, an accepted point is only not done yet.
    const auto isDone = [&](const Finding &finding) {
        return isFixed(run, finding) || wasFixedByAuthor(finding) ||
               (run.active() && (finding.open() || finding.covered()));
    };
    QList<DeclinedPoint> declined;
    QSet<QString> listed;
    for (const Candidate &point : run.candidates) {
        if (point.pending() || point.kind != CandidateKind::Finding || point.authorKind == AuthorKind::Bot ||
            point.authorKind == AuthorKind::Steward)
            continue;
        for (const DeclinedPoint &one : declinedIn(run, point, isDone)) {
            if (!listed.contains(one.author + one.point))
                declined << one;
            listed << one.author + one.point;
        }
    }
    std::ranges::stable_partition(declined, [](const DeclinedPoint &one) { return one.verdict.has_value(); });
    return declined;
}

QList<DeclinedPoint> undoneIn(const Run &run, const ChangeRequest &request)
{
    const auto isDone = [&](const Finding &finding) {
        return isFixed(run, finding) || (wasFixedByAuthor(finding) && request.commit != run.heads.reviewed);
    };
    QList<DeclinedPoint> undone;
    for (const Candidate &point : pointsOf(run, request))
        undone += declinedIn(run, point, isDone);
    return undone;
}

bool isMet(const Run &run, const ChangeRequest &request)
{
    const QList<Candidate> points = pointsOf(run, request);
    if (request.byBot)
        return std::ranges::none_of(points, &Candidate::pending);
    return std::ranges::any_of(points, [](const Candidate &point) { return !point.findings.isEmpty(); }) &&
           undoneIn(run, request).isEmpty();
}

QString waiverKeyOf(const Run &run, const ChangeRequest &request)
{
    QStringList sources;
    for (const Candidate &point : pointsOf(run, request))
        sources << point.source;
    sources.sort();
    return "request " + request.review + ' ' + digest(sources.join(' '));
}

QStringList whoMustLookAgain(const Run &run)
{
    QStringList names;
    for (const ChangeRequest &request : run.requests)
        names << request.author;
    names.removeDuplicates();
    return names;
}

QStringList objectionsTo(const Run &run)
{
    QStringList objections;
    for (const QString &reviewer : whoMustLookAgain(run))
        objections << Tr::tr("%1 requested changes, and has not looked again.").arg(reviewer);
    for (const Candidate &comment : run.unread)
        objections << QString(comment.author + ' ' + comment.path).trimmed() + ": " + comment.body;
    return objections;
}

} // namespace steward
