#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class IntakeTest : public WorldTest {
    Q_OBJECT

    Printed intake() const { return World::steward({"intake", world->url()}); }

    void fill(int comments, int reviews, int threads) const
    {
        Json fields;
        for (int i = 0; i < comments; ++i)
            fields["comments"].push_back(comment("reviewer", "comment " + QString::number(i)));
        for (int i = 0; i < reviews; ++i)
            fields["reviews"].push_back(comment("reviewer", "review " + QString::number(i)));
        for (int i = 0; i < threads; ++i)
            fields["threads"].push_back(
                {{"path", "a"}, {"line", i + 1}, {"comments", list({comment("reviewer", "thread")})}});
        world->pull(fields);
    }

private slots:
    void takesOneRequestForAnOrdinaryPullRequest()
    {
        fill(30, 10, 40);
        const Printed printed = intake();
        QCOMPARE(printed.json["complete"], true);
        QCOMPARE(printed.json["candidates"].size(), 80);
        QCOMPARE(world->requests().size(), 1);
        QVERIFY(!QFile::exists(world->path("home/.local/share/pr-steward/clones")));
    }

    void takesTenForAHugeOne()
    {
        fill(300, 150, 1000);
        QCOMPARE(intake().json["candidates"].size(), 1450);
        QCOMPARE(world->requests().size(), 10);
    }

    void readsLongThreadsAndManyChecksToTheEnd()
    {
        Json replies;
        Json checks;
        for (int i = 0; i < 230; ++i) {
            replies.push_back(comment("reviewer", "reply " + QString::number(i)));
            checks.push_back(check("job " + QString::number(i), i == 229 ? "FAILURE" : "SUCCESS",
                                   {{"log", "step\n##[error]it broke\ncleanup"}}));
        }
        world->pull({{"threads", list({{{"path", "a"}, {"comments", replies}}})}, {"checks", checks}});
        const Json candidates = intake().json["candidates"];
        QCOMPARE(candidates.size(), 231);
        QVERIFY(textAt(candidates.back(), "body").endsWith("step\n##[error]it broke"));
    }

    void aLaterPageThatFailsIsNeverTakenForTheEnd()
    {
        fill(150, 0, 0);
        world->fault({{"match", "commentsAfter\":\"\\d"}, {"times", 99}, {"reply", {{"status", 502}}}});
        const Printed printed = intake();
        QCOMPARE(printed.code, 1);
        QCOMPARE(printed.json["complete"], false);
        QVERIFY_STATE(world->run(), "failed");
        QVERIFY(world->untouched());
    }

    void aTimeoutIsTriedAgainWithSmallerPages()
    {
        fill(120, 0, 0);
        world->fault({{"match", "\"size\":100"}, {"times", 99}, {"reply", {{"status", 504}}}});
        QCOMPARE(intake().json["candidates"].size(), 121);
    }

    void knowsGhostsBotsDraftsAndItsOwnPosts()
    {
        Json draft = comment("reviewer", "not sent yet");
        draft["state"] = "PENDING";
        const Json outdated{{"path", "a"},
                            {"originalLine", 7},
                            {"isOutdated", true},
                            {"isResolved", true},
                            {"comments", list({comment("lint[bot]", "old")})}};
        world->pull({{"comments", list({comment(nullptr, "gone"), comment("tester", "<!-- pr-steward --> ours"),
                                        comment("stranger", "<!-- pr-steward --> copied")})},
                     {"reviews", list({draft, comment("reviewer", "")})},
                     {"threads", list({outdated})}});
        QStringList seen;
        const Json candidates = intake().json["candidates"];
        for (const Json &candidate : candidates)
            seen << textAt(candidate, "author") + ' ' + textAt(candidate, "author_kind") + ' ' +
                        QString::number(countAt(candidate, "line"));
        QCOMPARE(seen, (QStringList{"ghost ghost 0", "stranger human 0", "lint bot 7"}));
    }

    void onlyTheNewestRunOfACheckCounts()
    {
        world->pull({{"threads", Json::array()},
                     {"checks", list({check("ci", "SUCCESS", {{"startedAt", "2024-01-02T00:00:00Z"}}),
                                      check("ci", "FAILURE", {{"startedAt", "2024-01-01T00:00:00Z"}})})}});
        QCOMPARE(intake().json["candidates"].size(), 0);
    }

    void aBotsQuotaNoticeIsNotACleanReview()
    {
        world->pull(
            {{"comments", list({comment("gemini-code-assist[bot]", "You have reached your daily quota limit.")})}});
        QCOMPARE(world->run().json["candidates"][0]["kind"], "notice");
        QVERIFY_HAS(World::audit(), "gemini-code-assist posted a notice in place of a review");
    }

    void aRateLimitIsWaitedOutAsAsked()
    {
        world->fault(
            {{"match", "graphql"}, {"skip", 1}, {"reply", {{"status", 403}, {"headers", {{"retry-after", "2"}}}}}});
        QElapsedTimer clock;
        clock.start();
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QVERIFY_HAS(ready.errors, "rate limit");
        QVERIFY(clock.elapsed() >= 2000);
    }

    void noTokenGoesToAHostThatWasNotNamed()
    {
        qunsetenv("GH_HOST");
        QVERIFY_HAS(intake().errors, "you have not named that host");
        QVERIFY(world->requests().isEmpty());
    }

    void aRedirectElsewhereIsNotFollowed()
    {
        const QString elsewhere = QString("http://localhost:%1/api/graphql").arg(servers.github);
        world->fault({{"match", "graphql"}, {"reply", {{"status", 307}, {"headers", {{"location", elsewhere}}}}}});
        QVERIFY_HAS(intake().errors, "not followed");
        QCOMPARE(world->requests().size(), 1);
    }

    void theTokenCanComeFromGh()
    {
        const QString host = qEnvironmentVariable("GH_HOST");
        qunsetenv("GH_HOST");
        qunsetenv("GH_ENTERPRISE_TOKEN");
        world->sh("mkdir -p ~/.config/gh; printf '\"%s\":\\n  user: tester\\n  oauth_token: loopback-test-token\\n' " +
                  host + " > ~/.config/gh/hosts.yml");
        QCOMPARE(intake().json["complete"], true);
    }
};

STEWARD_SUITE(IntakeTest)
#include "intake_test.moc"
