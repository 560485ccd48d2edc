#include "audit/merge_card.h"

#include "domain/readiness.h"

namespace steward {
namespace {

// Whether one of them stands in the way is not decided here.
QList<Sign> hostedSigns(const Run &run)
{
    if (!run.hostedReadable)
        return {{Tone::Warning, Tr::tr("Checks unreadable")}};
    if (run.hosted.isEmpty())
        return {{Tone::Warning, Tr::tr("No CI")}};
    const auto count = [&](Outcome outcome) {
        return int(std::ranges::count(run.hosted, outcome, &HostedCheck::outcome));
    };
    QList<Sign> signs;
    if (const int passed = count(Outcome::Passed))
        signs.append({Tone::Good, Tr::tr("%n check(s) passed", nullptr, passed)});
    if (const int skipped = count(Outcome::Skipped))
        signs.append({Tone::Warning, Tr::tr("%n check(s) skipped", nullptr, skipped)});
    if (const int pending = count(Outcome::Pending))
        signs.append({Tone::Warning, Tr::tr("%n check(s) pending", nullptr, pending)});
    if (const int failed = count(Outcome::Failed))
        signs.append({Tone::Warning, Tr::tr("%n check(s) failing", nullptr, failed)});
    return signs;
}

} // namespace

QList<Sign> recordedSigns(const Run &run)
{
    const int all = int(run.verification.size());
    const int passed = int(std::ranges::count_if(run.verification, &Check::passed));
    if (all == 0)
        return {{Tone::Warning, Tr::tr("No verify command")}};
    return {
        {passed == all ? Tone::Good : Tone::Warning, Tr::tr("%1 of %n verify command(s)", nullptr, all).arg(passed)}};
}

QList<Sign> mergeSigns(const LiveState &live)
{
    const Run &run = live.run;
    QList<Sign> signs;
    for (const QString &reason : whyNotMergeable(run, live.snapshot.merge))
        signs.append({Tone::Bad, reason});
    const bool mergeable = signs.isEmpty();
    if (!run.unread.isEmpty())
        signs.append({Tone::Warning, Tr::tr("%n new comment(s), not triaged", nullptr, int(run.unread.size()))});
    if (!run.moved())
        signs.append({Tone::Good, Tr::tr("Audited head is the current head")});
    signs += recordedSigns(run);
    if (run.target.isLocal())
        return signs;
    signs += hostedSigns(run);
    if (run.pull.labels.contains(run.label, Qt::CaseInsensitive))
        signs.append({Tone::Good, Tr::tr("Label set")});
    if (mergeable)
        signs << (live.snapshot.merge.state == "UNKNOWN"
                      ? Sign{Tone::Warning, Tr::tr("GitHub is still working out mergeability")}
                      : Sign{Tone::Good, Tr::tr("GitHub can merge it")});
    return signs;
}

bool mayMerge(const LiveState &live)
{
    return whyNotMergeable(live.run, live.snapshot.merge).isEmpty();
}

} // namespace steward
