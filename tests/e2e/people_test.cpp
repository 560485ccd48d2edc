#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class PeopleTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void aRequestForChangesThatIsNotMetTakesOneAsk_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<Json>("step");
        QTest::addColumn<QString>("grounds");
        const QString legal = "Do not merge before legal signs off";
        QTest::newRow("nothing that an edit can meet") << legal << Json::object() << legal;
        QTest::newRow("it names nothing") << "" << Json::object() << "names nothing";
        QTest::newRow("rejected") << "Wrong" << triage({{"verdict", "rejected"}, {"probe", "exit 0"}})
                                  << "rejected. TRIAGE-REASONING";
        QTest::newRow("said to be done on the same commit")
            << legal << triage({{"verdict", "superseded"}, {"probe", "exit 0"}}) << "superseded";
        QTest::newRow("met in part") << "It subtracts. " + legal
                                     << answer({{"findings", list({finding()})},
                                                {"dismissed",
                                                 list({{{"candidate", "C1"}, {"reason", "Needs a sign-off."}}})}})
                                     << "Needs a sign-off.";
    }
    void aRequestForChangesThatIsNotMetTakesOneAsk()
    {
        QFETCH(QString, body);
        QFETCH(Json, step);
        QFETCH(QString, grounds);
        world->pull({{"threads", Json::array()}, {"reviews", list({review("lead", "CHANGES_REQUESTED", body)})}});
        world->script({{"triage", list({step})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), grounds);
        QCOMPARE(world->labels(), QStringList());
        QVERIFY_HAS(textsAt(World::answer(waiting, "Finish anyway").json, "risks").join(' '), "lead requested changes");
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        QVERIFY_STATE(world->run(), "ready");
    }

    void oneThatIsMetNeedsNobodyButSaysWhoMustLookAgain()
    {
        Json point = comment("lead", "This subtracts.");
        point["review"] = 0;
        world->pull({{"threads", list({{{"path", "discount.sh"}, {"comments", list({point})}}})},
                     {"reviews", list({review("lead", "CHANGES_REQUESTED"), review("other", "CHANGES_REQUESTED"),
                                       review("other", "APPROVED")})}});
        QCOMPARE(world->run().json["must_look_again"], list({"lead"}));
        QVERIFY_HAS(World::audit().section('\n', 2, 2), "lead requested changes, and must look again");
    }

    void anApprovalEndsTheQuestion()
    {
        world->pull({{"reviews", list({review("lead", "CHANGES_REQUESTED"), review("lead", "COMMENTED")})}});
        const Printed waiting = world->run();
        world->pull({{"reviews", list({review("lead", "CHANGES_REQUESTED"), review("lead", "APPROVED")})}});
        QCOMPARE(World::answer(waiting, "Look again").json["risks"], Json::array());
        QCOMPARE(world->labels().size(), 1);
    }

    void whatAPersonDidNotGetIsInTheConclusion()
    {
        world->pull({{"comments", list({comment("lead", "Hold this until Monday."), comment("fan", "Thanks!"),
                                        comment("lint[bot]", "Done linting.")})}});
        world->script(
            {{"triage", list({triage({{"candidates", list({"C4"})}, {"verdict", "deferred"}, {"priority", "P3"}})})}});
        QCOMPARE(world->run().json["not_followed"].size(), 2);
        const QString conclusion = World::audit().section("\n## ", 0, 0);
        QVERIFY_HAS(conclusion, "reviewer: “10% off 250 gives 240”, deferred. TRIAGE-REASONING");
        QVERIFY_HAS(conclusion, "lead: “Hold this until Monday.”, not acted on.");
    }
};

STEWARD_SUITE(PeopleTest)
#include "people_test.moc"
