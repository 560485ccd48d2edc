#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class AfterReadyTest : public WorldTest {
    Q_OBJECT

    static Printed show() { return World::steward({"show", "1"}); }

private slots:
    void init() override { reset().scriptTheFix(); }

    void whatHappensLaterMakesItStaleUntilItClears_data()
    {
        QTest::addColumn<Json>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a red check") << Json{{"checks", list({check("ci", "FAILURE")})}} << "Failing on";
        QTest::newRow("a late workflow") << Json{{"suites", list({{{"workflow", "Slow"}}})}} << "Still running";
        const auto suite = [](const char *tests, const char *conclusion) {
            return Json{{"conclusion", conclusion},
                        {"checks", list({check("test", tests), check("label", "SUCCESS")})}};
        };
        QTest::newRow("a red job that a later run skips")
            << Json{{"suites", list({suite("FAILURE", "FAILURE"), suite("SKIPPED", "SUCCESS")})}} << "Failing on";
        QTest::newRow("another app's red suite")
            << Json{{"suites", list({{{"app", "other-ci"}, {"conclusion", "FAILURE"}}})}} << "other-ci";
        QTest::newRow("a request for changes")
            << Json{{"reviews", list({review("maintainer", "CHANGES_REQUESTED")})}} << "maintainer requested changes";
        QTest::newRow("a conflict that GitHub sees") << Json{{"mergeStateStatus", "DIRTY"}} << "Conflicts";
    }
    void whatHappensLaterMakesItStaleUntilItClears()
    {
        QFETCH(Json, change);
        QFETCH(QString, cause);
        QVERIFY_STATE(world->run(), "ready");
        world->pull(change);
        QVERIFY_HAS(World::audit().section('\n', 2, 2), cause);
        QVERIFY_STATE(show(), "stale");
        QCOMPARE(world->labels(), QStringList());
        world->pull({{"checks", list({check("ci", "SUCCESS")})},
                     {"suites", Json::array()},
                     {"reviews", Json::array()},
                     {"mergeStateStatus", "CLEAN"}});
        QVERIFY_STATE(show(), "ready");
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
    }

    void aConflictIsSeenBeforeGitHubHasWorkedItOut()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git checkout -q main; echo other > discount.sh; git add -A; git commit -qm clash; git push -q base");
        QVERIFY_STATE(show(), "stale");
        QCOMPARE(world->labels(), QStringList());
    }

    void aWorkflowThatTheLabelStartsDoesNotTakeItOffAgain()
    {
        world->pull({{"checks", list({check("ci", "SUCCESS")})}});
        world->fault(
            {{"match", "POST .*/issues/1/labels"}, {"times", 9}, {"pull", {{"checks", list({check("ci", nullptr)})}}}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_STATE(show(), "ready");
        QCOMPARE(world->requests("DELETE"), QStringList());
    }

    void aNewCommentIsShownAsUnread()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->pull({{"comments", list({comment("reviewer", "Wait, this rounds down.")})}});
        QCOMPARE(show().json["unread"][0]["body"], "Wait, this rounds down.");
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "unread");
    }

    void theLabelComesOffThoughTheAgentIsMissing_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("overruled") << QStringList{"overrule", "1", "R1", "accepted"};
        QTest::newRow("sent back") << QStringList{"send-back", "1", "Look again"};
        QTest::newRow("started over") << QStringList{"run", "acme/shop#1", "--fresh"};
    }
    void theLabelComesOffThoughTheAgentIsMissing()
    {
        QFETCH(QStringList, command);
        world->script({{"triage", list({triage({{"verdict", "rejected"}, {"probe", "exit 0"}})})}});
        QVERIFY_STATE(world->run(), "ready");
        QFile::remove(world->path("agent/agent.sh"));
        QVERIFY_STATE(World::steward(command), "failed");
        QCOMPARE(world->labels(), QStringList());
        QVERIFY(show().state() != "ready");
    }

    void someoneWhoMayNotLabelStillGetsAReadyRun()
    {
        world->pull({{"permission", "READ"}, {"forkPermission", "ADMIN"}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_HAS(World::audit(), "takes triage rights");
    }

    void theFirstLineSaysWhenNothingWasRun()
    {
        world->setContract("verify: []");
        world->script({{"triage", list({Json::object()})}});
        QCOMPARE(world->run().json["untested"], true);
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "**Untested");
    }

    void aCheckThatIsAddedLaterHasToRun()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git checkout -q main; sed -i 's/sh test.sh/&, sh README.md/' .steward/PROJECT.md; git commit -qam "
                  "more; git push -q base");
        QVERIFY_HAS(textAt(show().json, "message"), "sh README.md");
        QCOMPARE(world->labels(), QStringList());
        QVERIFY_HAS(world->run().question(), "sh README.md");
    }

    void aRewrittenBaseMakesItAnotherChange()
    {
        world->sh("git checkout -q main; echo bad > bad; git add -A; git commit -qm bad; git push -q base;"
                  "git checkout -q feature; git merge -q --no-edit main; git push -q fork");
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git push -qf base main~:main");
        QVERIFY_STATE(show(), "stale");
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_HAS(toBytes(world->turns("review").back()["input"]["change"]["files"]), "\"bad\"");
    }

    void anExcuseThatIsDeletedNoLongerHolds()
    {
        world->pull({{"body", "Amounts for now."}});
        world->script({{"triage", list({triage({{"verdict", "tolerated"},
                                                {"quotes", list({quote("(description)", "Amounts for now.")})}})})}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "The agent allowed R1");
        world->pull({{"body", "Adds discounts."}});
        QVERIFY_STATE(show(), "stale");
        QVERIFY_STATE(world->run(), "waiting");
    }

    void theLogSaysThatTheMergeItselfWasNotTested()
    {
        world->sh("git checkout -q main; echo false > test.sh; git commit -qam stricter; git push -q base");
        QVERIFY_HAS(toBytes(world->run().json["not_checked"]), "behind its base");
    }

    void aCheckThatFailedMustPassAgain()
    {
        world->pull({{"checks", list({check("ci", "SUCCESS")})}});
        QVERIFY_STATE(world->run(), "ready");
        for (const Json &conclusion : list({"FAILURE", nullptr, "ACTION_REQUIRED"})) {
            world->pull({{"checks", list({check("ci", conclusion)})}});
            QVERIFY_STATE(show(), "stale");
        }
    }

    void theLogKeepsUpWithTheBaseAndWithClosing()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git checkout -q main; echo false > test.sh; git commit -qam stricter; git push -q base");
        QVERIFY_HAS(World::audit(), "behind its base");
        world->pull({{"isDraft", true}});
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "Still a draft");
        world->pull({{"state", "CLOSED"}});
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "No longer open");
    }
};

STEWARD_SUITE(AfterReadyTest)
#include "after_ready_test.moc"
