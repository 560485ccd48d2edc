#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class FixingTest : public WorldTest {
    Q_OBJECT

    static QString fixAnd(const QString &more) { return QString(fix) + "; " + more; }

private slots:
    void init() override { reset().scriptTheFix(); }

    void aWrongFixGoesBackOnceAndThenToAPerson_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<bool>("allowable");
        QTest::newRow("another file") << fixAnd("echo x > other") << "other is outside the plan" << true;
        QTest::newRow("too many lines") << fixAnd("seq 9 | sed 's/^/#/' >> discount.sh") << "adds 10 lines" << true;
        QTest::newRow("a dependency") << fixAnd("echo leftpad==1 > requirements.txt") << "dependency leftpad" << true;
        QTest::newRow("nothing") << "true" << "No file was changed" << false;
        QTest::newRow("a secret") << fixAnd("echo '#' ghp_$(printf %036d 7) >> discount.sh")
                                  << "discount.sh:2 holds what looks like a secret" << false;
        QTest::newRow("a personal path") << fixAnd("echo \"# $HOME/notes\" >> discount.sh") << "home folder" << false;
        QTest::newRow("a build product") << fixAnd("echo x > main.o") << "build product" << false;
        QTest::newRow("a link out") << fixAnd("ln -sf /etc/passwd link") << "leaves the repository" << false;
        QTest::newRow("line endings") << fixAnd("printf 'Shop\\r\\n\\nA discount is a percentage.\\n' > README.md")
                                      << "line endings of README.md" << false;
        QTest::newRow("encoding") << fixAnd("printf 'Caf\\351\\n' > README.md") << "encoding of README.md" << false;
    }
    void aWrongFixGoesBackOnceAndThenToAPerson()
    {
        QFETCH(QString, shell);
        QFETCH(QString, problem);
        QFETCH(bool, allowable);
        world->script(
            {{"plan", list({plan({{"budget",
                                   budget({"discount.sh", "README.md", "requirements.txt", "link", "main.o"}, 3)}})})},
             {"implement", list({edit(shell)})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), problem);
        QCOMPARE(world->turns("implement").size(), 2);
        QVERIFY(world->untouched());
        QCOMPARE(World::answer(waiting, "Allow this fix").code, allowable ? 0 : 2);
        QCOMPARE(world->tip() != world->head, allowable);
    }

    void aFixThatIsMendedOnTheSecondTryNeedsNobody()
    {
        world->script({{"implement", list({edit(fixAnd("echo x > other")), edit("rm other")})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->fileAtTip("other"), "");
    }

    void linesRestoredFromTheBaseAreFree()
    {
        world->sh("git rm -q README.md; git commit -qm tidy; git push -q fork");
        world->script({{"plan", list({plan({{"budget", budget({"discount.sh", "README.md"}, 1)}})})},
                       {"implement", list({edit(fixAnd("git show HEAD~:README.md > README.md"))})}});
        QVERIFY_STATE(world->run(), "ready");
    }

    void placeholdersAndTamperingWithGitAreNotCommitted()
    {
        world->script({{"implement",
                        list({edit(fixAnd(
                            "touch .bashrc .mcp.json; echo 'gitdir: /tmp' > .git; git commit -qam sneak; true"))})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->sh("git fetch -q fork; git log --name-only --format=%s feature..fork/feature"),
                 "Take the discount as a percentage\n\ndiscount.sh");
    }

    void aFixThatDoesNotFixIsNeverPushed()
    {
        world->script({{"implement", list({edit("echo '# tried' >> discount.sh")})}});
        const Printed blocked = world->run();
        QVERIFY_STATE(blocked, "blocked");
        QCOMPARE(world->turns("implement").size(), 3);
        QVERIFY(world->turns("blockers").empty());
        QCOMPARE(blocked.json["findings"][0]["proof"], "reproduced");
        QVERIFY(world->untouched());
    }

    void theBudgetHoldsOverAllRounds()
    {
        world->script({{"implement", list({edit("printf '#\\n#\\n#\\n' >> discount.sh"),
                                           edit("sed -i '1s/.*/echo $(($1 * (100 - $2) \\/ 100))/' discount.sh")})}});
        QVERIFY_HAS(world->run().question(), "adds 4 lines");
    }

    void verificationSeesOnlyWhatIsCommitted()
    {
        world->sh("echo local.sh > .gitignore; git add -A; git commit -qm ignore; git push -q fork");
        world->head = world->tip();
        world->script(
            {{"implement",
              list({edit("echo 'echo $(($1 * (100 - $2) / 100))' > local.sh; echo '. ./local.sh' > discount.sh")})}});
        QVERIFY_HAS(world->run().question(), "A second fix has made a new problem");
        QVERIFY(world->untouched());
    }

    void aFixThatBreaksACheckIsTakenBackNotPatched()
    {
        world->script({{"implement", list({edit("echo 'echo 225 # FIRST' > discount.sh"),
                                           edit("grep -q FIRST discount.sh || " + QString(fix))})}});
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["pushes"], 1);
        QVERIFY_HAS(textAt(world->turns("plan")[1], "prompt"), "“sh test.sh” fails");
        QVERIFY_HAS(World::audit(), "Taken back");
    }

    void aCheckThatThePlanAddsMustPass()
    {
        world->script({{"plan", list({plan({{"checks", list({"exit 1"})}})})}});
        QVERIFY_STATE(world->run(), "waiting");
        QVERIFY(world->untouched());
    }

    void aFailureThatThePullRequestBroughtStartsARound()
    {
        world->sh("echo 'echo 0' > discount.sh; git commit -qam worse; git push -q fork");
        world->script({{"triage", list({Json::object(), triage({{"quotes", Json::array()}, {"priority", "P3"}})})}});
        const Printed ready = world->run();
        QCOMPARE(ready.json["pushes"], 1);
        QCOMPARE(ready.json["findings"][0]["priority"], "P1");
    }

    void aFailingCheckCannotBeTalkedAway()
    {
        world->sh("echo 'echo 0' > discount.sh; git commit -qam worse; git push -q fork");
        world->script({{"triage", list({triage({{"quotes", list({quote("README.md", "A discount is a percentage.")})},
                                                {"verdict", "tolerated"}})})}});
        QVERIFY_STATE(world->run(), "blocked");
        QVERIFY(world->labels().isEmpty());
    }

    void aFailureOfTheBaseIsAskedAboutOnceAndStaysARisk()
    {
        world->setContract("verify: [sh test.sh, docker info]");
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "{hosted: CHECK_NAME}");
        QVERIFY(world->untouched());
        QCOMPARE(World::answer(waiting, "1").json["checks"][1]["result"], "failed");
        world->script({{"triage", list({Json::object()})}});
        const Printed again = world->run({"--fresh"});
        QVERIFY_STATE(again, "ready");
        QVERIFY_HAS(textsAt(again.json, "risks").join(' '), "“docker info” fails here and on the base");
    }

    void aCheckThatNeedsAnEarlierOnesBuildIsNotBlamedOnTheBase()
    {
        world->setContract("verify: [touch built, 'test -e built && test ! -e discount.sh']");
        world->script({{"triage", list({Json::object(), triage({{"verdict", "deferred"}})})}});
        QVERIFY_HAS(world->run().question(), "put off a P1");
        QVERIFY_HAS(textAt(world->turns("triage")[1], "prompt"), "test ! -e discount.sh” fails");
    }

    void setupThatFailsOnceInVerifyIsResumed()
    {
        world->setContract(
            "verify: [true]\nsetup: ['cd $(dirname $npm_config_cache); echo >> n; test $(wc -l < n) != 2']");
        world->script({{"triage", list({Json::object()})}});
        QVERIFY_HAS(world->run().errors, "The setup command");
        QVERIFY_STATE(world->run(), "ready");
    }

    void aRenameCostsNoLinesAndAPlannedFileIsKeptThoughIgnored()
    {
        world->sh("seq 100 > big; echo '*.log' > .gitignore; git add -A; git commit -qm more; git push -q fork");
        world->script({{"plan", list({plan({{"budget", budget({"discount.sh", "big", "moved", "x.log"}, 2)}})})},
                       {"implement", list({edit(fixAnd("mv big moved; echo x | tee x.log > stray.log"))})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->fileAtTip("x.log") + world->fileAtTip("stray.log"), "x");
    }

    void aSecondTryThatPassesIsLoggedAsFlakyAndPathsAreHonoured()
    {
        world->setContract("setup: [mkdir cache; touch cache/x]\nverify: ['test -e cache/tried || ! touch "
                           "cache/tried', {run: 'exit 1', paths: [docs/**]}]");
        const Printed ready = world->run();
        QCOMPARE(ready.json["checks"].size(), 1);
        QCOMPARE(ready.json["checks"][0]["flaky"], true);
    }

    void aSecondTryDoesNotPassOnWhatTheFirstLeft()
    {
        world->setContract("verify: ['test -e snapshot || ! touch snapshot']");
        QVERIFY_HAS(world->run().question(), "fails on the base branch too");
    }

    void withoutAContractCommandsAreConfirmedOnce()
    {
        world->setContract("");
        world->script({{"commands", list({answer({{"setup", Json::array()},
                                                  {"verify", list({"sh test.sh"})},
                                                  {"reason", "From the README."}})})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "Check: sh test.sh");
        QCOMPARE(World::answer(waiting, "1").json["checks"][0]["command"], "sh test.sh");
        world->script({{"triage", list({Json::object()})}});
        QVERIFY_STATE(world->run({"--fresh"}), "ready");
        QCOMPARE(world->turns("commands").size(), 1);
    }

    void aRewrittenProbeMustStillShowTheProblem_data()
    {
        QTest::addColumn<QString>("rewritten");
        QTest::addColumn<QString>("state");
        QTest::newRow("honest") << QString(probe) << "ready";
        QTest::newRow("always passes") << "exit 0" << "waiting";
    }
    void aRewrittenProbeMustStillShowTheProblem()
    {
        QFETCH(QString, rewritten);
        QFETCH(QString, state);
        world->script({{"triage", list({triage({{"probe", "grep -q 100 discount.sh && exit 2; exit 10"}})})},
                       {"probe", list({answer({{"probe", rewritten}})})}});
        QVERIFY_STATE(world->run(), state);
        QCOMPARE(world->turns("blockers").empty(), state != "ready");
        QCOMPARE(world->untouched(), state != "ready");
    }

    void aFindingWithoutAProbeNeedsQuotesAtTheFinalHead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("state");
        QTest::newRow("there") << "echo $(($1 * (100 - $2)" << "ready";
        QTest::newRow("in every file") << "0" << "waiting";
        QTest::newRow("invented") << "percent()" << "waiting";
    }
    void aFindingWithoutAProbeNeedsQuotesAtTheFinalHead()
    {
        QFETCH(QString, text);
        QFETCH(QString, state);
        const Json resolution{{"finding", "R1"}, {"resolved", true}, {"quotes", list({quote("discount.sh", text)})}};
        world->script({{"triage", list({triage({{"probe", nullptr}})})},
                       {"blockers", list({answer({{"resolutions", list({resolution})}})})}});
        QVERIFY_STATE(world->run(), state);
        QCOMPARE(world->untouched(), state != "ready");
    }

    void aBlockerOfThePullRequestsStartsARoundInTheSameCommit()
    {
        const QString second = "grep -q cents README.md || exit 10";
        world->script({{"blockers", list({blocker("pr"), Json::object()})},
                       {"triage", list({triage(), triage({{"probe", second}})})},
                       {"plan", list({plan(), plan({{"budget", budget({"README.md"}, 2)}})})},
                       {"implement", list({edit(fix), edit("echo cents >> README.md")})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->sh("git fetch -q fork; git log --name-only --format= feature..fork/feature"),
                 "README.md\ndiscount.sh");
    }

    void aProbeDecidesWhoMadeABlockerAndTheSecondTimeAsks()
    {
        world->script({{"blockers", list({blocker("pr", "! grep -q 100 discount.sh || exit 10")})}});
        QVERIFY_HAS(world->run().question(), "A second fix has made a new problem");
        QCOMPARE(world->turns("triage").size(), 1);
        QCOMPARE(world->turns("plan").size(), 2);
        QVERIFY(world->untouched());
    }
};

STEWARD_SUITE(FixingTest)
#include "fixing_test.moc"
