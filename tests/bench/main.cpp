#include "bench/bench.h"
#include "language.h"
#include "process/process.h"
#include "widgets/pull/audit_view.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

using namespace steward;

namespace {

// Each in a process of its own, so that nothing is cached and no memory is left over.
Json inChild(const QStringList &arguments)
{
    const Finished finished = execute({QCoreApplication::applicationFilePath(), arguments}).value();
    return finished.ok() ? parseJson(finished.output) : Json(finished.complaint());
}

Json benchDiffs()
{
    Json result;
    for (const auto &[files, lines, every] :
         {std::tuple(1, 50'000, 10), {1, 500'000, 10}, {1000, 400, 8}, {10'000, 400, 8}}) {
        const QTemporaryDir folder;
        makeLargeChange(folder.path(), files, lines, every);
        result[QString("%1 files of %2 lines").arg(files).arg(lines).toStdString()] =
            inChild({"diff", folder.path(), "main", "feature"});
    }
    return result;
}

Json bench(const QStringList &arguments)
{
    const QString name = arguments.value(0);
    if (name == "diff" && arguments.size() == 4)
        return benchDiff(arguments[1], arguments[2], arguments[3]);
    if (name == "diffs")
        return benchDiffs();
    if (name == "judgement")
        return benchJudgement(arguments);
    if (!qEnvironmentVariableIsSet("STEWARD_ISOLATED"))
        return {{"error",
                 "Use “./run bench [diffs | runs | window | commands | automation | rules | judgement | screenshot "
                 "FILE]”, or “steward-bench diff REPO BASE HEAD”."}};
    if (name == "start-inbox")
        startInbox(arguments.value(1).toInt());
    if (name == "start-empty")
        startEmpty();
    if (name == "screenshot")
        return takeScreenshot(arguments.value(1)), Json{{"file", arguments.value(1)}};
    const std::map<QString, Json (*)()> benchmarks{{"runs", benchRuns},
                                                   {"window", benchWindow},
                                                   {"automation", benchAutomation},
                                                   {"rules", benchRules},
                                                   {"commands", benchCommands}};
    if (!name.isEmpty())
        return benchmarks.contains(name) ? benchmarks.at(name)() : Json{{"error", "There is no such benchmark."}};
    Json all{{"diffs", benchDiffs()}};
    for (const auto &[each, unused] : benchmarks)
        all[each.toStdString()] = inChild({each});
    return all;
}

} // namespace

int main(int count, char **arguments)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    AuditView::prepare();
    const QApplication application(count, arguments);
    installLanguage("en");
    QStringList given = QApplication::arguments().mid(1);
    given.removeAll("--json");
    const Json result = bench(given);
    std::cout << result.dump(2) << '\n';
    return result.contains("error") ? 2 : 0;
}
