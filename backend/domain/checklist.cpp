#include "domain/checklist.h"

#include "domain/text.h"

namespace steward {

bool resolvedAt(const Finding &finding, const QString &commit)
{
    return finding.reproduced() ? finding.after.passed() && finding.after.commit == commit
                                : finding.resolvedAt == commit;
}

QStringList objections(const Run &run)
{
    const QString &commit = run.heads.current;
    QStringList found;
    if (!run.gaps.isEmpty())
        found << Tr::tr("Intake is incomplete.");
    if (std::ranges::any_of(run.candidates, &Candidate::pending))
        found << Tr::tr("Not every comment has been triaged.");
    if (run.verified != commit)
        found << Tr::tr("%1 has not been verified.").arg(shortId(commit));
    if (run.cleared != commit)
        found << Tr::tr("%1 has had no blocker review.").arg(shortId(commit));
    for (const Finding &finding : run.findings) {
        if (finding.open() || (finding.covered() && !resolvedAt(finding, commit)))
            found << Tr::tr("%1 is not resolved.").arg(finding.id);
        if (!whyPersonMustRule(finding).isEmpty())
            found << Tr::tr("%1 needs a person's ruling.").arg(finding.id);
    }
    return found;
}

HostedState judgeHosted(const QList<HostedCheck> &checks, const QStringList &needed, const QStringList &expected)
{
    HostedState state{.missing = needed + expected};
    state.missing.removeDuplicates();
    for (const HostedCheck &check : checks) {
        state.missing.removeAll(check.name);
        if (check.reviewBot && !check.required && !needed.contains(check.name))
            continue; // bots are never waited for
        if (check.outcome == Outcome::Failed)
            state.failed << check;
        else if (check.outcome == Outcome::Pending)
            (check.needsApproval ? state.needApproval : state.pending) << check.name;
        else if (check.outcome != Outcome::Passed && needed.contains(check.name))
            state.skippedButNeeded << check.name;
    }
    return state;
}

} // namespace steward
