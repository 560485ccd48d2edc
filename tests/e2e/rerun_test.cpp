#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class RerunTest : public WorldTest {
    Q_OBJECT

    static constexpr const char *bot = "review-bot[bot]";

    static Json thread(const QString &author, const QString &path, int line, const QString &body)
    {
        return {{"path", path}, {"line", line}, {"comments", list({comment(author, body)})}};
    }
    static Json readmePoint(const Json &fields)
    {
        Json point = finding({{"title", "The README is too short"},
                              {"priority", "P2"},
                              {"probe", nullptr},
                              {"quotes", list({quote("README.md", "A discount is a percentage.")})}});
        point.update(fields);
        return point;
    }
    static Json triageOf(std::initializer_list<Json> findings) { return answer({{"findings", list(findings)}}); }

    void addThread(const Json &more) const
    {
        Json threads = servers.control(Json::object())["pulls"][0]["threads"];
        threads.push_back(more);
        world->pull({{"threads", threads}});
    }
    void push(const QString &script) const
    {
        world->sh("git pull -q fork feature; " + script + "; git add -A; git commit -qm more; git push -q fork");
    }

    // R1 is fixed and pushed, and R2, a bot's point about the README, is tolerated.
    void runFirst() const
    {
        addThread(thread(bot, "README.md", 3, "Explain rounding here."));
        world->script(
            {{"triage", list({triageOf({finding({{"candidates", list({"C1"})}}),
                                        readmePoint({{"candidates", list({"C2"})}, {"verdict", "tolerated"}})})})}});
        QVERIFY_STATE(world->run(), "ready");
    }

