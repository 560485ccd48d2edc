#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class JudgingTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void aRejectedChangeIsBlockedAndNotClosed()
    {
        world->script({{"gate", list({answer({{"verdict", "reject"}})})}});
        QCOMPARE(world->run().code, 4);
        QVERIFY(world->untouched());
        QVERIFY(world->requests("PATCH").isEmpty());
    }

    void needsHumanAsksEvenIfTheAgentDoesNot()
    {
        world->script({{"gate", list({answer({{"verdict", "needs_human"}})})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "Is this change wanted?");
        QCOMPARE(World::answer(waiting, "2").code, 4);
        QVERIFY(world->untouched());
    }

    void everyCandidateIsAccountedFor_data()
    {
        QTest::addColumn<Json>("step");
        QTest::newRow("left out") << answer({{"dismissed", Json::array()}});
        QTest::newRow("twice") << answer({{"findings", list({finding(), finding()})}});
        QTest::newRow("invented") << triage({{"candidates", list({"C1", "C9"})}});
        QTest::newRow("no reason") << answer({{"dismissed", list({{{"candidate", "C1"}, {"reason", " "}}})}});
    }
    void everyCandidateIsAccountedFor()
    {
        QFETCH(Json, step);
        world->script({{"triage", list({step})}});
        QVERIFY_STATE(world->run(), "failed");
        QCOMPARE(world->turns("triage").size(), 2);
        QVERIFY(world->untouched());
    }

    void aDoubtfulVerdictNeedsAPerson_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::addColumn<int>("turns");
        QTest::addColumn<QString>("grounds");
        const Json none = Json::array();
        QTest::newRow("rejected, but it reproduces")
            << Json{{"verdict", "rejected"}, {"priority", "P3"}} << 2 << "its probe reproduces it";
        QTest::newRow("accepted, but it doesn't") << Json{{"probe", "exit 0"}} << 2 << "its probe finds none";
        QTest::newRow("invented quote") << Json{{"quotes", list({quote("README.md", "Amounts are fine")})}} << 2
                                        << "not in README.md";
        QTest::newRow("P1 dropped unverified")
            << Json{{"verdict", "rejected"}, {"probe", nullptr}, {"quotes", none}} << 1 << "without evidence";
        QTest::newRow("a crash is no evidence")
            << Json{{"verdict", "tolerated"}, {"probe", "exit 1"}, {"quotes", none}} << 2 << "without evidence";
        QTest::newRow("P1 tolerated on no grounds")
            << Json{{"verdict", "tolerated"}, {"quotes", none}} << 1 << "without evidence";
        QTest::newRow("P1 deferred") << Json{{"verdict", "deferred"}} << 1 << "put off a P1";
    }
    void aDoubtfulVerdictNeedsAPerson()
    {
        QFETCH(Json, fields);
        QFETCH(int, turns);
        QFETCH(QString, grounds);
        world->script({{"triage", list({triage(fields)})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), grounds);
        QCOMPARE(int(world->turns("triage").size()), turns);
        QVERIFY(world->untouched());
        QVERIFY_STATE(World::answer(waiting, "Leave it unfixed"), "ready");
        QCOMPARE(world->tip(), world->head);
        QVERIFY_HAS(World::audit(), "by a person");
    }

    void editsOutsideImplementAreDiscarded()
    {
        Json meddling = triage();
        meddling["shell"] = QString(fix) + "; echo x > extra; echo x >> README.md";
        Json planning = plan();
        planning["shell"] = "echo y > planned";
        world->script({{"triage", list({meddling})}, {"plan", list({planning})}});
        QCOMPARE(world->run().json["findings"][0]["proof"], "proven");
        QCOMPARE(world->sh("git fetch -q fork; git diff --name-only feature fork/feature"), "discount.sh");
    }

    void aPlanMustAccountForEveryFinding()
    {
        world->script({{"plan", list({plan({{"changes", Json::array()}})})}});
        QVERIFY_HAS(world->run().errors, "R1 must be either covered");
        QVERIFY(world->untouched());
    }

    void someDecisionsAreAPersons_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::addColumn<QString>("approval");
        QTest::newRow("sensitive") << Json{{"sensitive", list({"Billing changes"})}} << "Approve the plan";
        QTest::newRow("over the ceiling") << Json{{"budget", budget({"discount.sh"}, 201)}} << "Approve the plan";
        QTest::newRow("a workflow") << Json{{"budget", budget({"discount.sh", "./.github/workflows/x.yml"}, 9)}}
                                    << "Approve the plan";
        QTest::newRow("a P1 left out") << Json{{"changes", Json::array()},
                                               {"left_out", list({{{"finding", "R1"}, {"reason", "Hard."}}})}}
                                       << "Leave it out";
    }
    void someDecisionsAreAPersons()
    {
        QFETCH(Json, fields);
        QFETCH(QString, approval);
        world->script({{"plan", list({plan(fields)})}});
        const Printed waiting = world->run();
        QVERIFY_STATE(waiting, "waiting");
        QVERIFY(world->untouched() && world->turns("implement").empty());
        QVERIFY_STATE(World::answer(waiting, approval), "ready");
        QCOMPARE(world->turns("plan").size(), 1);
    }

    void whatWasApprovedIsNotAskedAgain()
    {
        world->script({{"plan", list({plan({{"sensitive", list({"Billing changes"})}})})},
                       {"blockers", list({blocker("fix"), Json::object()})}});
        const Printed ready = World::answer(world->run(), "1");
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(world->turns("plan").size(), 2);
        QCOMPARE(ready.json["asks"].size(), 1);
    }

    void onlyTheRecommendedChoiceApprovesWhatTheAgentAskedAbout()
    {
        for (const auto &[choice, state] : {std::pair("1", "ready"), {"2", "waiting"}}) {
            reset().scriptTheFix();
            const Json sensitive = plan({{"sensitive", list({"Billing changes"})}});
            world->script({{"plan", list({asking(sensitive), sensitive})}});
            QVERIFY_STATE(World::answer(world->run(), choice), state);
        }
    }

    void looselyWrittenListsAreRead()
    {
        world->script(
            {{"plan", list({plan({{"sensitive", nullptr},
                                  {"alternatives", list({{{"option", "A flag"}, {"reason", "state"}}})}})})}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_HAS(World::audit(), "Turned down: A flag: state");
    }

    void aLargePullRequestGetsFreshEyesAndAnUnbiasedPlanner()
    {
        Json comments;
        for (int i = 0; i < 90; ++i)
            comments.push_back(comment("reviewer", QString("Point %1. PROPOSED-FIX: add a guard.").arg(i)));
        world->pull({{"comments", comments}});
        // Each reviewer waits until all four have started.
        const QString meet = QString("for i in $(seq 300); do exec 4<>/dev/tcp/127.0.0.1/%1; printf 'POST /control "
                                     "HTTP/1.0\\r\\nHost: x\\r\\nContent-Length: 2\\r\\n\\r\\n{}' >&4; "
                                     "[ $(grep -o '\"stage\":\"review\"' <&4 | wc -l) = 4 ] && break; [ $i = 300 ] && "
                                     "exit 1; sleep 0.1; done")
                                 .arg(servers.github);
        world->script({{"gate", list({answer({{"large", true}})})},
                       {"review", list({edit(meet)})},
                       {"triage", list({triage(), triage({{"same_as", "R1"}})})}});
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["findings"].size(), 1);
        QCOMPARE(ready.json["findings"][0]["candidates"].size(), 91);
        QCOMPARE(world->turns("triage").size(), 3);
        QSet<QString> conversations;
        for (const Json &turn : world->turns()) {
            conversations << textAt(turn, "conversation");
            const bool biased =
                textAt(turn, "prompt").contains("PROPOSED-FIX") || textAt(turn, "prompt").contains("TRIAGE-REASONING");
            QCOMPARE(biased, textAt(turn, "stage") == "triage");
        }
        QCOMPARE(conversations.size(), 10); // main, four reviewers, two later batches, plan, implement, blockers
    }

    void aFreshPlannerOfClaudesRemembersNoComment()
    {
        world->setContract("verify: []\nsplit_threshold: 1");
        QVERIFY_STATE(world->run({"--agent", "claude"}), "ready");
        QVERIFY_HAS(textAt(world->turns("triage")[0], "request"), "PROPOSED-FIX");
        for (const char *stage : {"plan", "implement"}) {
            const QString request = textAt(world->turns(stage)[0], "request");
            QVERIFY(request.contains("Customers overpay") && !request.contains("PROPOSED-FIX") &&
                    !request.contains("TRIAGE-REASONING"));
        }
    }

    void guidesComeFromTheBaseAndNeverFromThePullRequest()
    {
        world->sh("git checkout -q main; mkdir .steward/guides; echo TEAM-IDENTITY > .steward/guides/identity.md; echo "
                  "TEAM-RULE > REVIEW.md; git add -A; git commit -qm guides; git push -q base;"
                  "git checkout -q feature; mkdir .steward/guides; echo OWN-GUIDE > .steward/guides/triage.md; git add "
                  "-A; git commit -qm mine; git push -q fork");
        QVERIFY_STATE(world->run(), "ready");
        const QString prompt = textAt(world->turns("triage")[0], "prompt");
        QVERIFY(prompt.contains("TEAM-IDENTITY") && prompt.contains("TEAM-RULE") && !prompt.contains("OWN-GUIDE"));
    }

    void overrulingAVerdictResumesAtThePlan()
    {
        world->script(
            {{"triage", list({triage({{"verdict", "tolerated"},
                                      {"quotes", list({quote("README.md", "A discount is a percentage.")})}})})}});
        QCOMPARE(world->run().json["pushes"], 0);
        const Printed ready = World::steward({"overrule", "1", "R1", "accepted"});
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["findings"][0]["proof"], "proven");
        QCOMPARE(world->turns("triage").size(), 1);
        QCOMPARE(world->requests("DELETE").size(), 1);
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
        QVERIFY_HAS(World::steward({"overrule", "1", "R1", "rejected"}).errors, "already pushed");
    }

    void overrulingTakesBackAFixThatIsNotPushed()
    {
        world->setContract("verify: []\nask_before_push: true");
        QVERIFY_HAS(world->run().question(), "Push ");
        QVERIFY(world->untouched());
        QVERIFY_STATE(World::steward({"overrule", "1", "R1", "tolerated", "--reason", "Fine for now"}), "ready");
        QCOMPARE(world->tip(), world->head);
    }

    void aNoteIsTriagedAndCannotBeDismissed()
    {
        world->script({{"triage", list({Json::object(), Json::object(), triage()})}});
        QCOMPARE(world->run().json["pushes"], 0);
        const Printed ready = World::steward({"send-back", "1", "Try 250"});
        QCOMPARE(ready.json["pushes"], 1);
        QCOMPARE(world->turns("review").size(), 1);
        QVERIFY_HAS(textAt(world->turns("triage")[2], "prompt"), "C2 can't be dismissed");
    }

    void theTimeLimitEndsATurnAndAsks()
    {
        world->setContract("verify: []\ntime_limit_minutes: 0.05");
        world->script({{"gate", list({edit("sleep 600")})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "time limit");
        QCOMPARE(World::answer(waiting, "1").code, 4);
    }
};

STEWARD_SUITE(JudgingTest)
#include "judging_test.moc"
