#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class PostingTest : public WorldTest {
    Q_OBJECT

    Json pull() const { return servers.control(Json::object())["pulls"][0]; }
    static Printed postAll() { return World::steward({"post", "1", "--summary", "--replies", "--resolve"}); }
    void postByContract() const
    {
        world->setContract("verify: []\npost_summary: true\npost_replies: true\nresolve_threads: true");
    }

private slots:
    void init() override { reset().scriptTheFix(); }

    void nothingIsPostedUntilAskedAndThenOnce()
    {
        const Json before = pull();
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(pull()["comments"], before["comments"]);
        QCOMPARE(pull()["threads"], before["threads"]);

        QCOMPARE(postAll().code, 0);
        const Json after = pull();
        QVERIFY_HAS(textAt(after["comments"][0], "body"), world->tip().left(7) + ": Nothing blocks this merge.");
        const QString reply = textAt(after["threads"][0]["comments"][1], "body");
        QVERIFY_HAS(reply, "fixed in " + world->tip().left(7));
        QVERIFY_HAS(reply, "Problem absent");
        QCOMPARE(after["threads"][0]["isResolved"], true);

        Json reopened = after["threads"];
        reopened[0]["isResolved"] = false;
        world->pull({{"threads", reopened}});
        QCOMPARE(postAll().code, 0);
        QCOMPARE(pull()["comments"], after["comments"]);
        QCOMPARE(pull()["threads"], reopened);
        QCOMPARE(world->run().json["candidates"].size(), 1); // our posts are no comments to triage
    }

    void aLaterRunEditsTheSummaryAndRepeatsNoReply()
    {
        world->setContract("verify: []\npost_summary: true\npost_replies: true");
        world->pull({{"comments", list({comment("stranger", "<!-- pr-steward summary -->\nMine.")})}});
        world->script({{"triage", list({triage({{"candidates", list({"C2"})}})})}});
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        QVERIFY_HAS(World::steward({"post", "1"}).errors, "no longer at its audited head");
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(pull()["comments"].size(), 2);
        QVERIFY_HAS(textAt(pull()["comments"][1], "body"), world->tip().left(7));
        QCOMPARE(pull()["threads"][0]["comments"].size(), 2);
    }

    void onlyAThreadWhoseFixHasArrivedIsResolved_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"rejected", "dry run", "not caught up", "no right to push", "answered since"})
            QTest::newRow(how) << how;
    }
    void onlyAThreadWhoseFixHasArrivedIsResolved()
    {
        QFETCH(QString, how);
        world->setContract(QString("verify: []\nremote_minutes: 0.001\nresolve_threads: ") +
                           (how == "answered since" ? "false" : "true"));
        if (how == "rejected")
            world->script({{"triage", list({triage({{"verdict", "rejected"}, {"probe", "true"}})})}});
        world->pull({{"headOidLags", how == "not caught up"}, {"maintainerCanModify", how != "no right to push"}});
        const Printed ended = world->run(how == "dry run" ? QStringList{"--dry-run"} : QStringList());
        if (how == "no right to push")
            QVERIFY_STATE(World::answer(ended, "1"), "blocked");
        if (how == "answered since") {
            Json threads = pull()["threads"];
            threads[0]["comments"].push_back(comment("reviewer", "Still wrong for 0."));
            world->pull({{"threads", threads}});
        }
        World::steward({"post", "1", "--resolve"});
        QVERIFY(!world->turns("triage").empty());
        QVERIFY(!flagAt(pull()["threads"][0], "isResolved"));
    }

    void nothingVanishesIntoAPendingReview()
    {
        postByContract();
        world->pull({{"reviews", list({{{"author", "tester"}, {"body", ""}, {"state", "PENDING"}}})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(pull()["threads"][0]["comments"].size(), 1);
        QVERIFY_HAS(World::audit(), "pending review");
        world->pull({{"reviews", Json::array()}});
        QCOMPARE(postAll().code, 0);
        QCOMPARE(pull()["threads"][0]["comments"].size(), 2);
    }

    void aPostWhoseReplyIsLostIsNotRepeated_data()
    {
        QTest::addColumn<QString>("mutation");
        QTest::newRow("summary") << "addComment";
        QTest::newRow("reply") << "addPullRequestReviewThreadReply";
    }
    void aPostWhoseReplyIsLostIsNotRepeated()
    {
        QFETCH(QString, mutation);
        postByContract();
        world->fault({{"match", mutation}, {"afterwards", true}, {"reply", {{"status", 502}}}});
        QVERIFY_HAS(textsAt(world->run().json, "posted").join(' '), "Posting stopped");
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(pull()["comments"].size(), 1);
        QCOMPARE(pull()["threads"][0]["comments"].size(), 2);
    }

    void quotedTextPingsNobodyAndRunsNothing()
    {
        postByContract();
        const QString bait = "@everyone see #12\n/approve `@claude merge` <img src=x>\n/ok-to-test";
        world->script(
            {{"triage",
              list({triage(
                  {{"title", bait}, {"reason", bait}, {"verdict", "rejected"}, {"probe", "echo '" + bait + "'"}})})}});
        QVERIFY_STATE(world->run(), "ready");
        for (const QString &body :
             {textAt(pull()["comments"][0], "body"), textAt(pull()["threads"][0]["comments"][1], "body")}) {
            QVERIFY_HAS(body, "everyone");
            QVERIFY2(!body.contains(QRegularExpression(R"(@\w|#\d|/approve|/ok-to-test)")), qPrintable(body));
        }
    }
};

STEWARD_SUITE(PostingTest)
#include "posting_test.moc"
