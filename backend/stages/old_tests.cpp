#include "stages/old_tests.h"

#include "domain/test_files.h"
#include "git/trees.h"
#include "stages/asking.h"
#include "stages/fixing.h"

#include <QRegularExpression>

namespace steward {
namespace {

// Those that the commands run, the shell scripts that “make” or “npm run” does, and those that any of them runs.
Result<QStringList> checkScripts(const Job &job, const QStringList &commands)
{
    static const QRegularExpression shell(R"((\.(ba)?sh|/[\w-]+)$)");
    QStringList scripts = scriptsRunBy(commands.join('\n'));
    for (const char *runner : {"Makefile", "justfile", "package.json"}) {
        const QByteArray recipes = TRY(job.clone.file(job.run.heads.start, runner)).value_or(QByteArray());
        scripts += scriptsRunBy(QString::fromUtf8(recipes)).filter(shell);
    }
    for (qsizetype i = 0; i < scripts.size(); ++i) {
        const auto at = [&](const QString &commit, const QString &path) {
            return job.clone.file(commit, path).value_or(std::nullopt).value_or(QByteArray());
        };
        const Heads &heads = job.run.heads;
        for (const QString &called : scriptsRunBy(QString::fromUtf8(at(heads.start, scripts[i]))).filter(shell)) {
            // One that the pull request changes is what is being tested.
            if (!scripts.contains(called) && at(heads.mergeBase, called) == at(heads.start, called))
                scripts << called;
        }
    }
    return scripts;
}

Result<QList<FileDiff>> changedTests(const Job &job, const QStringList &commands)
{
    const QStringList scripts = TRY(checkScripts(job, commands));
    QList<FileDiff> tests;
    for (const FileChange &change : TRY(job.clone.changes(job.run.heads.start, job.run.heads.current))) {
        if (judgesCode(change.path) || scripts.contains(change.path))
            tests << TRY(job.clone.diff(change));
    }
    return tests;
}

Result<std::optional<Check>> firstFailure(const Job &job, Bench &bench, const QStringList &commands,
                                          const QList<FileDiff> &tests)
{
    const QString commit = TRY(git::commitUndoing(job.clone, job.run.heads.current, {tests.begin(), tests.end()}));
    for (const QString &command : commands) {
        if (Check check = TRY(bench.runTwice(command, commit)); !check.passed())
            return check;
    }
    // A probe that asks for a test to be added must of course fail without it.
    for (const Finding &finding : job.run.findingsThat(&Finding::covered)) {
        const auto leansOn = [&](const FileDiff &test) {
            return test.oldMode != FileMode::Absent && mayWeaken(test) &&
                   finding.probe.contains(QRegularExpression("test|spec|check"));
        };
        if (!finding.reproduced() || std::ranges::none_of(tests, leansOn))
            continue;
        if (Check check = TRY(bench.run(finding.probe, commit, finding.title)); check.showsProblem())
            return check;
    }
    return std::nullopt;
}

} // namespace

Result<Detour> verifyUnderOldTests(Job &job, Bench &bench, const QStringList &passed)
{
    const QList<FileDiff> tests = TRY(changedTests(job, passed));
    if (std::ranges::all_of(tests,
                            [](const FileDiff &test) { return test.oldMode == FileMode::Absent && !mayWeaken(test); }))
        return Detour();
    QStringList paths;
    QString patch;
    for (const FileDiff &test : tests) {
        paths << test.path;
        patch += TRY(git::patchOf(test.path, test.before, test.after)).section('\n', 2);
    }
    const QString key = "tests/" + digest(patch);
    const std::optional<Check> failed =
        job.run.waived.contains(key) ? std::nullopt : TRY(firstFailure(job, bench, passed, tests));
    if (!failed)
        return Detour();

    const QString files = firstPart(paths.join(", "), 200);
    const QString grounds = Tr::tr("With %1 as before, “%2” fails:").arg(files, firstPart(failed->command, 200)) +
                            '\n' + lastPart(failed->output, 600);
    const Choice choice = TRY(ask(
        job, job.key(key),
        {.question = Tr::tr("The fix passes only because it changes %1. Were those tests wrong?").arg(files),
         .context = firstPart(patch, 4000) + '\n' + grounds.trimmed(),
         .choices = {{"replan", Tr::tr("No, take the fix back"), Tr::tr("The agent plans again, and is told of this.")},
                     {"keep", Tr::tr("Yes, keep the change"), Tr::tr("It is logged as a remaining risk.")},
                     stopChoice()},
         .wordsAction = "replan"}));
    if (choice.action != "keep")
        return TRY(planAgain(job, grounds));
    TRY(job.record(
        {event::Waived{Tr::tr("The fix changes %1, and fails those tests as they were.").arg(files), {key}}}));
    return Detour();
}

} // namespace steward
