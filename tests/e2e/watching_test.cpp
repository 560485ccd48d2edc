#include "journal/journal.h"
#include "support/daemon.h"
#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class WatchingTest : public WorldTest {
    Q_OBJECT

    static QString minutesAgo(int minutes)
    {
        return QDateTime::currentDateTimeUtc().addSecs(-60 * minutes).toString(Qt::ISODate);
    }
    static QStringList watching(const QString &delay = "30")
    {
        return {"watch", "acme/shop", "--interval", "1", "--delay", delay};
    }
    static Json runs() { return World::steward({"list"}).json; }
    static QString newest(const char *field) { return textAt(runs()[0], field); }

    // Until the watcher has listed the repository twice more, and so has had its chance to act.
    void awaitTwoLooks() const
    {
        const qsizetype looks = world->requests("graphql").size();
        QTRY_VERIFY_WITH_TIMEOUT(world->requests("graphql").size() >= looks + 3, patience);
    }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        world->pull({{"createdAt", minutesAgo(31)}});
    }

    void aPullRequestIsRunOnceForEachPushOfItsAuthor()
    {
        const Daemon daemon(watching("0.02"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
        awaitTwoLooks();
        QCOMPARE(runs().size(), 1); // the steward's own push started nothing

        world->sh("git pull -q fork feature; echo more > notes; git add -A; git commit -qm more; git push -q fork");
        QTRY_VERIFY_WITH_TIMEOUT(runs().size() == 2 && newest("state") == "ready", patience);
        QCOMPARE(runs()[1]["state"], "stale");
        QCOMPARE(world->requests("DELETE").size(), 1);
        QCOMPARE(newest("final_head"), world->tip());
    }

    void theCountdownRunsFromTheOpeningAndSurvivesARestart()
    {
        const QString opened = minutesAgo(10);
        world->pull({{"createdAt", opened}});
        const QString due = QDateTime::fromString(opened, Qt::ISODate).addSecs(30 * 60).toString(Qt::ISODate);
        for (int start = 0; start < 2; ++start) {
            const Daemon daemon(watching());
            QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("It starts at"), patience);
            awaitTwoLooks();
            QCOMPARE(runs().size(), 1);
            QCOMPARE(newest("waiting_for"), "start");
            QCOMPARE(newest("starts_at"), due);
        }
        QVERIFY(world->turns().empty());

        // As after a sleep.
        const Daemon later(watching(), World::clockAhead("+21m"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
    }

    void aPersonNeedNotWait()
    {
        world->pull({{"createdAt", minutesAgo(0)}});
        const Daemon daemon(watching());
        QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("It starts at"), patience);
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["id"], "1");
    }

    void itStartsSoonerOnceTheNamedBotsHaveReportedOnTheHead_data()
    {
        QTest::addColumn<Json>("report");
        QTest::addColumn<QString>("state");
        const QString codex = "chatgpt-codex-connector[bot]";
        const auto reviewOf = [](const QString &author, const QString &commit) {
            return Json{{"reviews", list({{{"author", author}, {"body", ""}, {"commit", {{"oid", commit}}}}})}};
        };
        QTest::newRow("a review") << reviewOf(codex, "HEAD") << "ready";
        QTest::newRow("a thumb") << Json{{"reactions",
                                          list({{{"createdAt", minutesAgo(0)}, {"user", {{"login", codex}}}}})}}
                                 << "ready";
        QTest::newRow("of an older head") << reviewOf(codex, QString(40, 'a')) << "waiting";
        QTest::newRow("by a person of that name") << reviewOf("chatgpt-codex-connector", "HEAD") << "waiting";
        QTest::newRow("a quota notice") << Json{{"comments",
                                                 list({comment(codex, "You have reached your Codex usage limits.")})}}
                                        << "waiting";
    }
    void itStartsSoonerOnceTheNamedBotsHaveReportedOnTheHead()
    {
        QFETCH(Json, report);
        QFETCH(QString, state);
        world->setContract("verify: []\nreview_bots: [Codex]");
        world->pull({{"createdAt", minutesAgo(0)}});
        world->pull(parseJson(toBytes(report).replace("HEAD", world->head.toUtf8())));
        const Daemon daemon(watching());
        QTRY_VERIFY_WITH_TIMEOUT(newest("state") == "ready" || newest("message").contains("reported: Codex"), patience);
        QCOMPARE(newest("state"), state);
    }

    void anOldPullRequestIsLeftAloneUnlessItLeavesDraft()
    {
        world->pull({{"createdAt", "2020-01-01T00:00:00Z"}, {"isDraft", true}});
        world->pull({{"number", 2}});
        const Daemon daemon(watching("0"));
        awaitTwoLooks();
        QCOMPARE(runs(), Json::array());
        world->pull({{"isDraft", false}});
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        QCOMPARE(runs().size(), 1);
    }

    void itLooksAgainBeforeItStarts_data()
    {
        QTest::addColumn<Json>("change");
        QTest::addColumn<QString>("message");
        QTest::newRow("closed") << Json{{"state", "CLOSED"}} << "closed";
        QTest::newRow("merged") << Json{{"state", "MERGED"}} << "merged";
        QTest::newRow("done") << Json{{"labels", list({"pr-steward"})}} << "label";
        QTest::newRow("a draft again") << Json{{"isDraft", true}} << "draft";
    }
    void itLooksAgainBeforeItStarts()
    {
        QFETCH(Json, change);
        QFETCH(QString, message);
        world->pull({{"createdAt", minutesAgo(0)}});
        {
            const Daemon daemon(watching());
            QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("It starts at"), patience);
        }
        world->pull(change);
        const Daemon later(watching(), World::clockAhead("+31m"));
        QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains(message), patience);
        awaitTwoLooks();
        QCOMPARE(runs().size(), 1);
        QVERIFY(world->turns().empty());
    }

    void anAuthorWithoutWriteAccessNeedsAClickForEachHead()
    {
        world->pull({{"authorPermission", "read"}});
        const Daemon daemon(watching("0"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("waiting_for"), "answer", patience);
        world->sh("git commit -q --allow-empty -m swapped; git push -q fork");
        const Printed again = World::steward({"answer", "1.1", "Run it"});
        QVERIFY_HAS(again.question(), "no write access");
        QVERIFY(world->turns().empty());
        world->script(
            {{"review", list({{{"meanwhile", world->asAuthor("git commit -q --allow-empty -m late; git push -q fork")}},
                              Json::object()})}});
        const Printed late = World::answer(again, "Run it");
        QVERIFY_HAS(late.question(), "no write access");
        QCOMPARE(world->turns("review").size(), 1);
        World::answer(late, "Run it");
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
    }

    void anAskToStartGoesWithItsPullRequest()
    {
        world->pull({{"authorPermission", "read"}});
        const Daemon daemon(watching("0"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("waiting_for"), "answer", patience);
        world->pull({{"state", "CLOSED"}});
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "cancelled", patience);
        QCOMPARE(World::steward({"asks"}).json, Json::array());
    }

    void pastTheDailyCostOnlyAPersonStartsARun()
    {
        const auto journal = Journal::open(Paths::standard()).value();
        Run spender = journal->start({{.repository = "/elsewhere", .branch = "b"}}).value();
        QVERIFY(journal->append(spender, {event::TurnTaken{{.cost = 50}}, event::StateChanged{State::Cancelled}}));
        const Daemon daemon(watching("0"));
        QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("daily limit of $50"), patience);
        QVERIFY(world->turns().empty());
        QVERIFY_STATE(world->run(), "ready");
    }

    void pastTheDailyNumberNoRunStarts()
    {
        world->write("home/.config/pr-steward/settings.json",
                     toBytes({{"agent", world->commandAgent()}, {"daily_runs", 1}}));
        const Daemon daemon(watching("0"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("which is the limit"), patience);
    }

    void anOutageOnlyPausesARunAndDelaysItsLabelsRemoval()
    {
        const auto failing = [](const char *match) { return Json{{"match", match}, {"reply", {{"status", 503}}}}; };
        servers.control(
            {{"faults", list({failing("permission"), failing("POST .*/issues/1/labels"), failing("DELETE")})}});
        const Daemon daemon(watching());
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        world->fault(failing("DELETE"));
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        QTRY_COMPARE_WITH_TIMEOUT(world->labels(), QStringList(), patience);
    }

    void aPushOvertakesAnOpenAsk()
    {
        world->script({{"plan", list({asking(plan()), plan()})}});
        const Daemon daemon(watching("0"));
        QTRY_COMPARE_WITH_TIMEOUT(newest("waiting_for"), "answer", patience);
        world->sh("git commit -q --allow-empty -m more; git push -q fork");
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        QCOMPARE(runs()[1]["state"], "stale");
    }

    void noMoreRunAtOnceThanTheSettingAllows()
    {
        world->write("home/.config/pr-steward/settings.json",
                     toBytes({{"agent", world->commandAgent()}, {"parallel_runs", 1}}));
        world->sh("git push -q fork feature:second");
        world->pull({{"number", 2}, {"headRefName", "second"}, {"createdAt", minutesAgo(31)}});
        world->pull({{"threads", Json::array()}});
        world->script({{"gate", list({edit("sleep 1")})}});
        const Daemon daemon(watching());
        QTRY_COMPARE_WITH_TIMEOUT(world->turns("blockers").size(), 2, patience);
        QCOMPARE(world->turns()[1]["stage"], "review");
        QCOMPARE(world->turns()[3]["stage"], "gate");
    }

    void aRunThatWasCutOffGoesOnAfterARestart()
    {
        world->script({{"plan", list({edit("sleep 600"), plan()})}});
        {
            Daemon daemon(watching());
            QTRY_COMPARE_WITH_TIMEOUT(world->turns("plan").size(), 1, patience);
            daemon.kill();
        }
        const Daemon daemon(watching());
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
        QCOMPARE(runs().size(), 1);
        QCOMPARE(world->turns("triage").size(), 1);
    }

    void watchingIsSwitchedOnAndOffForEachRepository()
    {
        QCOMPARE(World::steward({"watch"}).code, 2);
        QVERIFY_HAS(World::steward({"watch", "acme/shpo"}).errors, "can't be read");
        QCOMPARE(World::steward({"watch"}).code, 2);
        {
            const Daemon daemon(watching("999"));
            QTRY_VERIFY_WITH_TIMEOUT(newest("message").contains("It starts at"), patience);
        }
        QCOMPARE(World::steward({"watch", "--off", "acme/shop"}).json["watched"], Json::array());
        QCOMPARE(newest("state"), "cancelled");
    }

    void aFailedFetchOnlyPausesARun()
    {
        world->fault({{"match", "git-upload-pack"}, {"reply", {{"status", 503}}}});
        const Daemon daemon(watching());
        QTRY_VERIFY_WITH_TIMEOUT(newest("state") == "ready" || newest("state") == "failed", patience);
        QCOMPARE(newest("state"), "ready");
    }

    void newsAboutAReadyHeadStartTheNextRun_data()
    {
        QTest::addColumn<Json>("news");
        QTest::addColumn<QString>("state");
        QTest::newRow("a comment") << Json{{"comments", list({comment("reviewer", "Why no rounding?")})}} << "ready";
        QTest::newRow("a red check") << Json{{"checks", list({check("ci", "FAILURE")})}} << "waiting";
        QTest::newRow("a request") << Json{{"reviews", list({review("lead", "CHANGES_REQUESTED", "Not yet.")})}}
                                   << "waiting";
    }
    void newsAboutAReadyHeadStartTheNextRun()
    {
        QFETCH(Json, news);
        QFETCH(QString, state);
        world->pull({{"authorPermission", "read"}}); // its head has had its click
        QVERIFY_STATE(world->run(), "ready");
        const size_t turns = world->turns().size();
        world->script({{"triage", list({Json::object()})}});
        const Daemon daemon(watching());
        awaitTwoLooks();
        world->pull(news);
        QTRY_VERIFY_WITH_TIMEOUT(runs().size() == 2 && newest("state") == state && newest("stage") == "deliver",
                                 20'000);
        QCOMPARE(runs()[1]["state"], "stale");
        QCOMPARE(world->labels().size(), int(state == "ready"));
        QCOMPARE(world->turns().size(), turns + 1); // only triage has anything new to see

        world->pull({{"checks", list({check("ci", "SUCCESS")})}, {"reviews", list({review("lead", "APPROVED")})}});
        QTRY_COMPARE_WITH_TIMEOUT(newest("state"), "ready", patience);
    }

    void aBotThatAlwaysHasTheLastWordCannotKeepItRunning()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->script({{"triage", list({Json::object()})}});
        const Daemon daemon(watching());
        const auto say = [&](const QString &author, size_t round) {
            world->pull({{"comments", list({comment(author, QString("Thought %1").arg(round))})}});
        };
        for (size_t round = 2; round <= 6; ++round) {
            say("talker[bot]", round);
            QTRY_VERIFY_WITH_TIMEOUT(runs().size() == round && newest("state") == "ready", 20'000);
        }
        say("talker[bot]", 7);
        awaitTwoLooks();
        awaitTwoLooks();
        QCOMPARE(runs().size(), 6);
        QCOMPARE(World::steward({"show", "6"}).json["unread"].size(), 1);
        say("reviewer", 8);
        QTRY_COMPARE_WITH_TIMEOUT(runs().size(), 7, patience);
    }
};

STEWARD_SUITE(WatchingTest)
#include "watching_test.moc"
