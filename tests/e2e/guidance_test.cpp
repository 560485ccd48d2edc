#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class GuidanceTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void aFaultCostsOnlyItsOwnLine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::newRow("a date") << ".ai/rules.md" << R"(rule: log\nadded: soon\n)";
        QTest::newRow("a conflict") << ".ai/rules.md" << R"(<<<<<<< ours\nrule: log\n)";
        QTest::newRow("a ledger in Latin-1") << ".ai/rules.md" << R"(rule: log\nevidence: caf\351\n)";
        QTest::newRow("a guide in Latin-1") << "REVIEW.md" << R"(Mind the caf\351.\n)";
        QTest::newRow("an open block") << "CLAUDE.md" << R"(<!-- pr-steward:rules -->\n)";
    }
    void aFaultCostsOnlyItsOwnLine()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        world->sh(R"(git checkout -q main; mkdir .ai; echo 'Mind the rounding.' > REVIEW.md
                     printf '<!-- pr-steward:rules -->\n- [log] Use log.\n<!-- /pr-steward:rules -->\n' > AGENTS.md; printf ')" +
                  content + "' >> " + file + "; git add -A; git commit -qm rules; git push -q base");
        QVERIFY_STATE(world->run(), "ready");
        Json turn = world->turns("triage")[0];
        QCOMPARE(textAt(turn["input"]["team_rules"][0], "text"), "Use log.");
        QVERIFY_HAS(textAt(turn, "prompt"), "Mind the rounding.");
        QVERIFY(!textAt(turn, "prompt").contains(QChar::ReplacementCharacter));
        QVERIFY_HAS(World::audit(), file.section('/', -1));
    }

    void aMisspeltSettingIsNamed()
    {
        world->write("home/.config/pr-steward/settings.json",
                     toBytes({{"agent", world->commandAgent()}, {"daily_cost_limt", 5}}));
        const Printed printed = world->run();
        QVERIFY_STATE(printed, "ready");
        QVERIFY_HAS(printed.errors, "daily_cost_limt");
        QVERIFY_HAS(World::steward({"doctor"}).output, "daily_cost_limt");
    }
};

STEWARD_SUITE(GuidanceTest)
#include "guidance_test.moc"
