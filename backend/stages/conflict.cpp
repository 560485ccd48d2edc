#include "stages/conflict.h"

#include "git/merge.h"
#include "stages/asking.h"
#include "stages/committing.h"
#include "stages/consulting.h"
#include "stages/fixing.h"

#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

// A resolution may write or delete as many lines of its own as clash, and ten in any case.
QString overreachIn(const FileDiff &edit)
{
    const QByteArrayList before = edit.before.split('\n');
    QSet<int> clashing;
    bool inside = false;
    for (int line = 1; line <= before.size(); ++line) {
        inside |= before[line - 1].startsWith("<<<<<<< pull request");
        if (inside)
            clashing << line;
        inside &= !before[line - 1].startsWith(">>>>>>> base");
    }
    const QSet<QByteArray> known(before.begin(), before.end());
    qsizetype own =
        std::ranges::count_if(edit.after.split('\n'), [&](const QByteArray &line) { return !known.contains(line); });
    for (const Hunk &hunk : edit.newMode == FileMode::Absent ? QList<Hunk>() : edit.hunks) {
        for (int line = hunk.oldStart + hunk.added; line < hunk.oldStart + hunk.removed; ++line)
            own += int(!clashing.contains(line));
    }
    const qsizetype allowed = std::max<qsizetype>(10, clashing.size());
    return own <= allowed ? QString()
                          : Tr::tr("In %1, the merge writes or deletes %2 lines of its own, and the budget is %3.")
                                .arg(edit.path, QString::number(own), QString::number(allowed));
}

Result<QStringList> faultsInMerge(const Job &job, const Heads &heads, const git::Merge &merge, const QString &tree)
{
    static const QRegularExpression marker(R"(^(<{7} pull request|\|{7} ancestor|>{7} base)\r?$)",
                                           QRegularExpression::MultilineOption);
    const QList<FixedFile> edits = TRY(fixIn(job, {.mergeBase = heads.base, .start = merge.tree}, tree));
    QStringList faults = hazards(edits, QDir::homePath()) + TRY(unfilteredIn(job, edits, tree)).refusals;
    for (const FixedFile &edit : edits) {
        if (!merge.conflicts.contains(edit.diff.path) || !merge.conflicts.contains(edit.diff.oldPath))
            faults << Tr::tr("%1 had no conflict, but was changed.").arg(edit.diff.path);
        else if (const QString overreach = overreachIn(edit.diff); !overreach.isEmpty())
            faults << overreach;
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
            QStringList oneSided = TRY(oneSidedIn(job, heads, merge, advice.tree));
            // The agent may have put that very file to the person already.
            for (const Ask &known : job.run.asks) {
                if (known.key.startsWith(job.key("conflict/")))
                    oneSided.removeIf(
                        [&](const QString &path) { return (known.question + known.context).contains(path); });
            }
            if (!oneSided.isEmpty())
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
