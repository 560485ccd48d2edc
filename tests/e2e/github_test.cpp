#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class GitHubTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void whatCountsAsAHostedCheck_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::addColumn<QString>("grounds"); // of the Ask; none if it is ready
        const Json green = check("lint", "SUCCESS");
        const Json red = check("ci", "FAILURE");
        const auto suites = [](std::initializer_list<Json> all) { return Json{{"suites", list(all)}}; };
        const auto run = [](const Json &conclusion, std::initializer_list<Json> jobs) {
            return Json{{"conclusion", conclusion}, {"checks", list(jobs)}};
        };
        const auto status = [](const char *state) { return list({{{"context", "build"}, {"state", state}}}); };
        QTest::newRow("a queued workflow") << suites({run(nullptr, {})}) << "in time: CI";
        QTest::newRow("jobs behind needs") << suites({run(nullptr, {green})}) << "in time: CI";
        QTest::newRow("a failure at startup") << suites({run("STARTUP_FAILURE", {})}) << "Failing";
        QTest::newRow("another app's queued suite")
            << suites({{{"app", "some-app"}, {"status", "QUEUED"}}, run("SUCCESS", {green})}) << "";
        QTest::newRow("a superseded run")
            << suites({run("CANCELLED", {check("${{ matrix.x }}", "CANCELLED")}), run("SUCCESS", {green})}) << "";
        QTest::newRow("a skipped run supersedes nothing")
            << suites({run("FAILURE", {red}), run("SKIPPED", {check("ci", "SKIPPED")})}) << "Failing";
        QTest::newRow("DCO") << Json{{"checks", list({check("DCO", "ACTION_REQUIRED", {{"app", "dco"}})})}}
                             << "Failing";
        QTest::newRow("forbidden fields, green")
            << Json{{"checks", list({green})}, {"forbidden", list({"app", "workflowRun"})}} << "";
        QTest::newRow("forbidden fields, red")
            << Json{{"checks", list({red})}, {"forbidden", list({"app"})}} << "Failing";
        QTest::newRow("required, seen by an admin")
            << Json{{"permission", "ADMIN"}, {"requiredChecks", list({"ci"})}} << "in time: ci";
        QTest::newRow("red on the test merge")
            << Json{{"checks", status("SUCCESS")}, {"mergeChecks", status("FAILURE")}} << "Failing";
        QTest::newRow("green only on the test merge")
            << Json{{"requiredChecks", list({"build"})}, {"mergeChecks", status("SUCCESS")}} << "";
        QTest::newRow("green on an old test merge") << Json{{"checks", status("FAILURE")},
                                                            {"mergeChecks", status("SUCCESS")},
                                                            {"testMergeOf", QString(40, 'a')}}
                                                    << "Failing";
        QTest::newRow("the last commit is another") << Json{{"lastCommit", QString(40, 'a')},
                                                            {"checks", list({green})},
                                                            {"checksByCommit", {{std::string(40, 'a'), list({red})}}}}
                                                    << "";
        QTest::newRow("our own workflow") << suites({{{"workflow", "PR Steward"},
                                                      {"conclusion", "FAILURE"},
                                                      {"checks", list({check("notify", "FAILURE")})}}})
                                          << "";
        QTest::newRow("an App's token") << Json{{"permission", nullptr}, {"forkPermission", nullptr}} << "";
        QTest::newRow("an older server") << Json{{"olderServer", true}, {"checks", list({green})}} << "";
    }
    void whatCountsAsAHostedCheck()
    {
        QFETCH(Json, fields);
        QFETCH(QString, grounds);
        world->setContract("verify: []\nchecks_minutes: 0.005\nremote_minutes: 0.005");
        world->pull(fields);
        world->script({{"triage", list({triage(), Json::object()})}});
        const Printed printed = world->run();
        QVERIFY_STATE(printed, grounds.isEmpty() ? "ready" : "waiting");
        QVERIFY_HAS(printed.question(), grounds);
        QCOMPARE(world->labels().size(), int(grounds.isEmpty()));
    }

    void aLimitInsideA200IsWaitedOutOrMadeSmaller_data()
    {
        QTest::addColumn<Json>("error");
        QTest::newRow("resources") << Json{{"type", "RESOURCE_LIMITS_EXCEEDED"},
                                           {"message", "Resource limits for this query exceeded."}};
        QTest::newRow("secondary") << Json{{"message", "You have exceeded a secondary rate limit."}};
    }
    void aLimitInsideA200IsWaitedOutOrMadeSmaller()
    {
        QFETCH(Json, error);
        world->fault({{"match", "graphql"},
                      {"reply", {{"headers", {{"retry-after", "1"}}}, {"body", {{"errors", list({error})}}}}}});
        QVERIFY_STATE(world->run(), "ready");
    }

    void whatAPushSetsOffIsSaidFirst_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::addColumn<QString>("grounds");
        const Json approved = list({review("lead", "APPROVED")});
        QTest::newRow("auto-merge") << Json{{"autoMerge", true}} << "before anyone has seen it";
        QTest::newRow("a merge queue") << Json{{"isInMergeQueue", true}} << "merge queue";
        QTest::newRow("a ruleset") << Json{{"reviews", approved}, {"ruleset", {{"dismissStaleReviewsOnPush", true}}}}
                                   << "costs the approval of lead";
        QTest::newRow("protection") << Json{{"reviews", approved},
                                            {"permission", "ADMIN"},
                                            {"protection", {{"dismissesStaleReviews", true}}}}
                                    << "costs the approval of lead";
        QTest::newRow("a rule for admins' eyes")
            << Json{{"reviews", approved}, {"protection", {{"requiredApprovingReviewCount", 1}}}} << "may cost";
    }
    void whatAPushSetsOffIsSaidFirst()
    {
        QFETCH(Json, fields);
        QFETCH(QString, grounds);
        world->pull(fields);
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), grounds);
        QVERIFY(world->untouched());
        const Printed ready = World::answer(waiting, "1");
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["pushes"], 1);
        QCOMPARE(servers.control(Json::object())["pulls"][0]["state"], "OPEN");
    }

    void aPullRequestQueuedAtTheLastMomentIsNotTakenForALackOfRights()
    {
        world->fault({{"match", "git-receive-pack"}, {"pull", {{"isInMergeQueue", true}}}});
        QVERIFY_HAS(world->run().question(), "merge queue");
    }
};

STEWARD_SUITE(GitHubTest)
#include "github_test.moc"
