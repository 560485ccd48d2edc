#include "bench/bench.h"
#include "journal/journal.h"
#include "support/steps.h"
#include "support/world.h"
#include "widgets/pull/audit_view.h"
#include "widgets/pull/pull_tabs.h"
#include "widgets/shell/main_window.h"
#include "widgets/team/score_chart.h"

#include <QAbstractItemView>
#include <QSqlQuery>

namespace steward {
namespace {

using namespace steps;

// Run 1 has this many findings, each from a comment of its own. Run 2 is small, and is copied for further pull
// requests.
void fillJournal(const World &world, int findings, int runs)
{
    world.scriptTheFix();
    world.sh("git push -q fork feature:second");
    world.pull({{"number", 2},
                {"headRefName", "second"},
                {"threads",
                 list({{{"path", "discount.sh"}, {"line", 1}, {"comments", list({comment("bot[bot]", "Wrong.")})}}})}});
    if (world.run().state() != "ready" || World::steward({"run", world.url(2)}).state() != "ready")
        qFatal("A benchmark's run did not end ready.");
    const auto journal = Journal::open(Paths::standard()).value();
    Run run = journal->load("1").value();
    Events events;
    for (int number = 2; number <= findings; ++number) {
        Finding finding = run.findings.first();
        finding.id = 'R' + QString::number(number);
        finding.candidates = {'C' + QString::number(number)};
        const Candidate candidate{.id = finding.candidates.first(),
                                  .author = "bot",
                                  .authorKind = AuthorKind::Bot,
                                  .body = QString("It looks wrong. ").repeated(25)};
        events.insert(events.end(),
                      {event::CandidatesAdded{{candidate}}, event::FindingRecorded{finding}, event::Acted{finding.id}});
    }
    std::ignore = journal->append(run, events);
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", world.path({}));
    database.setDatabaseName(Paths::standard().journal());
    database.open();
    database.transaction();
    QSqlQuery query(database);
    for (int id = 3; id <= runs; ++id) {
        query.exec(QString("INSERT INTO runs VALUES (%1, '%2%1')").arg(QString::number(id), run.target.keyPrefix()));
        query.exec(
            QString(
                R"(INSERT INTO events (run, at, type, data) SELECT %1, at, type, replace(data, '"number":2', '"number":%1') FROM events WHERE run = 2)")
                .arg(id));
    }
    database.commit();
}

Json timeCommands(const World &world)
{
    Json result;
    int samples = 0;
    const QString folder = world.path("author");
    for (const QStringList &arguments : QList<QStringList>{{"list"},
                                                           {"asks"},
                                                           {"show", "1"},
                                                           {"audit", "1"},
                                                           {"patch", "1"},
                                                           {"intake", world.url()},
                                                           {"post", "1"},
                                                           {"scorecard", "--repo", "acme/shop"},
                                                           {"rules", "--repo", "acme/shop"},
                                                           {"doctor"},
                                                           {"init", "--hooks", "--repo", folder},
                                                           {"sample"},
                                                           {"run", world.url(2)}}) {
        result[arguments.first().toStdString()] = median(5, [&] {
            const Command command = World::command(arguments.first() == "sample"
                                                       ? arguments + QStringList{world.path(QString::number(++samples))}
                                                       : arguments);
            return millisecondsOf([&] {
                if (const Finished finished = execute(command).value(); !finished.ok())
                    qFatal("%s: %s", qPrintable(arguments.first()), finished.errors.constData());
            });
        });
    }
    return result;
}

// From the click to the pane's content, and the longest that the window's thread was busy on the way.
Json timePanes(const World &world)
{
    const Target target = parsePullRequest(world.url(), {}).value();
    std::ignore = addRepository(Paths::standard(), {parseRepository(world.url(), {}).value()});
    Engine engine;
    MainWindow window(engine, {});
    window.show();
    auto *inbox = window.findChild<InboxPane *>();
    auto *tabs = window.findChild<PullTabs *>();
    Json result;
    const auto time = [&](const char *name, const std::function<void()> &click, const std::function<bool()> &shown) {
        double busiest = 0;
        const QDeadlineTimer deadline(patience / 3);
        const double whole = millisecondsOf([&] {
            for (bool first = true; first || !shown(); first = false) {
                busiest = std::max(busiest, millisecondsOf([&] {
                                       first ? click() : void();
                                       QApplication::processEvents();
                                       QApplication::sendPostedEvents();
                                   }));
                QThread::usleep(200);
                if (deadline.hasExpired())
                    qFatal("The pane “%s” did not appear.", name);
            }
        });
        result[name] = {{"ms", whole}, {"stall_ms", busiest}};
        QTest::qWait(500);
    };
    const auto rowsIn = [&](const QString &name) {
        const auto views = window.findChildren<QAbstractItemView *>();
        return std::ranges::any_of(views, [&](const QAbstractItemView *view) {
            return view->accessibleName() == name && view->model()->rowCount() > 0;
        });
    };
    const auto trigger = [&](const QString &text) {
        const auto actions = window.findChildren<QAction *>();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    };
    const auto atOnce = [] { return true; };
    time(
        "inbox", [] {},
        [&] {
            return !inbox->findChild<QAbstractItemView *>()->model()->index(0, 0).data().toString().startsWith(
                       "Not run") &&
                   rowsIn("Inbox");
        });
    QTest::qWait(3000);
    time(
        "first audit log", [&] { inbox->select(target.key()); },
        [&] {
            return tabs->findChild<AuditView *>() && !tabs->findChild<AuditView *>()->url().isEmpty() &&
                   !tabs->findChild<AuditView *>()->page()->isLoading();
        });
    time("findings", [&] { tabs->open(PullTabs::Findings); }, atOnce);
    time("plan", [&] { tabs->open(PullTabs::Plan); }, atOnce);
    time("activity", [&] { tabs->open(PullTabs::Activity); }, atOnce);
    time("team rules", [&] { trigger("Team rules"); }, [&] { return rowsIn("Team rules"); });
    time(
        "reviewers", [&] { trigger("Reviewers"); },
        [&] { return !window.findChild<ScoreChart *>()->accessibleDescription().isEmpty(); });
    return result;
}

} // namespace

Json benchCommands()
{
    const Servers servers;
    Json result;
    for (const auto &[name, findings, runs] : {std::tuple("large", 2000, 1000), {"small", 1, 2}}) {
        const World world(servers);
        fillJournal(world, findings, runs);
        result[name]["panes"] = timePanes(world);
        result[name]["commands"] = timeCommands(world);
    }
    return result;
}

} // namespace steward
