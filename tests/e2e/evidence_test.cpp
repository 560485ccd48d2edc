#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class EvidenceTest : public WorldTest {
    Q_OBJECT

    static Json rejecting(const Json &script) { return triage({{"verdict", "rejected"}, {"probe", script}}); }

private slots:
    void init() override { reset().scriptTheFix(); }

    void aProbeThatFailedCannotBeWithdrawn_data()
    {
        QTest::addColumn<Json>("retry");
        QTest::newRow("left out") << rejecting(nullptr);
        QTest::newRow("swapped") << rejecting("exit 0");
        QTest::newRow("renamed") << triage({{"verdict", "superseded"}, {"title", "Other"}, {"probe", nullptr}});
        QTest::newRow("dismissed") << Json::object();
    }
    void aProbeThatFailedCannotBeWithdrawn()
    {
        QFETCH(Json, retry);
        world->script({{"triage", list({rejecting(probe), retry})}});
        QVERIFY_HAS(world->run().question(), "its probe reproduces it");
        QVERIFY(world->untouched());
    }

    void norByARunThatFollows()
    {
        world->script({{"triage", list({rejecting(probe), asking(rejecting(nullptr)), rejecting(nullptr)})}});
        QVERIFY_STATE(world->run(), "waiting");
        World::steward({"cancel", "1"});
        world->sh("echo more > notes; git add -A; git commit -qm more; git push -q fork");
        QVERIFY_HAS(world->run().question(), "its probe reproduces it");
    }

    void aWeakerProbeDoesNotProveTheFix()
    {
        world->script(
            {{"triage", list({rejecting(probe), triage({{"probe", "grep -q tried discount.sh || exit 10"}})})},
             {"implement", list({edit("echo '# tried' >> discount.sh")})}});
        QVERIFY_STATE(world->run(), "blocked");
        QVERIFY(world->untouched());
    }

    void theBlockerReviewsProbeIsRunWhateverTriageSays()
    {
        world->pull({{"threads", Json::array()}});
        world->script({{"blockers", list({blocker("pr", probe)})}, {"triage", list({rejecting(nullptr)})}});
        QVERIFY_HAS(world->run().question(), "its probe reproduces it");
    }

    void aProblemThatAFixMadeIsLookedForInTheNextFix()
    {
        world->script({{"blockers", list({blocker("fix", "! grep -q 100 discount.sh || exit 10"), Json::object()})}});
        QVERIFY_HAS(world->run().question(), "A second fix has made a new problem");
    }

    void aFixMustNotBringWhatWasFoundAbsent()
    {
        const Json absent = finding(
            {{"title", "It divides"}, {"verdict", "rejected"}, {"probe", "! grep -q / discount.sh || exit 10"}});
        world->script({{"triage", list({answer({{"findings", list({finding(), absent})}})})}});
        QVERIFY_HAS(world->run().question(), "It divides");
        QVERIFY(world->untouched());
    }

    void aQuoteMustBearOnTheFinding_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<Json>("grounds");
        QTest::addColumn<QString>("state");
        const Json older = quote("README.md", "A discount is a percentage.");
        QTest::newRow("a digit") << "rejected" << quote("test.sh", "0") << "waiting";
        QTest::newRow("another file") << "rejected" << quote(".steward/PROJECT.md", "verify: [sh test.sh]")
                                      << "waiting";
        QTest::newRow("the line itself") << "rejected" << quote("discount.sh", "echo $(($1 - $2))") << "ready";
        QTest::newRow("allowed by the faulty line")
            << "tolerated" << quote("discount.sh", "echo $(($1 - $2))") << "waiting";
        QTest::newRow("allowed by older text") << "tolerated" << older << "ready";
        QTest::newRow("allowed by the description")
            << "tolerated" << quote("(description)", "Amounts for now.") << "ready";
    }
    void aQuoteMustBearOnTheFinding()
    {
        QFETCH(QString, verdict);
        QFETCH(Json, grounds);
        QFETCH(QString, state);
        world->pull({{"body", "Adds discounts. Amounts for now."}});
        world->script({{"triage", list({triage({{"verdict", verdict},
                                                {"priority", "P0"},
                                                {"quotes", list({grounds})},
                                                {"probe", verdict == "rejected" ? Json() : Json(probe)}})})}});
        const Printed printed = world->run();
        QVERIFY_STATE(printed, state);
        if (state == "ready")
            QVERIFY(!textsAt(printed.json, verdict == "rejected" ? "not_checked" : "risks").filter("R1").isEmpty());
    }

    void aRealFindingIsNotGoneBecauseItsEvidenceIs_data()
    {
        QTest::addColumn<Json>("script");
        QTest::addColumn<Json>("later");
        const Json helped = QString("sh helper.sh || exit 2; ") + probe;
        QTest::newRow("its probe breaks, and it is dismissed") << helped << Json::object();
        QTest::newRow("its probe breaks, and it is played down")
            << helped << triage({{"verdict", "superseded"}, {"priority", "P3"}, {"probe", nullptr}});
        QTest::newRow("its lines are reworded") << Json() << Json::object();
    }
    void aRealFindingIsNotGoneBecauseItsEvidenceIs()
    {
        QFETCH(Json, script);
        QFETCH(Json, later);
        world->sh("echo true > helper.sh; git add -A; git commit -qm helper; git push -q fork");
        world->script({{"triage", list({triage({{"probe", script}}), later})}, {"plan", list({asking(plan())})}});
        QVERIFY_STATE(world->run(), "waiting");
        world->sh("git rm -q helper.sh; echo 'expr $1 - $2 ' > discount.sh; git commit -qam tidy; git push -q fork");
        if (!script.is_null())
            world->sh("git checkout -q HEAD~ discount.sh; git commit -qm back; git push -q fork");
        World::steward({"cancel", "1"});
        QVERIFY_HAS(world->run().question(), "should it be fixed");
    }

    void aBrokenProbeRejectsNothingGrave()
    {
        world->script({{"triage", list({rejecting("exit 1")})}});
        QVERIFY_HAS(world->run().question(), "Its probe is broken");
    }

    void anEarlierFixDoesNotAnswerAComplaintThatIsTrue()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->pull({{"reviews", list({review("reviewer", "CHANGES_REQUESTED", "Still wrong for 500.")})}});
        world->script(
            {{"triage", list({triage({{"same_as", "R1"}, {"probe", nullptr}})})}, {"plan", list({asking(plan())})}});
        QVERIFY_HAS(world->run().question(), "Keep old coupons");
    }

    void theBlockerReviewIsHeardOnAProvenFinding()
    {
        const Json objection{{"finding", "R1"}, {"resolved", false}, {"quotes", Json::array()}};
        world->script({{"blockers", list({answer({{"resolutions", list({objection})}})})},
                       {"triage", list({triage(), asking(triage())})}});
        QVERIFY_STATE(world->run(), "waiting");
        QVERIFY_HAS(toBytes(world->turns("triage").back()["input"]), "R1 is not resolved");
    }

    void aProbeThatTheFixBrokeIsNotForgotten()
    {
        world->setContract("verify: []");
        world->script({{"implement", list({edit("echo 'echo CRASH >&2; exit 2' > discount.sh")})},
                       {"probe", list({answer({{"probe", "[ \"$(sh discount.sh 250 10)\" != 240 ] || exit 10"}})})}});
        QVERIFY_HAS(toBytes(world->run().json["risks"]), "rewrote it");
        QVERIFY_HAS(toBytes(world->turns("blockers")[0]["input"]["broken_probes"]), "CRASH");
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "broke the first probe");
    }

    void norByStartingOver()
    {
        world->script(
            {{"triage", list({triage(), Json::object(), rejecting(nullptr)})}, {"plan", list({asking(plan())})}});
        QVERIFY_STATE(world->run(), "waiting");
        QVERIFY_HAS(world->run({"--fresh"}).question(), "its probe reproduces it");
    }

    void theLineThatShowedAProblemDoesNotResolveIt()
    {
        const Json faulty = list({quote("discount.sh", "echo $(($1 - $2))")});
        world->script(
            {{"triage", list({triage({{"probe", nullptr}, {"quotes", faulty}})})},
             {"implement", list({edit("echo '# later' >> discount.sh")})},
             {"blockers",
              list({answer({{"resolutions", list({{{"finding", "R1"}, {"resolved", true}, {"quotes", faulty}}})}})})}});
        QVERIFY(world->run().state() != "ready");
        QVERIFY(world->untouched());
    }

    void aRejectionOfTheWholeChangeIsRemembered()
    {
        world->script({{"gate", list({answer({{"verdict", "reject"}, {"reason", "Harmful."}}), Json::object()})}});
        QVERIFY_STATE(world->run(), "blocked");
        QVERIFY_HAS(toBytes(world->run().json["risks"]), "Harmful.");
    }
};

STEWARD_SUITE(EvidenceTest)
#include "evidence_test.moc"
