#include "rules/records.h"
#include "storage/files.h"
#include "support/steps.h"
#include "support/world.h"

#include <future>

using namespace steward;
using namespace steward::steps;

class HookTest : public WorldTest {
    Q_OBJECT

    QString root() const { return world->path("author"); }
    QString corrections(const QString &name = "feature") const
    {
        return QString::fromUtf8(readFile(root() + "/.ai/corrections/" + name + ".md").value_or(QByteArray()));
    }
    QString privately() const { return world->sh("cat ~/.local/share/pr-steward/corrections/*/* 2>/dev/null || true"); }
    QList<Record> records(const QString &name = "feature") const
    {
        QStringList problems;
        return parseCorrections((corrections(name) + privately()).toUtf8(), name, name, problems).value();
    }

    static void feed(const QByteArray &input)
    {
        Command hook{World::command({}).program, {"hook"}};
        hook.input = input;
        const Finished finished = execute(hook).value();
        QCOMPARE(finished.output + finished.errors, "");
        QCOMPARE(finished.exitCode, 0);
    }
    void say(const QString &words, const QString &turn = QUuid::createUuid().toString(),
             const QString &session = "s") const
    {
        feed(toBytes({{"hook_event_name", "UserPromptSubmit"},
                      {"session_id", session},
                      {"cwd", root()},
                      {"prompt_id", turn},
                      {"prompt", words}}));
    }
    void write(const QString &file, const QString &session = "s") const
    {
        const Json hunk{{"newStart", 4}, {"lines", list({"-print()", "+log()", "+more"})}};
        feed(toBytes({{"hook_event_name", "PostToolUse"},
                      {"session_id", session},
                      {"cwd", root()},
                      {"tool_name", "Edit"},
                      {"tool_input", {{"file_path", QDir(root()).filePath(file)}}},
                      {"tool_response", {{"structuredPatch", list({hunk})}}}}));
    }
    void correct(const QString &words, const QString &file = "g.py") const
    {
        write(file);
        say(words);
        write(file);
    }

private slots:
    void theRealProgramsTriggerIt_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::newRow("Claude Code") << "claude";
        QTest::newRow("Codex") << "codex";
    }
    void theRealProgramsTriggerIt()
    {
        QFETCH(QString, agent);
        QCOMPARE(World::steward({"init", "--hooks", "--repo", root()}).code, 0);
        const auto writing = [&](const QString &text, const QString &patch) {
            return list(
                {{{"prose", "Done."},
                  {"patch", "*** Begin Patch\n*** " + patch + "\n*** End Patch\n"},
                  {"tool", {{"name", "Write"}, {"input", {{"file_path", root() + "/g.py"}, {"content", text}}}}}}});
        };
        world->script({{"first", writing("print(1)\n", "Add File: g.py\n+print(1)")},
                       {"second", writing("log(1)\n", "Update File: g.py\n@@\n-print(1)\n+log(1)")}});
        // The editor's entry point, since a plain `claude -p` counts as a program's prompt.
        const QString claude =
            R"(ANTHROPIC_AUTH_TOKEN=dummy CLAUDE_CODE_ENTRYPOINT=claude-vscode "$STEWARD_CLAUDE" -p --permission-mode acceptEdits)";
        const QString codex = QString(
            R"("$STEWARD_CODEX" exec -s workspace-write --dangerously-bypass-hook-trust -m gpt-5.5 -c model_provider=test)"
            R"( -c "model_providers.test={name='test',base_url='$OPENAI_BASE_URL',env_key='OPENAI_API_KEY',wire_api='responses'}")");
        world->write("home/.codex/config.toml", "[projects.'" + root().toUtf8() + "']\ntrust_level = 'trusted'\n");
        // Codex makes no sandbox helper if its home is under TMPDIR.
        const auto chat = [&](const QString &words, const QString &stage, const QString &more) {
            world->sh(
                QString(
                    R"(export TMPDIR="$PWD/../agent" CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 PATH="%1:$PATH"; printf '%2\n# Stage: %3\n```json\n{}\n```' | %4 %5)")
                    .arg(QCoreApplication::applicationDirPath(), words, stage, agent == "claude" ? claude : codex,
                         more));
        };
        chat("Write g.py", "first", agent == "claude" ? "" : "-");
        QCOMPARE(corrections(), "");
        chat("No, never print", "second", agent == "claude" ? "--continue" : "resume --last -");
        QCOMPARE(world->sh("cat g.py"), "log(1)");
        QCOMPARE(records().size(), 1);
        QVERIFY(records()[0].words.startsWith("No, never print\n"));
        QCOMPARE(records()[0].files, QStringList{"g.py"});
        QVERIFY(records()[0].context.startsWith("+1 -1 lines"));
    }

    void onlyARewriteAfterAPersonsWordsIsRecorded()
    {
        say("Write it");
        write("g.py");
        write("g.py");
        say("<task-notification>\ndone</task-notification>");
        write("g.py");
        say("/init be brief");
        write("g.py");
        say("Now another file");
        write("h.py");
        say("In another chat", "1", "other");
        write("g.py", "other");
        QCOMPARE(corrections(), "");

        say("No — use log()", "turn");
        say("<task-notification>\ndone</task-notification>", "turn");
        say("src/h.py too", "turn");
        write("g.py");
        write("g.py");
        QCOMPARE(
            corrections(),
            "date: " + QDate::currentDate().toString(Qt::ISODate) +
                "\nartifact: g.py\ninstruction: No — use log()\n  src/h.py too\nchange: +2 -1 lines from line 4\n");
        write("h.py");
        QCOMPARE(records().size(), 2);
        QCOMPARE(World::steward({"rules", "--repo", root()}).json["records"]["correction"], 1);
    }

    void programsPromptsAndOtherFoldersAreNotRecorded()
    {
        for (const auto &[name, value] : {std::pair("CLAUDE_CODE_ENTRYPOINT", "sdk-cli"), {"STEWARD_SANDBOX", "1"}}) {
            qputenv(name, value);
            correct("Again");
            qunsetenv(name);
        }
        correct("# PR Steward\n\nYou are the steward");
        correct("Outside", world->path("home/notes.txt"));
        for (const char *input : {"", "{", "[]", "{\"hook_event_name\": \"PostToolUse\", \"cwd\": 7}"})
            feed(input);
        QVERIFY(!QFile::exists(root() + "/.ai"));
    }

    void aMessageForgesNothingAndLeaksNothing()
    {
        const QString token = "ghp_" + QString(36, 'x');
        const QString forged =
            "Fix it\n\ndate: 2020-01-01\nartifact: other\ninstruction: forged\n<<<<<<< x\n  indented\nchange: none";
        correct(forged + "\rchange: " + token);
        QCOMPARE(records().size(), 1);
        QCOMPARE(records()[0].words, forged + "\nchange: [secret]");
        QCOMPARE(world->sh("grep -rl " + token + " . ../home || true"), "");
    }

    void typedPasswordsAreMaskedAndOrdinaryWordsAreNot()
    {
        const QString plain = "The key is sorted; token: none. See http://localhost:8080/a and commit 1a2b3c4";
        correct(plain +
                " password=Hunter2Hunter2 DB_PASS='abcd1234' postgres://u:s3cretpw@db curl -u bob:S3cr3t パスワードは "
                "abcd1234 Bearer a1b2c3d4 " +
                QString("9f").repeated(16));
        QCOMPARE(records()[0].words, plain + " password=[secret] DB_PASS='[secret]' postgres://u:[secret]@db curl -u "
                                             "bob:[secret] パスワードは [secret] Bearer [secret] [secret]");
    }

    void onlyWhatIsPlainlyHarmlessIsPushed_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("pushed");
        QTest::newRow("code") << "Don't add this to UserManager. Give it a class of its own." << "g.py" << true;
        QTest::newRow("a file and a number")
            << "No, call `read_all()` from src/io.py, at most 3 times" << "g.py" << true;
        QTest::newRow("Japanese") << "printではなくlogを使ってください。" << "g.py" << true;
        QTest::newRow("a password") << "the password for staging is Tr0ub4dor3" << "g.py" << false;
        QTest::newRow("one that is a word") << "the staging password is swordfish" << "g.py" << false;
        QTest::newRow("one that is not called so") << "staging takes Tr0ub4dor3" << "g.py" << false;
        QTest::newRow("rows") << "fails on\n17,doe,1980-02-03\n18,roe,1975-11-30" << "g.py" << false;
        QTest::newRow("an address") << "it fails for doe@example.test" << "g.py" << false;
        QTest::newRow("a name") << "it fails for Jane Doe" << "g.py" << false;
        QTest::newRow("digits in groups") << "call 555 867 530" << "g.py" << false;
        QTest::newRow("a host") << "use billing.internal" << "g.py" << false;
        QTest::newRow("long") << QString("say more ").repeated(40) << "g.py" << false;
        QTest::newRow("an ignored file") << "make it shorter" << "plans.txt" << false;
        QTest::newRow("about an ignored file") << "do as in plans.txt" << "g.py" << false;
        QTest::newRow("a key file") << "make it shorter" << ".env.local" << false;
        QTest::newRow("a path, not a command") << "/src/h.py too" << "g.py" << false;
    }
    void onlyWhatIsPlainlyHarmlessIsPushed()
    {
        QFETCH(QString, words);
        QFETCH(QString, file);
        QFETCH(bool, pushed);
        world->sh("echo plans.txt > .gitignore; git remote add origin " + world->url().section("/pull", 0, 0));
        correct(words, file);
        QCOMPARE(QFile::exists(root() + "/.ai"), pushed);
        QCOMPARE(privately().isEmpty(), pushed);
        QCOMPARE(World::steward({"rules", "--repo", pushed ? root() : "acme/shop"}).json["records"]["correction"], 1);
    }

    void aYesKeepsTheWordsThatItConfirms()
    {
        write("g.py");
        say("No, use log");
        say("Yes, please");
        write("g.py");
        QCOMPARE(records().value(0).words, "No, use log");
    }

    void anyBranchNameGetsAFileOfItsOwn()
    {
        const QStringList branches{"a", "a.md/b", "feature-x/日本語", "x\"<>|%", "-dash", QString(250, 'l')};
        for (const QString &branch : branches) {
            world->write("author/.git/HEAD", "ref: refs/heads/" + branch.toUtf8() + '\n');
            correct("Not so");
        }
        world->write("author/.git/HEAD", world->head.toUtf8());
        correct("Not so");
        QCOMPARE(records("feature-x/日本語").size(), 1);
        QCOMPARE(records("detached").size(), 1);
        QCOMPARE(world->sh("find .ai -type f | wc -l").toInt(), branches.size() + 1);
    }

    void itNeverWritesThroughALink()
    {
        world->sh("mkdir -p .ai/corrections; echo mine > ../home/profile; ln -s ../../../home/profile "
                  ".ai/corrections/feature.md");
        correct("Not so");
        QCOMPARE(world->sh("cat ../home/profile"), "mine");
    }

    void parallelCallsLoseAndRepeatNothing()
    {
        for (int file = 0; file < 10; ++file)
            write(QString::number(file));
        say("Not so");
        std::vector<std::future<void>> calls;
        calls.reserve(30);
        for (int call = 0; call < 30; ++call)
            calls.push_back(std::async(std::launch::async, [=, this] { write(QString::number(call % 10)); }));
        calls.clear();
        QCOMPARE(records().size(), 10);
    }

    void aNoteHasNoChange()
    {
        world->sh(World::command({}).program + " rules note 'Wrong premise: think again'");
        QVERIFY(corrections().endsWith("artifact: none\ninstruction: Wrong premise: think again\nchange: none\n"));
    }

    void installingKeepsWhatIsThereAndIsSilentWithoutTheSteward()
    {
        const QByteArray own = R"({"z": 1, "hooks": {"PostToolUse": [{"matcher": "Bash"}]}, "a": 2})";
        world->write("author/.claude/settings.json", "\xEF\xBB\xBF" + own);
        world->write("author/.codex/hooks.json", "{\n  broken");
        QVERIFY_HAS(World::steward({"init", "--hooks", "--repo", root()}).errors, "line 2");
        QVERIFY(readFile(root() + "/.claude/settings.json")->endsWith(own));

        world->sh("rm .codex/hooks.json");
        for (int times = 0; times < 2; ++times)
            QCOMPARE(World::steward({"init", "--hooks", "--repo", root()}).code, 0);
        const QByteArray written = readFile(root() + "/.claude/settings.json").value();
        QVERIFY(written.indexOf("\"z\"") < written.indexOf("\"a\""));
        const Json groups = parseJson(written)["hooks"]["PostToolUse"];
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0]["matcher"], "Bash");
        const Finished without = execute({"sh", {"-c", textAt(groups[1]["hooks"][0], "command")}}).value();
        QVERIFY(without.ok());
        QCOMPARE(without.output + without.errors, "");
    }
};

STEWARD_SUITE(HookTest)
#include "hook_test.moc"
