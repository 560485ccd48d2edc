#include "audit/scorecard.h"
#include "domain/result.h"

#include <QMap>

namespace steward {
namespace {

void countFinding(const Run &run, const Finding &finding, QMap<QString, Score> &scores)
{
    QList<Candidate> points;
    for (const QString &id : finding.candidates)
        points << *run.candidate(id);
    QStringList seen;
    for (const Candidate &point : std::as_const(points)) {
        if (point.authorKind != AuthorKind::Bot || point.surface == Surface::Check)
            continue;
        Score &score = scores[point.author];
        score.bot = point.author;
        ++score.raised;
        score.duplicated += int(points.size() > 1);
        if (finding.settled()) {
            ++(finding.verdict == Verdict::Rejected ? score.rejected : score.setAside);
        } else {
            ++score.accepted;
            score.alone += int(!seen.contains(point.author) &&
                               std::ranges::count(points, point.author, &Candidate::author) == points.size());
        }
        seen << point.author;
    }
}

} // namespace

QString scoreInBrief(const Score &score)
{
    return Tr::tr("%1 raised: %2 accepted, %4 rejected, %5 set aside · %3 found by it alone · %6 duplicated")
        .arg(score.raised)
        .arg(score.accepted)
        .arg(score.alone)
        .arg(score.rejected)
        .arg(score.setAside)
        .arg(score.duplicated);
}

QList<Score> scorecard(const QList<Run> &runs)
{
    QMap<QString, Score> scores;
    for (const Run &run : runs) {
        for (const Finding &finding : run.findings)
            countFinding(run, finding, scores);
    }
    QList<Score> sorted = scores.values();
    std::ranges::stable_sort(sorted, std::greater(), &Score::accepted);
    return sorted;
}

} // namespace steward
