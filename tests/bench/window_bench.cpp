#include "bench/bench.h"
#include "engine/listings.h"
#include "engine/starters.h"
#include "forge/local_branch.h"
#include "support/world.h"
#include "widgets/pull/audit_view.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QScrollBar>

#include <unistd.h>

namespace steward {
namespace {

QListView *inboxOf(const MainWindow &window)
{
    return window.findChild<InboxPane *>()->findChild<QListView *>();
}

void runToRest(Engine &engine, const Target &target)
{
    QSignalSpy settled(&engine, &Engine::settled);
    engine.run(target);
    settled.wait(120'000);
}

double timeStart(const QStringList &arguments)
{
    return median(9, [&] {
        return millisecondsOf([&] { std::ignore = execute({QCoreApplication::applicationFilePath(), arguments}); });
    });
}

} // namespace

void startEmpty()
{
    QLabel window("PR Steward");
    window.resize(1440, 860);
    window.show();
    untilPainted(&window, [] { return true; });
    _exit(0);
}

void startInbox(int rows)
{
    Engine engine;
    MainWindow window(engine, {});
    window.show();
    const QListView *inbox = inboxOf(window);
    untilPainted(inbox->viewport(), [&] { return inbox->model()->rowCount() > rows; });
    _exit(0);
}

Json benchWindow()
{
    const Servers servers;
    const World world(servers);
    const Paths paths = Paths::standard();
    const int pulls = 1000;
    for (int number = 2; number <= pulls; ++number)
        world.pull({{"number", number},
                    {"title", QString("Change number %1 of the shop").arg(number)},
                    {"pullRefLags", true}});
    const Target repository = parseRepository(world.url(), {}).value();
    std::ignore = addRepository(paths, {repository}).and_then([&] { return listPulls(paths, repository, {}); });
    Json result{{"start",
                 {{"inbox_ms", timeStart({"start-inbox", QString::number(pulls)})},
                  {"empty_window_ms", timeStart({"start-empty"})}}}};

    const Target sample = createSample(paths, world.path("sample")).value();
    const QList<ListedPull> branches = listPulls(paths, sample, {}).value();
    Engine engine;
    MainWindow window(engine, {});
    window.show();
    auto *pane = window.findChild<InboxPane *>();
    runToRest(engine, branches.first().target);
    pane->select(branches.first().target.key());
    std::ignore = QTest::qWaitFor([&] { return window.findChild<AuditView *>() != nullptr; });
    QTest::qWait(2000);

    // Runs start again whenever they end, so that some are always going.
    const auto again = QObject::connect(&engine, &Engine::settled, &window, [&](const Run &run) {
        engine.run(run.target, {.dryRun = true, .fresh = true});
    });
    for (const ListedPull &branch : branches.mid(1, 3))
        engine.run(branch.target, {.dryRun = true});
    QScrollBar *bar = inboxOf(window)->verticalScrollBar();
    const QString typed = "number 12 shop";
    const std::map<std::string, std::function<void(int)>> steps{
        {"scrolling", [&](int i) { bar->setValue(i * 60); }},
        {"filtering", [&](int i) { pane->findChild<QLineEdit *>()->setText(typed.left((i + 1) % 15)); }},
        {"switching",
         [&](int i) { i % 4 == 0 ? pane->select(branches.at(i / 4 % branches.size()).target.key()) : void(); }}};
    for (const auto &[name, step] : steps) {
        Frames frames;
        frames.play(300, step);
        result[name] = frames.report();
    }
    QObject::disconnect(again);

    makeLargeChange(world.path("wide"), 1000, 400, 8);
    window.open({.folder = world.path("wide"), .branch = "feature"});
    const DiffView *view = window.findChild<DiffView *>();
    std::ignore = QTest::qWaitFor(
        [&] { return view->canvas().document && view->canvas().document->diff().path.startsWith("src/"); }, 60'000);
    QTest::qWait(3000);
    result["memory_mb"] = ownMemory("VmRSS:");
    return result;
}

void takeScreenshot(const QString &file)
{
    const Paths paths = Paths::standard();
    const Target sample = createSample(paths, QDir::home().filePath("shop")).value();
    Engine engine;
    MainWindow window(engine, "light");
    window.show();
    for (const char *branch : {"retire-export-v1", "count-items", "percent-discount", "print-receipts"})
        runToRest(engine, localTarget(sample.repository, branch).value());
    window.open({.folder = sample.repository, .branch = "print-receipts"});
    QTest::qWait(1000);
    window.findChild<PullTabs *>()->open(PullTabs::Diff);
    QTest::qWait(2000);
    window.grab().save(file);
}

} // namespace steward
