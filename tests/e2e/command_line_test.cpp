#include "storage/files.h"
#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class CommandLineTest : public WorldTest {
    Q_OBJECT

private slots:
    void nothingToChangeMakesNoCommit()
    {
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["pushes"], 0);
        QCOMPARE(world->tip(), world->head);
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
        QVERIFY_HAS(World::audit(), "No CI");
        QCOMPARE(World::steward({"list"}).json[0]["state"], "ready");
        QVERIFY(QDir(world->path("home/.local/share/pr-steward/work")).isEmpty());
    }

    void everySpellingOfATargetIsTheSameRunAndCostsNothingMore()
    {
        QVERIFY_STATE(world->run(), "ready");
        const size_t turns = world->turns().size();
        world->sh("git remote add origin " + world->url().section("/pull", 0, 0) + ".git");
        QDir::setCurrent(world->path("author"));
        for (const QString &target : QStringList{world->url() + "/files?w=1#diff", "ACME/shop#1", "1"})
            QCOMPARE(World::steward({"run", target}).json["id"], "1");
        QDir::setCurrent("/");
        QCOMPARE(world->turns().size(), turns);
        QCOMPARE(world->requests("POST /api/v3/repos/acme/shop/issues").size(), 1);
    }

    void aNewCommitMakesTheRunStale()
    {
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_STATE(world->run({"--dry-run"}), "ready");
        world->sh("git commit -q --allow-empty -m more; git push -q fork");
        QVERIFY_STATE(World::steward({"show", "1"}), "stale");
        QVERIFY(world->labels().isEmpty());
        const Printed again = world->run();
        QCOMPARE(again.json["id"], "3");
        QCOMPARE(textAt(again.json, "final_head"), world->tip());
    }

    void aDryRunChangesNothingOutside()
    {
        world->scriptTheFix();
        const Printed dry = world->run({"--dry-run"});
        QCOMPARE(dry.code, 0);
        QCOMPARE(dry.json["dry_run"], true);
        QVERIFY(world->untouched());
        QVERIFY(world->requests("/api/v3").isEmpty());
        QVERIFY_HAS(textAt(World::steward({"patch", "1"}).json, "patch"), "+echo $(($1 * (100 - $2) / 100))");
        QCOMPARE(world->run().json["id"], "2");
    }

    void wrongUsageIsExplained_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("not a link") << QStringList{"run", "https://github.com/acme/shop/issues/4"}
                                    << "does not name a pull request. Use its link";
        QTest::newRow("plain HTTP") << QStringList{"run", "http://example.test/acme/shop/pull/4"} << "without HTTPS";
        QTest::newRow("no target") << QStringList{"run"} << "No pull request or branch is named";
        QTest::newRow("no repository") << QStringList{"run", "--repo", "/", "--branch", "x"} << "not a git repository";
        QTest::newRow("unknown agent") << QStringList{"run", "a/b#1", "--agent", "hal"}
                                       << "Use claude, codex or command:PATH";
        QTest::newRow("unknown run") << QStringList{"show", "9"} << "There is no run";
        QTest::newRow("unknown option") << QStringList{"list", "--all"} << "steward --help";
    }
    void wrongUsageIsExplained()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Printed printed = World::steward(arguments);
        QCOMPARE(printed.code, 2);
        QVERIFY_HAS(printed.errors, message);
        QVERIFY_HAS(textAt(printed.json, "error"), message);
    }

    void aFaultGivesOneMessageAndTheRunResumes_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("no token") << "There is no GitHub token for 127.0.0.1";
        QTest::newRow("expired token") << "refused the token";
        QTest::newRow("no network") << "can't be reached";
        QTest::newRow("no agent") << "is not an executable file";
        QTest::newRow("agent crashes") << "out of tea";
        QTest::newRow("invalid answer") << "invalid review answer twice: answer[candidates]";
        QTest::newRow("broken contract") << "line 2: “verfy” is not a key";
        QTest::newRow("failing setup") << "The setup command “exit 7” failed";
        QTest::newRow("no sandbox") << "Nothing runs without the sandbox";
    }
    void aFaultGivesOneMessageAndTheRunResumes()
    {
        QFETCH(QString, message);
        Command broken = World::command({"run", world->url()});
        const QMap<QString, std::function<void()>> faults{
            {"no token", [&] { broken.environment.remove("GH_ENTERPRISE_TOKEN"); }},
            {"expired token", [&] { broken.environment.insert("GH_ENTERPRISE_TOKEN", "old"); }},
            {"no network", [&] { world->fault({{"match", "graphql"}, {"times", 99}, {"reply", {{"drop", true}}}}); }},
            {"no agent", [&] { world->sh("chmod -x ../agent/agent.sh"); }},
            {"agent crashes", [&] { world->script({{"review", list({edit("echo out of tea >&2; exit 3")})}}); }},
            {"invalid answer", [&] { world->script({{"review", list({answer({{"candidates", "none"}})})}}); }},
            {"broken contract", [&] { world->setContract("verfy: [true]"); }},
            {"failing setup", [&] { world->setContract("setup: exit 7\nverify: []"); }},
            {"no sandbox", [&] { broken.environment.insert("PATH", "/nonexistent"); }}};
        faults[QTest::currentDataTag()]();
        const Printed failed = World::printedBy(broken);
        QVERIFY_STATE(failed, "failed");
        QCOMPARE(failed.code, 1);
        QCOMPARE(failed.errors.count("steward: "), 1);
        QVERIFY_HAS(failed.errors, message);
        QVERIFY(world->untouched());

        world->sh("chmod +x ../agent/agent.sh");
        world->fault({{"match", "nothing"}});
        world->script({{"review", list({Json::object()})}});
        world->setContract("verify: []");
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["id"], "1");
        QCOMPARE(world->turns("gate").size(), 1);
    }

    void aMissingPullRequestIsNamed()
    {
        const Printed failed = World::steward({"run", world->url(7)});
        QCOMPARE(failed.code, 1);
        QVERIFY_HAS(failed.errors, "acme/shop #7 can't be read");
    }

    void anAskIsAnsweredOnceAndNeverByDefault()
    {
        world->script({{"gate", list({asking(Json::object()), Json::object()})}});
        const Printed waiting = world->run();
        QCOMPARE(world->run().openAsk(), waiting.openAsk());
        QCOMPARE(world->turns().size(), 1);
        QCOMPARE(World::answer(waiting, "9").code, 2);
        QVERIFY_STATE(World::steward({"answer", "1.1", "--text", "Only those from last year"}), "ready");
        QCOMPARE(world->turns("gate")[1]["input"]["answers"][0]["answer"], "Only those from last year");
        QVERIFY_HAS(World::answer(waiting, "2").errors, "answered already");
    }

    void aNumberNamesAChoiceEvenIfALabelLooksLikeIt()
    {
        Json step = asking(Json::object());
        step["answer"]["ask"]["choices"][0]["label"] = "1";
        world->script({{"gate", list({step, Json::object()})}});
        QCOMPARE(World::answer(world->run(), "1").json["asks"][0]["answer"], "Keep them");
    }

    void aChoiceCanCloseThePullRequest()
    {
        world->script({{"gate", list({asking(Json::object())})}});
        const Printed closed = World::answer(world->run(), "3");
        QCOMPARE(closed.code, 4);
        QCOMPARE(servers.control(Json::object())["pulls"][0]["state"], "CLOSED");
        QVERIFY(world->untouched());
        QVERIFY_HAS(world->run().output, "It has been closed");
    }

    void cancelEndsAWorkingAgentAndASecondProcessIsRefused()
    {
        world->script({{"review", list({edit("sleep 600")})}});
        QProcess running;
        running.start(World::command({}).program, {"run", world->url()});
        QTRY_COMPARE_WITH_TIMEOUT(world->turns("review").size(), 1, 30'000);
        QVERIFY_HAS(world->run().errors, "Another run is working on acme/shop #1");
        QVERIFY_STATE(World::steward({"cancel", "1"}), "cancelled");
        QVERIFY(running.waitForFinished());
        QVERIFY(world->untouched());
    }

    void ctrlCLeavesARunThatResumes()
    {
        world->script({{"review", list({edit("sleep 600"), Json::object()})}});
        QProcess running;
        running.start(World::command({}).program, {"run", world->url()});
        QTRY_COMPARE_WITH_TIMEOUT(world->turns("review").size(), 1, 30'000);
        running.terminate();
        QVERIFY(running.waitForFinished());
        QVERIFY_HAS(running.readAllStandardError(), "interrupted");
        QCOMPARE(world->run().json["id"], "1");
        QCOMPARE(world->turns("gate").size(), 1);
    }

    void initWritesAContractThatReads()
    {
        QCOMPARE(World::steward({"init", "--repo", world->path("author")}).code, 2);
        world->sh("git checkout -q main; git rm -q .steward/PROJECT.md");
        QCOMPARE(World::steward({"init", "--repo", world->path("author")}).code, 0);
        // With every setting switched on.
        world->sh("sed -i -E 's/^# ([a-z_]+:|  )/\\1/; s/npm [a-z -]*/true /; /hosted|agent:/d' .steward/PROJECT.md; "
                  "git add -A; git commit -qm contract; git push -q base");
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["checks"].size(), 1);
    }

    void theManualPageNamesEveryCommand()
    {
        const QString manual = QString::fromUtf8(readFile(TESTS_FOLDER "/../resources/packaging/steward.1").value());
        const QString help = World::steward({"--help"}).output + '\n' + World::steward({"rules", "--help"}).output;
        int commands = 0;
        for (const auto &command : QRegularExpression("\n  ([a-z][a-z-]+)  ").globalMatch(help)) {
            QVERIFY_HAS(manual, "\\fB" + command.captured(1) + "\\fR");
            ++commands;
        }
        QVERIFY(commands > 20);
    }

    void theSampleShowsFiveKindsOfPullRequest()
    {
        const QString sample = world->path("the sample");
        QCOMPARE(World::steward({"sample", sample}).json["branches"].size(), 5);
        const auto outcome = [](const Printed &printed) {
            QStringList parts{printed.state(), QString::number(countAt(printed.json, "pushes"))};
            for (const Json &finding : listAt(printed.json, "findings"))
                parts << textAt(finding, "verdict") + '/' + textAt(finding, "proof");
            return parts.join(' ');
        };
        const auto run = [&](const char *branch) {
            return World::steward({"run", "--repo", sample, "--branch", branch});
        };
        QCOMPARE(outcome(run("percent-discount")), "ready 1 accepted/proven");
        QCOMPARE(outcome(run("print-receipts")), "ready 1 accepted/proven accepted/proven accepted/proven");
        QCOMPARE(outcome(run("export-on-request")), "ready 0 tolerated/reproduced");
        QCOMPARE(outcome(run("count-items")), "ready 0 rejected/not_reproduced");
        QCOMPARE(outcome(World::answer(run("retire-export-v1"), "1")), "ready 1 accepted/proven");
        QVERIFY_HAS(World::audit(), "answers were scripted");
        QCOMPARE(World::steward({"sample", world->path("author")}).code, 2);
    }
};

STEWARD_SUITE(CommandLineTest)
#include "command_line_test.moc"
