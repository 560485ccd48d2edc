#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class ChecksTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void aScriptFailsWithItsFirstFailure_data()
    {
        QTest::addColumn<QString>("contract");
        QTest::addColumn<QString>("state");
        QTest::newRow("first line") << "verify:\n  - |\n    false\n    true" << "waiting";
        QTest::newRow("pipe") << "verify: ['false | tee log']" << "waiting";
        QTest::newRow("setup") << "verify: []\nsetup:\n  - |\n    false\n    true" << "failed";
        QTest::newRow("a bare !") << "verify:\n  - ! test -e README.md" << "failed";
        QTest::newRow("a quoted !") << "verify: ['! test -e README.md']" << "waiting";
        QTest::newRow("a path that git matches") << "verify: [{run: 'false', paths: ['[!a]*.sh']}]" << "waiting";
    }
    void aScriptFailsWithItsFirstFailure()
    {
        QFETCH(QString, contract);
        QFETCH(QString, state);
        world->setContract(contract);
        QVERIFY_STATE(world->run(), state);
        QVERIFY(world->untouched());
    }

    void aProbeKeepsPlainBash()
    {
        world->script({{"triage", list({triage({{"probe", QString("false | cat; false\n") + probe}})})}});
        QCOMPARE(world->run().json["findings"][0]["proof"], "proven");
    }
};

STEWARD_SUITE(ChecksTest)
#include "checks_test.moc"
