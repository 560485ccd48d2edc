#include "journal/journal.h"
#include "support/daemon.h"
#include "support/steps.h"
#include "support/world.h"

#include <future>

using namespace steward;
using namespace steward::steps;

class CostTest : public WorldTest {
    Q_OBJECT

    static constexpr double oneRequest = 0.0076; // of the stand-in's, in dollars

    static Json endless() { return {{"shell", "true"}, {"endless", true}}; }
    static bool sleeps()
    {
        const Run run = Journal::open(Paths::standard()).value()->load("1").value_or(Run());
        return !run.activity.isEmpty() && run.activity.last().text.contains("sleep 600");
    }
    static double spent() { return Journal::open(Paths::standard()).value()->costSince(0).value(); }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        world->setContract("verify: []\ncost_limit: 0.1");
    }

    void theLimitHolds_data()
    {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<bool>("large");
        QTest::newRow("over parallel reviewers") << "review" << true;
        QTest::newRow("over a resumed session") << "implement" << false;
    }
    void theLimitHolds()
    {
        QFETCH(QString, stage);
        QFETCH(bool, large);
        if (large)
            world->script({{"gate", list({answer({{"large", true}})})}});
        world->script({{stage, list({endless()})}});
        const Printed waiting = world->run({"--agent", "claude"});
        QVERIFY_HAS(waiting.question(), "cost limit");
        QCOMPARE(world->turns("review").size() >= 4, large);
        // Each program learns that it is over only after the request that took it there.
        QVERIFY2(spent() < 0.1 + (large ? 4 : 1) * oneRequest, qPrintable(QString::number(spent())));
    }

    void aStoppedTurnCounts()
    {
        world->script({{"gate", list({edit("sleep 600")})}});
        auto running = std::async(std::launch::async, [&] { return world->run({"--agent", "claude"}); });
        QTRY_VERIFY_WITH_TIMEOUT(sleeps(), patience);
        QVERIFY_STATE(World::steward({"cancel", "1"}), "cancelled");
        QVERIFY_STATE(running.get(), "cancelled");
        QVERIFY(spent() > oneRequest / 2);
    }

    void anExtractionCountsTowardsTheDay()
    {
        world->pushCorrection("feature", "Use log");
        QCOMPARE(World::steward({"rules", "extract", "--repo", "acme/shop", "--agent", "claude"}).code, 0);
        QVERIFY(spent() > 0);
    }

    void theWeeklyExtractionWaitsForTheDailyLimit()
    {
        world->pull({{"state", "CLOSED"}});
        world->pushCorrection("feature", "Use log");
        for (const int limit : {0, 1}) {
            world->write("home/.config/pr-steward/settings.json",
                         toBytes({{"agent", world->commandAgent()}, {"daily_cost_limit", limit}}));
            std::ignore = Daemon({"watch", "acme/shop"});
            const qsizetype looks = world->requests("graphql").size();
            const Daemon later({"watch", "--interval", "1"}, World::clockAhead("+8d"));
            QTRY_VERIFY_WITH_TIMEOUT(world->requests("graphql").size() > looks + 4, patience);
            QTRY_COMPARE_WITH_TIMEOUT(world->turns("rules").size(), limit, limit ? patience : 1);
        }
    }
};

STEWARD_SUITE(CostTest)
#include "cost_test.moc"
