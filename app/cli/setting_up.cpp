#include "cli/setting_up.h"

#include "engine/starters.h"
#include "forge/local_branch.h"
#include "rules/hook_setup.h"

#include <QStandardPaths>

namespace steward {

Result<int> makeSample(const Terminal &terminal, const QString &folder)
{
    const Target made = TRY(createSample(Paths::standard(), folder));
    const QString place = "--repo '" + QString(made.repository).replace('\'', R"('\'')") + '\'';
    QStringList branches;
    QStringList lines{
        Tr::tr("The sample is in %1. Its checks, probes and pushes are real; its agent's answers are scripted.")
            .arg(made.repository),
        Tr::tr("Open steward-cockpit, or run one of these:")};
    for (const ListedPull &listed : TRY(LocalBranch(made, {}).list())) {
        branches << listed.target.branch;
        lines << QString("  steward run %1 --branch %2").arg(place, listed.target.branch);
    }
    lines << "  steward rules extract " + place;
    return terminal.show(Json{{"path", made.repository}, {"branches", branches}}, lines.join('\n'));
}

Result<int> initialise(const Terminal &terminal, const QString &folder, const InitCommand &command)
{
    const Target local = TRY(localTarget(folder));

    QStringList files;
    QStringList lines;
    if (command.actions) {
        files << TRY(checkoutRoot(folder)) + "/.github/workflows/pr-steward.yml";
        TRY(writeStarter("workflow.yml", files.last()));
        lines << Tr::tr("Wrote %1. Set the repository secrets STEWARD_WEBHOOK_URL and STEWARD_WEBHOOK_SECRET, and "
                        "commit it.")
                     .arg(files.last());
    }
    if (command.hooks) {
        const QStringList settings = TRY(installHooks(TRY(checkoutRoot(folder))));
        files += settings;
        lines << Tr::tr("The hook is in %1. Commit them; in Codex, each person trusts it once with /hooks.")
                     .arg(settings.join(", "))
              << Tr::tr("What you say when an agent reworks a file is now kept. Short, plain words go to "
                        ".ai/corrections, and are pushed with the branch. All else stays on this machine.");
        if (QStandardPaths::findExecutable("steward").isEmpty())
            lines << Tr::tr("Nothing is recorded until “steward” is on your PATH.");
    }
    if (files.isEmpty()) {
        files << (command.isPrivate ? Paths::standard().contract(repositoryOfClone(folder).value_or(local))
                                    : TRY(checkoutRoot(folder)) + "/.steward/PROJECT.md");
        TRY(writeStarter("contract.md", files.last()));
        lines << (command.isPrivate ? Tr::tr("Wrote %1. Fill it in; it wins over the repository's own.")
                                    : Tr::tr("Wrote %1. Fill it in; it counts once it is on the base branch."))
                     .arg(files.last());
    }
    return terminal.show(Json{{"path", files.first()}, {"paths", files}}, lines.join('\n'));
}

} // namespace steward
