#include "stages/conflict.h"

#include "git/merge.h"
#include "stages/asking.h"
#include "stages/consulting.h"
#include "stages/fixing.h"

#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

Result<QStringList> faultsInMerge(const Job &job, const Heads &heads, const git::Merge &merge, const QString &tree)
{
    static const QRegularExpression marker(R"(^(<{7} pull request|\|{7} ancestor|>{7} base)\r?$)",
                                           QRegularExpression::MultilineOption);
    const QList<FixedFile> edits = TRY(fixIn(job, {.mergeBase = heads.base, .start = merge.tree}, tree));
    QStringList faults = hazards(edits, QDir::homePath());
    for (const FixedFile &edit : edits) {
        if (!merge.conflicts.contains(edit.diff.path) || !merge.conflicts.contains(edit.diff.oldPath))
            faults << Tr::tr("%1 had no conflict, but was changed.").arg(edit.diff.path);
    }
    for (const QString &path : merge.conflicts) {
        if (QString::fromUtf8(TRY(job.clone.file(tree, path)).value_or(QByteArray())).contains(marker))
            faults << Tr::tr("%1 still has conflict markers.").arg(path);
    }
    return faults;
}

// Files in which one side won every clash: what the other side wrote there is gone.
Result<QStringList> oneSidedIn(const Job &job, const Heads &heads, const git::Merge &merge, const QString &tree)
{
    QStringList sides{heads.reviewed, heads.base};
    for (const git::Favour favour : {git::Favour::Ours, git::Favour::Theirs})
        sides << TRY(git::mergeCommits(job.clone, heads.reviewed, heads.base, favour)).tree;
    QStringList paths;
    for (const QString &path : merge.conflicts) {
        const auto resolved = job.clone.file(tree, path);
        if (std::ranges::any_of(sides, [&](const QString &side) {
                return job.clone.file(side, path).value_or(std::nullopt) == resolved.value_or(std::nullopt);
            }))
            paths << path;
    }
    return paths;
}

} // namespace

Result<Resolution> resolveConflicts(Job &job, const Heads &heads)
{
    const git::Merge merge =
        heads.mergeBase == heads.base ? git::Merge() : TRY(git::mergeCommits(job.clone, heads.reviewed, heads.base));
    if (merge.conflicts.isEmpty())
        return Resolution{heads.reviewed};
    TRY(requirePushRight(job));

    Consultation consultation{.stage = "conflict",
                              .input = {{"conflicts", merge.conflicts}, {"head", heads.reviewed}, {"base", heads.base}},
                              .fresh = true,
                              .keepsEdits = true};
    // No setup: the files that it reads may be among those in conflict.
    consultation.workspace = [&](Job &own) { return bareWorkspace(own, heads.reviewed, merge.tree); };
    for (int attempt = 0;; ++attempt) {
        consultation.name = merge.tree + '/' + QString::number(attempt);
        const Advice advice = TRY(consult(job, consultation));
        const QStringList faults = TRY(faultsInMerge(job, heads, merge, advice.tree));
        consultation.input["problems"] = faults;
        if (faults.isEmpty()) {
            const QString summary = textAt(advice.answer, "summary");
            const bool asked = std::ranges::any_of(
                job.run.asks, [&](const Ask &known) { return known.key.startsWith(job.key("conflict/")); });
            if (const QStringList oneSided = TRY(oneSidedIn(job, heads, merge, advice.tree));
                !oneSided.isEmpty() && !asked)
                TRY(ask(
                    job, job.key("one-sided/" + advice.tree),
                    {.question = Tr::tr("The merge keeps only one side of %1. Is that right?").arg(oneSided.join(", ")),
                     .context = summary,
                     .choices = {
                         stopChoice(),
                         {"keep", Tr::tr("Use this merge"), Tr::tr("The other side's change to it is dropped.")}}}));
            const QString message =
                QString("Merge %1 into %2\n\n%3").arg(job.run.pull.baseBranch, job.run.pull.headBranch, summary);
            return Resolution{TRY(commitTree(job, advice.tree, {heads.reviewed, heads.base}, message)), summary};
        }
        if (attempt > 0)
            TRY(ask(
                job, job.key("merge/" + consultation.name),
                {.question = Tr::tr("The agent could not resolve the conflict with the base. What now?"),
                 .context = faults.join('\n'),
                 .choices = {stopChoice(),
                             {"retry", Tr::tr("Try again"), Tr::tr("The agent starts from the conflict once more.")}},
                 .wordsAction = "retry"}));
    }
}

} // namespace steward
