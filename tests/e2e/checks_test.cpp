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

    void aWaiverCoversOnlyTheFailuresThatWereSeen_data()
    {
        QTest::addColumn<QString>("suite");
        QTest::addColumn<QString>("grounds");
        const QString count = "n=1; if grep -qs 100 discount.sh; then n=51; fi; ";
        QTest::newRow("more of them") << count + "for i in $(seq $n); do echo FAIL an old test; done; false"
                                      << "not in the same way";
        QTest::newRow("only counted") << count + "echo $n of the tests failed; false" << "not in the same way";
        QTest::newRow("silent") << "false" << "says too little";
    }
    void aWaiverCoversOnlyTheFailuresThatWereSeen()
    {
        QFETCH(QString, suite);
        QFETCH(QString, grounds);
        world->setContract("verify: ['" + suite + "']");
        world->script({{"triage", list({Json::object(), triage()})}});
        QVERIFY_STATE(World::answer(world->run(), "Go on without it"), "ready");
        QVERIFY_HAS(World::steward({"send-back", "1", "Try 250"}).question(), grounds);
        QVERIFY(world->untouched());
    }

    void aRealRunnersFailuresAreKnownAgainBesideNewPassingTests()
    {
        world->setContract("verify: [node --test]");
        const QString add =
            "echo \"require('node:test')('%1', () => require('node:assert').equal(1, %2))\" > %1.test.js;";
        world->sh("git checkout -q main;" + add.arg("old", "2") +
                  "git add -A; git commit -qm red; git push -q base; git checkout -q feature; git merge -q main -m "
                  "merge; git push -q fork");
        QVERIFY_STATE(World::answer(world->run(), "Go on without it"), "ready");
        const QString push = "git add -A; git commit -qm more; git push -q fork";
        world->sh("git pull -q fork feature;" + add.arg("added", "1") + push);
        QVERIFY_STATE(world->run(), "ready");
        world->sh(add.arg("broken", "3") + push);
        QVERIFY_HAS(world->run().question(), "not in the same way");
    }

    void aFixIsNotProvenByTestsThatItWeakened_data()
    {
        QTest::addColumn<QString>("verify");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("shell");
        QTest::newRow("gutted") << "sh test.sh" << "test.sh" << "echo 'exit 0' > test.sh";
        QTest::newRow("only added to") << "sh test.sh" << "test.sh" << "sed -i '1i exit 0' test.sh";
        QTest::newRow("the script that runs it") << "sh all.sh" << "all.sh" << "echo true > all.sh";
        QTest::newRow("the recipe") << "make" << "Makefile" << "echo all: > Makefile";
        QTest::newRow("a new recipe") << "make" << "GNUmakefile" << "echo all: > GNUmakefile";
        QTest::newRow("run by the probe alone") << "" << "test.sh" << "echo 'exit 0' > test.sh";
    }
    void aFixIsNotProvenByTestsThatItWeakened()
    {
        QFETCH(QString, verify);
        QFETCH(QString, file);
        QFETCH(QString, shell);
        world->sh("echo 'echo 0' > discount.sh; echo 'sh test.sh' > all.sh; echo 'all: ; sh test.sh' > Makefile; git "
                  "add -A; git commit -qm worse; git push -q fork");
        world->head = world->tip();
        world->setContract("verify: [" + verify + ']');
        const QString script = (verify.isEmpty() ? "sh test.sh" : verify) + " || exit 10";
        world->script({{"triage", list({triage({{"probe", script}, {"quotes", Json::array()}})})},
                       {"plan", list({plan({{"budget", budget({file}, 3)}})})},
                       {"implement", list({edit(shell)})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "+++ b/" + file);
        QVERIFY(world->untouched());
        QVERIFY_HAS(textsAt(World::answer(waiting, "2").json, "risks").join(' '), "fails those tests as they were");
    }

    void addingTestsNeedsNobody()
    {
        world->script(
            {{"plan", list({plan({{"budget", budget({"discount.sh", "test.sh", "more_test.sh"}, 3)}})})},
             {"implement", list({edit(QString(fix) +
                                      "; echo '[ $(sh discount.sh 250 10) = 225 ]' | tee more_test.sh >> test.sh")})}});
        QVERIFY_STATE(world->run(), "ready");
    }

    void aScriptThatACheckCallsIsACheckToo()
    {
        world->sh("git checkout -q main; git mv test.sh gate.sh; echo 'sh gate.sh' > test.sh; git add -A; git commit "
                  "-qm gate;"
                  "git push -q base; git checkout -q feature; git rebase -q main; git push -qf fork");
        world->script({{"plan", list({plan({{"budget", budget({"discount.sh", "gate.sh"}, 3)}})})},
                       {"implement", list({edit("echo 'echo 225' > discount.sh; echo 'exit 0' > gate.sh")})}});
        QVERIFY_HAS(world->run().question(), "only because it changes gate.sh");
    }
};

STEWARD_SUITE(ChecksTest)
#include "checks_test.moc"
