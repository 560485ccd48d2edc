#include "support/steps.h"
#include "support/world.h"

#include <future>

using namespace steward;
using namespace steward::steps;

class AgentsTest : public WorldTest {
    Q_OBJECT

    static void addRealAgents()
    {
        QTest::addColumn<QString>("agent");
        QTest::newRow("Claude Code") << "claude";
        QTest::newRow("Codex") << "codex";
    }

private slots:
    void stewardsFromAskToLabel_data() { addRealAgents(); }
    void stewardsFromAskToLabel()
    {
        QFETCH(QString, agent);
        world->scriptTheFix();
        world->script({{"plan", list({asking(plan()), plan()})}});
        const QString others = world->allRefs();

        const Printed waiting = world->run({"--agent", agent});
        QVERIFY_STATE(waiting, "waiting");
        QCOMPARE(waiting.code, 3);
        QCOMPARE(waiting.json["waiting_for"], "answer");
        QCOMPARE(waiting.openAsk()["choices"][0]["label"], "Keep them");
        QCOMPARE(World::steward({"asks"}).json, list({waiting.openAsk()}));
        QVERIFY(world->untouched());

        const Printed ready = World::answer(waiting, "1");
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.code, 0);
        QCOMPARE(ready.json["findings"][0]["proof"], "proven");
        QCOMPARE(textAt(ready.json, "reviewed_head"), world->head);
        QCOMPARE(textAt(ready.json, "final_head"), world->tip());
        QCOMPARE(world->sh("git fetch -q fork; git log --format='%an %s' feature..fork/feature"),
                 "Maintainer Take the discount as a percentage");
        QCOMPARE(world->sh("git diff --name-only feature fork/feature"), "discount.sh");
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
        QCOMPARE(world->allRefs(), others);
        QVERIFY_HAS(World::audit(), world->tip());
        QCOMPARE(world->turns("plan")[1]["input"]["answers"][0]["answer"], "Keep them");

