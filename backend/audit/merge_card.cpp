#include "audit/merge_card.h"

#include "domain/checklist.h"

namespace steward {
namespace {

Sign either(bool good, const QString &yes, const QString &no, Tone otherwise = Tone::Bad)
{
    return good ? Sign{Tone::Good, yes} : Sign{otherwise, no};
}

QList<Sign> hostedSigns(const Snapshot &snapshot)
{
    if (!snapshot.checksReadable)
        return {{Tone::Warning, Tr::tr("Checks unreadable")}};
    if (snapshot.checks.isEmpty())
        return {{Tone::Warning, Tr::tr("No CI")}};
    const auto count = [&](Outcome outcome) {
        return int(std::ranges::count(snapshot.checks, outcome, &HostedCheck::outcome));
    };
    QList<Sign> signs;
    if (const int passed = count(Outcome::Passed))
        signs.append({Tone::Good, Tr::tr("%n check(s) passed", nullptr, passed)});
    if (const int skipped = count(Outcome::Skipped))
        signs.append({Tone::Warning, Tr::tr("%n check(s) skipped", nullptr, skipped)});
    if (const int pending = count(Outcome::Pending))
        signs.append({judgeHosted(snapshot.checks, {}, {}).pending.isEmpty() ? Tone::Warning : Tone::Bad,
                      Tr::tr("%n check(s) pending", nullptr, pending)});
    if (const int failed = count(Outcome::Failed))
        signs.append({Tone::Bad, Tr::tr("%n check(s) failing", nullptr, failed)});
    return signs;
}

Sign forgeSign(const MergeTerms &terms)
{
    const QHash<QString, QString> obstacles{{"DRAFT", Tr::tr("Still a draft")},
                                            {"DIRTY", Tr::tr("Conflicts with the base")},
                                            {"BEHIND", Tr::tr("Behind the base")},
                                            {"BLOCKED", Tr::tr("Blocked by branch rules")}};
    if (!terms.allowed)
        return {Tone::Bad, Tr::tr("You may not merge here")};
    // A merge queue brings the branch up to date, and is itself one of the rules.
    if (obstacles.contains(terms.state) && !(terms.usesQueue && (terms.state == "BEHIND" || terms.state == "BLOCKED")))
        return {Tone::Bad, obstacles[terms.state]};
    return either(terms.state != "UNKNOWN", Tr::tr("GitHub can merge it"),
                  Tr::tr("GitHub is still working out mergeability"), Tone::Warning);
}

} // namespace

QList<Sign> recordedSigns(const Run &run)
{
    const int all = int(run.verification.size());
    const int passed = int(std::ranges::count_if(run.verification, &Check::passed));
    QList<Sign> signs{
        either(all > 0 && passed == all, Tr::tr("%1 of %n verify command(s)", nullptr, all).arg(passed),
               all > 0 ? Tr::tr("%1 of %n verify command(s)", nullptr, all).arg(passed) : Tr::tr("No verify command"),
               Tone::Warning)};
    if (run.openAsk())
        signs.append({Tone::Bad, Tr::tr("An Ask is open")});
    return signs;
}

QList<Sign> mergeSigns(const LiveState &live)
{
    const Run &run = live.run;
    const PullRequest &pull = live.snapshot.pull;
    const bool same = run.state == State::Ready && pull.head == run.heads.current && pull.reportedHead == pull.head;
    QList<Sign> signs{
        either(same, Tr::tr("Audited head is the current head"), Tr::tr("The head is not the audited one"))};
    signs += recordedSigns(run);
    if (live.newPoints > 0)
        signs.append({Tone::Warning, Tr::tr("%n new comment(s), not triaged", nullptr, live.newPoints)});
    if (!live.snapshot.gaps.isEmpty())
        signs.append({Tone::Warning, Tr::tr("Some comments could not be read")});
    if (run.target.isLocal())
        return signs;
    return signs + hostedSigns(live.snapshot) +
           QList<Sign>{either(pull.labels.contains(run.label, Qt::CaseInsensitive), Tr::tr("Label set"),
                              Tr::tr("Label removed")),
                       forgeSign(live.snapshot.merge)};
}

bool mayMerge(const LiveState &live)
{
    return !live.run.dryRun && live.snapshot.pull.open && !live.snapshot.merge.queued &&
           std::ranges::count(mergeSigns(live), Tone::Bad, &Sign::tone) == 0;
}

} // namespace steward