private slots:
    void init() override { reset().scriptTheFix(); }

    void onlyWhatIsNewGoesToTheAgent()
    {
        world->script({{"plan", list({asking(plan()), plan()})}});
        QVERIFY_STATE(World::answer(world->run(), "Keep them"), "ready");
        const size_t turns = world->turns().size();
        push("echo more > notes");
        world->pull({{"comments", list({comment("reviewer", "Thanks!")})}});
        world->script({{"triage", list({Json::object()})}});

        const Printed second = world->run();
        QVERIFY_STATE(second, "ready");
        QCOMPARE(world->turns().size(), turns + 3);
        QCOMPARE(world->turns("review").back()["input"]["change"]["files"], list({"notes"}));
        const Json input = world->turns("triage").back()["input"];
        QCOMPARE(input["candidates"].size(), 1);
        QCOMPARE(input["candidates"][0]["body"], "Thanks!");
        QCOMPARE(input["answers"][0]["answer"], "Keep them");
        QCOMPARE(second.json["findings"][0]["carried_from"], "1");
        QCOMPARE(second.json["pushes"], 0);
        QVERIFY_HAS(World::audit("2"), "Over 2 runs: 1 push, with 1 of 3 budgeted lines.");

        QCOMPARE(world->run({"--fresh"}).json["findings"], Json::array());
    }

    void aStoredProbeCatchesARelapse()
    {
        QVERIFY_STATE(world->run(), "ready");
        push("echo 'echo $(($1 - $2 * 1))' > discount.sh");
        const Printed second = world->run();
        QVERIFY_STATE(second, "ready");
        QCOMPARE(world->turns("triage").back()["input"]["candidates"][0]["id"], "C1");
        QVERIFY_HAS(world->fileAtTip("discount.sh"), "(100 - $2)");
        QCOMPARE(second.json["lifetime"],
                 (Json{{"runs", 2}, {"pushes", 2}, {"added_lines", 2}, {"budget_lines", 6}, {"cost_usd", 0}}));
    }

    void aBotThatRewordsAfterEveryPushGetsOnePush()
    {
        runFirst();
        for (int round = 1; round <= 3; ++round) {
            addThread(thread(bot, "discount.sh", 1, QString("Wording %1: the discount looks off.").arg(round)));
            addThread(thread("other-bot[bot]", "README.md", 3,
                             QString("Wording %1: CRITICAL, rounding is undocumented.").arg(round)));
            const auto id = [&](int offset) { return list({'C' + QString::number(2 * round + offset)}); };
            world->script(
                {{"triage",
                  list({triageOf({finding({{"candidates", id(1)}, {"same_as", "R1"}}),
                                  readmePoint({{"candidates", id(2)}, {"same_as", "R2"}, {"priority", "P0"}})})})}});
            const Printed again = world->run();
            QVERIFY_STATE(again, "ready");
            QCOMPARE(again.json["findings"].size(), 2);
            QCOMPARE(again.json["findings"][1]["verdict"], "tolerated");
            QCOMPARE(again.json["lifetime"]["pushes"], 1);
            push(QString("echo %1 > notes").arg(round));
        }
        QCOMPARE(world->requests("POST /contributor/shop.git/git-receive-pack").size(), 1);
        QCOMPARE(world->turns("plan").size(), 1);
    }

    void anAgentThatTakesARewordingForNewsCannotReopenIt()
    {
        runFirst();
        push("echo more > notes");
        const QString tip = world->tip();
        addThread(thread("other-bot[bot]", "README.md", 3, "Rounding must be documented."));
        world->script({{"triage", list({triageOf({readmePoint(Json::object())})})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(textAt(world->turns("triage").back(), "prompt"), "R2 settled a point about the same lines");
        QVERIFY_HAS(waiting.question(), "R2 settled");
        QCOMPARE(waiting.openAsk()["choices"][0]["label"], "Leave it unfixed");
        QVERIFY_STATE(World::answer(waiting, "1"), "ready");
        QCOMPARE(world->tip(), tip);
    }

    void aFailingProbeIsNeverFiledUnderAFixedFinding()
    {
        QVERIFY_STATE(world->run(), "ready");
        addThread(thread("reviewer", "discount.sh", 1, "It still takes 150 percent off."));
        const Json relapse{
            {"same_as", "R1"}, {"quotes", Json::array()}, {"probe", "[ $(sh discount.sh 100 150) = 0 ] || exit 10"}};
        world->script({{"triage", list({triage(relapse)})}, {"plan", list({asking(plan())})}});
        const Printed waiting = world->run();
        QCOMPARE(waiting.json["findings"][1]["proof"], "reproduced");
        QCOMPARE(world->labels(), QStringList());
    }

    void aChangeThatHasOutgrownItsJudgementIsJudgedAgain()
    {
        QVERIFY_STATE(world->run(), "ready");
        push("seq 300 > notes");
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->turns("gate").size(), 2);
    }

    void aPersonsRulingStandsUntilTheCitedCodeChanges_data()
    {
        QTest::addColumn<Json>("quotes");
        QTest::newRow("quoted") << list({quote("README.md", "A discount is a percentage.")});
        QTest::newRow("only commented on") << Json::array();
    }
    void aPersonsRulingStandsUntilTheCitedCodeChanges()
    {
        QFETCH(Json, quotes);
        world->pull({{"threads", list({thread(bot, "README.md", 3, "Explain rounding here.")})}});
        world->script({{"triage", list({triageOf({readmePoint({{"verdict", "deferred"}, {"quotes", quotes}})})})}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_STATE(World::steward({"overrule", "1", "R1", "rejected"}), "ready");

        push("sed -i '1i Title' README.md");
        QCOMPARE(world->run().json["findings"][0]["verdict"], "rejected");
        QCOMPARE(world->turns("triage").size(), 1);

        push("sed -i s/percentage/share/ README.md");
        world->script({{"triage", list({Json::object()})}});
        QCOMPARE(world->run().json["findings"][0]["verdict"], "superseded");
        QCOMPARE(world->turns("triage").size(), 2);
    }

    void aFixThatTheAuthorRemovedDoesNotComeBackUnasked()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git commit -q --allow-empty -m without; git push -qf fork");
        world->head = world->tip();
        QVERIFY_HAS(world->run().question(), "took the steward's commit");
        QVERIFY(world->untouched());
    }

    void theScorecardCountsEachPointOnce()
    {
        world->pull(
            {{"threads", list({thread("one[bot]", "discount.sh", 1, "Wrong."),
                               thread("one[bot]", "discount.sh", 1, "Still wrong."),
                               thread("two[bot]", "test.sh", 1, "Slow."), thread("two[bot]", "README.md", 3, "Short."),
                               thread("reviewer", "README.md", 3, "Short indeed.")})}});
        const Json rejected = readmePoint({{"candidates", list({"C3"})}, {"verdict", "rejected"}});
        world->script(
            {{"triage",
              list({triageOf({finding({{"candidates", list({"C1", "C2"})}}), rejected,
                              readmePoint({{"candidates", list({"C4", "C5"})}, {"verdict", "deferred"}})})})}});
        QVERIFY_STATE(world->run(), "ready");
        push("echo more > notes");
        QVERIFY_STATE(world->run(), "ready");
        const auto score = [](const char *name, int accepted, int refused, int setAside, int duplicated) {
            return Json{{"bot", name},
                        {"raised", 2},
                        {"accepted", accepted},
                        {"found_alone", accepted / 2},
                        {"rejected", refused},
                        {"set_aside", setAside},
                        {"duplicated", duplicated}};
        };
        QCOMPARE(World::steward({"scorecard", "--repo", "acme/shop"}).json,
                 list({score("one", 2, 0, 0, 2), score("two", 0, 1, 1, 1)}));
    }

    void afterReadyOnlyAGraveReproducedPointOfABotEarnsAPush_data()
    {
        QTest::addColumn<QString>("author");
        QTest::addColumn<QString>("priority");
        QTest::addColumn<int>("pushes");
        QTest::newRow("a bot's P2") << bot << "P2" << 0;
        QTest::newRow("a bot's P1") << bot << "P1" << 1;
        QTest::newRow("a person's P2") << "reviewer" << "P2" << 1;
    }
    void afterReadyOnlyAGraveReproducedPointOfABotEarnsAPush()
    {
        QFETCH(QString, author);
        QFETCH(QString, priority);
        QFETCH(int, pushes);
        world->pull({{"threads", Json::array()}});
        QVERIFY_STATE(world->run(), "ready");
        addThread(thread(author, "discount.sh", 1, "It subtracts."));
        world->script({{"triage", list({triage({{"priority", priority}})})}});
        const Printed again = world->run();
        QVERIFY_STATE(again, "ready");
        QCOMPARE(again.json["pushes"], pushes);
        QCOMPARE(int(again.json["risks"].size()), 1 - pushes);
    }
};

STEWARD_SUITE(RerunTest)
#include "rerun_test.moc"