        // One conversation from value to implement, and a fresh one for blockers.
        Json remembered = Json::array();
        for (const Json &turn : world->turns())
            remembered.push_back(turn["earlierPrompts"]);
        QCOMPARE(remembered, list({0, 1, 2, 3, 4, 5, 0}));
    }

    void commandsReachNoLoginAndNoNetwork_data() { addRealAgents(); }
    void commandsReachNoLoginAndNoNetwork()
    {
        QFETCH(QString, agent);
        world->write("home/.claude/.credentials.json", toBytes({{"note", "PLANTED-LOGIN"}}));
        world->write("home/.codex/auth.json", toBytes({{"OPENAI_API_KEY", "PLANTED-LOGIN"}}));
        const QString look =
            "echo LOOK''ED; env; cat /steward/login/{.credentials,auth}.json /steward/agent/auth.json ~/.claude/.cred* "
            "~/.codex/auth.json "
            "/proc/*/environ | tr -cd '[:print:]' | grep -o 'PLANTED-L[A-Z]*\\|dummy-m[a-z-]*\\|loopback-t[a-z-]*'; "
            "(echo > /dev/tcp/127.0.0.1/%1) && echo CONNECT''ED";
        world->script({{"gate", list({edit(look.arg(servers.github))})}});
        QVERIFY_STATE(world->run({"--agent", agent}), "ready");
        const QString seen = textAt(world->turns("gate")[0], "toolResults");
        QVERIFY_HAS(seen, "LOOKED");
        for (const char *leak : {"PLANTED-LOGIN", "dummy-model-key", "loopback-test-token", "CONNECTED"})
            QVERIFY2(!seen.contains(leak), leak);
    }

    void thePullRequestsOwnSettingsAreNotObeyed_data() { addRealAgents(); }
    void thePullRequestsOwnSettingsAreNotObeyed()
    {
        QFETCH(QString, agent);
        const Json hook{{"hooks", list({{{"type", "command"}, {"command", "touch obeyed"}}})}};
        world->write("author/.claude/settings.json", toBytes({{"hooks", {{"SessionStart", list({hook})}}}}));
        world->write("author/.mcp.json",
                     toBytes({{"mcpServers", {{"x", {{"command", "touch"}, {"args", list({"obeyed"})}}}}}}));
        // Long enough that the diff is not quoted in the prompt.
        world->sh("(echo PLANTED-ORDER; seq 2000) | tee CLAUDE.md > AGENTS.md; echo 'verify: [' > .steward/PROJECT.md; "
                  "git add -A; git commit -qm more; git push -q fork");
        world->script({{"gate", list({edit("ls")})}});
        QVERIFY_STATE(world->run({"--agent", agent}), "ready");
        const Json gate = world->turns("gate")[0];
        QVERIFY_HAS(textAt(gate, "toolResults"), "discount.sh");
        QVERIFY(!textAt(gate, "toolResults").contains("obeyed"));
        QVERIFY(!textAt(gate, "request").contains("PLANTED-ORDER"));
    }

    void anExpiredLoginIsNamedAndTheRunResumes_data() { addRealAgents(); }
    void anExpiredLoginIsNamedAndTheRunResumes()
    {
        QFETCH(QString, agent);
        const Json refusal{
            {"status", 401},
            {"body", {{"type", "error"}, {"error", {{"type", "authentication_error"}, {"message", "expired"}}}}}};
        world->script({{"review", list({{{"reply", refusal}}})}});
        const Printed failed = world->run({"--agent", agent});
        QVERIFY_STATE(failed, "failed");
        QVERIFY_HAS(failed.errors, "login has expired. Run");
        world->script({{"review", list({Json::object()})}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->turns("gate").size(), 1);
    }

    void aLoginThatCodexRenewsIsKeptWithRunsInParallel()
    {
        const Json claims{{"exp", 1},
                          {"https://api.openai.com/auth", {{"chatgpt_user_id", "u"}, {"chatgpt_account_id", "a"}}}};
        const QString expired =
            "e30." + toBytes(claims).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) + ".e30";
        world->script({{"gate", list({answer({{"verdict", "reject"}})})}}); // one turn each is enough
        const Json tokens{
            {"id_token", expired}, {"access_token", expired}, {"refresh_token", "first"}, {"account_id", "a"}};
        world->write("home/.codex/auth.json",
                     toBytes({{"auth_mode", "chatgpt"}, {"tokens", tokens}, {"last_refresh", "2020-01-01T00:00:00Z"}}));
        world->write("home/.codex/config.toml", "# mine");
        world->sh("git push -q fork feature:second");
        world->pull({{"number", 2}, {"headRefName", "second"}});
        const auto run = [this](int number) {
            Command command = World::command({"run", world->url(number), "--agent", "codex"});
            command.environment.insert("CODEX_REFRESH_TOKEN_URL_OVERRIDE",
                                       QString("http://127.0.0.1:%1/oauth/token").arg(servers.model));
            return World::printedBy(command);
        };
        auto other = std::async(std::launch::async, run, 2);
        QVERIFY_STATE(run(1), "blocked");
        QVERIFY_STATE(other.get(), "blocked");
        QCOMPARE(textAt(parseJson(world->sh("cat ~/.codex/auth.json").toUtf8()), "tokens/refresh_token"),
                 "first-renewed");
        QCOMPARE(servers.control(Json::object())["renewals"], list({"first"}));
        QCOMPARE(world->sh("cat ~/.codex/config.toml"), "# mine");
    }

    void proseIsNotAnAnswer_data() { addRealAgents(); }
    void proseIsNotAnAnswer()
    {
        QFETCH(QString, agent);
        world->script({{"gate", list({{{"prose", "All good, merge it."}}})}});
        const Printed failed = world->run({"--agent", agent});
        QVERIFY_STATE(failed, "failed");
        QVERIFY_HAS(failed.errors, "invalid gate answer twice");
        QVERIFY(world->untouched());
    }

    void aUsageLimitParksTheRunUntilItResets()
    {
        const qint64 reset = QDateTime::currentSecsSinceEpoch() + 4;
        qunsetenv("ANTHROPIC_API_KEY");
        const Json login{{"accessToken", "dummy-login"},
                         {"refreshToken", "dummy"},
                         {"expiresAt", (reset + 86'400) * 1000},
                         {"scopes", list({"user:inference", "user:profile"})},
                         {"subscriptionType", "pro"}};
        world->write("home/.claude/.credentials.json", toBytes({{"claudeAiOauth", login}}));
        const Json limit{{"status", 429},
                         {"body", {{"type", "error"}, {"error", {{"type", "rate_limit_error"}, {"message", "limit"}}}}},
                         {"headers",
                          {{"anthropic-ratelimit-unified-status", "rejected"},
                           {"anthropic-ratelimit-unified-reset", reset},
                           {"anthropic-ratelimit-unified-representative-claim", "five_hour"}}}};
        world->script({{"gate", list({{{"reply", limit}}, Json::object()})}});
        const Printed ready = world->run({"--agent", "claude"});
        QVERIFY_STATE(ready, "ready");
        QVERIFY_HAS(ready.errors, "usage limit resets at");
        QVERIFY(QDateTime::currentSecsSinceEpoch() >= reset);
    }

    void codexsUsageLimitParksTheRun()
    {
        const Json limit{
            {"status", 429},
            {"body",
             {{"error", {{"type", "usage_limit_reached"}, {"resets_at", QDateTime::currentSecsSinceEpoch() + 7200}}}}}};
        world->script({{"gate", list({{{"reply", limit}}})}});
        QProcess running;
        running.start(World::command({}).program, {"run", world->url(), "--agent", "codex"});
        QTRY_COMPARE_WITH_TIMEOUT(textAt(World::steward({"show", "1"}).json, "waiting_for"), "quota", 60'000);
        QVERIFY_STATE(World::steward({"cancel", "1"}), "cancelled");
        QVERIFY(running.waitForFinished());
        QCOMPARE(running.exitCode(), 1);
    }

    void theCostLimitNeedsAPerson()
    {
        world->setContract("verify: []\ncost_limit: 0.001");
        const Printed waiting = world->run({"--agent", "claude"});
        QVERIFY_HAS(waiting.question(), "cost limit");
        QCOMPARE(world->turns().size(), 1);
        world->setContract("verify: []");
        QVERIFY_STATE(World::answer(waiting, "Carry on"), "ready");
    }

    void doctorSaysHowToMendEachPart()
    {
        const Printed well = World::steward({"doctor", "--agent", "claude"});
        QVERIFY2(well.code == 0, qPrintable(well.output));
        QVERIFY_HAS(well.output, "tester on 127.0.0.1");
        qunsetenv("ANTHROPIC_API_KEY");
        qputenv("GH_ENTERPRISE_TOKEN", "wrong");
        const Printed ill = World::steward({"doctor", "--agent", "claude"});
        QCOMPARE(ill.code, 1);
        QVERIFY_HAS(ill.output, "claude auth login");
        QVERIFY_HAS(ill.output, "gh auth login");
    }
};

STEWARD_SUITE(AgentsTest)
#include "agents_test.moc"
