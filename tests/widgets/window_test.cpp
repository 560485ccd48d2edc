#include "support/steps.h"
#include "widgets/cockpit.h"
#include "widgets/pull/audit_view.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTcpServer>

using namespace steward;
using namespace steward::steps;

class WindowTest : public WorldTest {
    Q_OBJECT

    void addRepository() const
    {
        QVERIFY(steward::addRepository(Paths::standard(), {parseRepository(world->url(), {}).value()}));
    }
    Json pullOnServer(int index = 0) const { return servers.control(Json::object())["pulls"][index]; }

    static QString pageText(Cockpit &cockpit)
    {
        const auto text = std::make_shared<std::optional<QString>>();
        if (const auto *view = cockpit.find<AuditView>()) {
            view->page()->toPlainText([text](const QString &plain) { *text = plain; });
            std::ignore = QTest::qWaitFor([&] { return text->has_value(); });
        }
        return text->value_or(QString());
    }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        addRepository();
    }

    void selectRunAnswerAndMergeByMouseWithClaudeCode()
    {
        QVERIFY(savePreferences(Paths::standard(), {"claude"}));
        world->script({{"plan", list({asking(plan()), plan()})}});
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.click("Run");
        cockpit.waitFor("Keep old coupons?");
        QVERIFY(cockpit.button("3  Close the pull request: Give up"));
        QVERIFY(world->untouched());
        cockpit.click("1  Keep them");
        cockpit.waitFor("Nothing blocks this merge");

        const QString tip = world->tip();
        QVERIFY(tip != world->head);
        QVERIFY_HAS(world->fileAtTip("discount.sh"), "(100 - $2)");
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
        QTRY_VERIFY_WITH_TIMEOUT(pageText(cockpit).contains(tip), 30'000);
        QVERIFY(world->turns("implement")[0].contains("request")); // only a real agent program sends one

        cockpit.click("Squash and merge " + shortId(tip));
        cockpit.waitFor("Merged");
        QCOMPARE(pullOnServer()["mergedWith"], (Json{{"sha", tip}, {"merge_method", "squash"}}));
    }

    void runAnswerUndoAndMergeByKeyboardAlone()
    {
        world->script({{"plan", list({asking(plan()), plan()})}});
        world->pull({{"isMergeQueueEnabled", true}});
        Cockpit cockpit;
        cockpit.press(Qt::CTRL | Qt::Key_K);
        cockpit.type(world->url() + "/files");
        cockpit.press(Qt::Key_Return);
        cockpit.waitFor("Not run yet");
        cockpit.press(Qt::CTRL | Qt::Key_R);
        cockpit.waitFor("Keep old coupons?");
        QTest::qWait(ClickGuard::settleMs + 50);
        cockpit.press(Qt::Key_3);
        cockpit.waitFor("Answering “Close the pull request");
        cockpit.press(Qt::CTRL | Qt::Key_Z);
        cockpit.press(Qt::Key_2);
        cockpit.waitFor("Nothing blocks this merge");
        QCOMPARE(world->turns("plan")[1]["input"]["answers"][0]["answer"], "Drop them");
        QTest::qWait(ClickGuard::settleMs + 50);
        cockpit.press(Qt::CTRL | Qt::Key_M);
        cockpit.waitFor("In the merge queue; not merged yet");
        QCOMPARE(pullOnServer()["state"], "OPEN");
    }

    void aCardThatHasJustAppearedTakesNoClick()
    {
        AskCard card;
        const QSignalSpy answered(&card, &AskCard::answered);
        card.setRun({.id = "1", .asks = {{.id = "1.1", .choices = {{"a", "A"}, {"b", "B"}}}}});
        card.findChild<ChoiceButton *>()->click();
        card.flush();
        QCOMPARE(answered.size(), 0);
        QTest::qWait(ClickGuard::settleMs + 50);
        card.findChild<ChoiceButton *>()->click();
        card.flush();
        QCOMPARE(answered.size(), 1);
    }

    void aMergeIsRefusedIfTheHeadMoves_data()
    {
        QTest::addColumn<QString>("request");
        QTest::newRow("before the click") << "graphql";
        QTest::newRow("during the click") << "PUT";
    }
    void aMergeIsRefusedIfTheHeadMoves()
    {
        QFETCH(QString, request);
        QVERIFY_STATE(world->run(), "ready");
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.waitFor("Nothing blocks this merge");
        world->fault(
            {{"match", request},
             {"shell",
              world->asAuthor(
                  "git pull -q fork feature; echo late > late; git add -A; git commit -qm late; git push -q fork")}});
        cockpit.click("Squash and merge");
        cockpit.waitFor("Changed since its audit");
        QCOMPARE(pullOnServer()["state"], "OPEN");
        QVERIFY(world->labels().isEmpty());
        cockpit.press(Qt::CTRL | Qt::Key_4);
        cockpit.waitFor("late · New file");
    }

    void anObjectionIsShownBeforeAMerge()
    {
        QVERIFY_STATE(world->run(), "ready");
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.waitFor("Nothing blocks this merge");
        world->pull({{"comments", list({comment("reviewer", "Do not merge <b>yet</b>")})}});
        cockpit.click("Squash and merge");
        cockpit.waitFor("1 new comment, not triaged");
        QTest::qWait(ClickGuard::settleMs + 50);
        cockpit.press(Qt::CTRL | Qt::Key_M);
        cockpit.waitFor("reviewer: Do not merge <b>yet</b>");
        QCOMPARE(pullOnServer()["state"], "OPEN");
        cockpit.click("Merge anyway");
        cockpit.waitFor("Merged");
    }

    void itMergesInAWayThatGitHubTakes_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("button");
        QTest::newRow("a ruleset") << toBytes({{"mergeMethods", list({"squash", "rebase"})},
                                               {"ruleset", {{"allowedMergeMethods", list({"REBASE"})}}}})
                                   << "Rebase and merge";
        QTest::newRow("the bottom of a stack") << toBytes({{"stack", list({1, 2})}}) << "Squash and merge";
    }
    void itMergesInAWayThatGitHubTakes()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, button);
        world->pull(parseJson(fields));
        QVERIFY_STATE(world->run(), "ready");
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.click(button);
        cockpit.waitFor("Merged");
    }

    void theCardSaysWhatStandsInAMergesWay_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<bool>("mergeable");
        QTest::newRow("Failing on") << toBytes({{"checks", list({check("ci", "FAILURE")})}}) << false;
        QTest::newRow("Still running on") << toBytes({{"checks", list({check("ci", nullptr)})}}) << false;
        QTest::newRow("1 check skipped") << toBytes({{"checks", list({check("ci", "SKIPPED")})}}) << true;
        QTest::newRow("It would merge #2 of its stack too") << toBytes({{"stack", list({2, 1})}}) << false;
        QTest::newRow("Label removed") << toBytes({{"labels", Json::array()}}) << false;
        QTest::newRow("Conflicts with the base") << toBytes({{"mergeStateStatus", "DIRTY"}}) << false;
        QTest::newRow("1 new comment, not triaged")
            << toBytes({{"comments", list({comment("reviewer", "Wait")})}}) << true;
    }
    void theCardSaysWhatStandsInAMergesWay()
    {
        QFETCH(QByteArray, fields);
        QFETCH(bool, mergeable);
        if (fields.contains("stack"))
            world->pull({{"number", 2}, {"title", "Below"}, {"pullRefLags", true}});
        QVERIFY_STATE(world->run(), "ready");
        world->pull(parseJson(fields));
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.waitFor(QTest::currentDataTag());
        QCOMPARE(cockpit.button("Squash") != nullptr, mergeable);
    }

    void theSampleWorksFromTheFirstStartAndSeveralRunAtOnce()
    {
        reset();
        Cockpit cockpit;
        cockpit.click("Open the sample project");
        cockpit.clickRow("Inbox", "Print receipts");
        cockpit.waitFor("the agent's answers are scripted");
        cockpit.press(Qt::CTRL | Qt::Key_A);
        const QSignalSpy settled(&cockpit.engine, &Engine::settled);
        cockpit.click("Run 5 selected");
        QTRY_COMPARE_WITH_TIMEOUT(settled.size(), 5, 60'000);
        cockpit.clickRow("Inbox", "Print receipts");
        cockpit.waitFor("3 findings fixed");
        cockpit.press(Qt::CTRL | Qt::Key_2);
        cockpit.clickRow("Findings", "Change of 0.05");
        cockpit.click("Run again");
        cockpit.waitFor("JUST NOW\n✓ Problem absent");
        cockpit.click("Show in diff");
        QTRY_VERIFY(cockpit.find<DiffView>() && cockpit.find<DiffView>()->canvas().notes.size() == 3);
    }

    void stopEndsARunAndClosingTheWindowLosesNothing()
    {
        world->script({{"review", list({edit("sleep 600"), edit("sleep 600"), Json::object()})}});
        {
            Cockpit cockpit;
            cockpit.clickRow("Inbox", "Add discounts");
            cockpit.click("Run");
            QTRY_COMPARE_WITH_TIMEOUT(world->turns("review").size(), 1, 30'000);
            QTest::qWait(ClickGuard::settleMs);
            cockpit.press(Qt::CTRL | Qt::Key_Period);
            cockpit.click("Go back");
            QVERIFY_STATE(World::steward({"show", "1"}), "running");
            cockpit.click("Stop run");
            cockpit.click("Stop it");
            cockpit.waitFor("Cancelled at Review");
            cockpit.click("Run again");
            QTRY_COMPARE_WITH_TIMEOUT(world->turns("review").size(), 2, 30'000);
        }
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.click("Resume");
        cockpit.waitFor("Nothing blocks this merge");
        QCOMPARE(world->turns("gate").size(), 1);
        QTRY_VERIFY(cockpit.find<QComboBox>("Runs"));
        QTest::keyClick(cockpit.find<QComboBox>("Runs"), Qt::Key_Down);
        cockpit.waitFor("Cancelled at Review");
    }

    void aRunOfTheCommandLineShowsUpLiveAndSoDoesItsDeath()
    {
        world->script({{"review", list({edit("sleep 600")})}});
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        QProcess running;
        running.start(World::command({}).program, {"run", world->url()});
        cockpit.waitFor("Running: Review");
        running.kill();
        running.waitForFinished();
        cockpit.waitFor("The run was interrupted.");
    }

    void offlineShowsTheLastKnownInboxAndSaysWhy()
    {
        Cockpit().clickRow("Inbox", "Add discounts");
        world->fault({{"match", "."}, {"times", 999}, {"reply", {{"drop", true}}}});
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.waitFor("can't be reached");
    }

    void aLocalBranchCanBeOpenedAsAPullRequest()
    {
        world->sh("git remote add origin " + world->url().section("/pull", 0, 0) + ".git; git checkout -qb mine");
        world->script({{"triage", list({Json::object()})}});
        Cockpit cockpit;
        cockpit.window.open({.folder = world->path("author"), .branch = "mine"});
        cockpit.click("Run");
        cockpit.click("Push and open a pull request");
        cockpit.waitFor("acme/shop #2");
        QCOMPARE(pullOnServer(1)["headRefOid"], Json(world->head));
    }

    void settingsChangeTheThemeAndRefuseABrokenContract()
    {
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QTRY_VERIFY(QApplication::focusWidget() &&
                    QApplication::focusWidget() == cockpit.find<FindBox>("Type a command"));
        cockpit.type("sett");
        cockpit.press(Qt::Key_Return);
        cockpit.waitFor("GitHub: tester on");
        auto *tabs = cockpit.find<QTabWidget>();
        for (QComboBox *box : tabs->findChildren<QComboBox *>())
            box->setCurrentText("Dark");
        QTRY_VERIFY(colours().page.lightness() < 64);
        tabs->setCurrentIndex(1);
        QTRY_VERIFY(cockpit.find<QPlainTextEdit>()->isEnabled());
        cockpit.find<QPlainTextEdit>()->setPlainText("---\nverfy: []\n---");
        cockpit.click("Save contract");
        cockpit.waitFor("“verfy” is not a key");
        cockpit.find<QPlainTextEdit>()->setPlainText("---\nverify: []\n---");
        cockpit.click("Save contract");
        cockpit.waitFor("Saved.");
        QCOMPARE(world->sh("cat ~/.config/pr-steward/contracts/*/acme/shop.md | grep verify"), "verify: []");
        applyTheme(false);
    }

    void strangersTextLoadsAndRunsNothing()
    {
        QTcpServer bait;
        QVERIFY(bait.listen(QHostAddress::LocalHost));
        const QString address = QString("http://127.0.0.1:%1/x").arg(bait.serverPort());
        const QString hostile =
            QString("<script>document.write('R' + 'AN')</script><img src='%1'><iframe src='%1'></iframe><link "
                    "rel=stylesheet href='%1'>"
                    "<meta http-equiv=refresh content='0;url=%1'> ![x](%1) [y](file:///etc/passwd) <!-- HIDDEN -->")
                .arg(address);
        world->pull(
            {{"title", hostile},
             {"comments", list({comment("stranger", hostile + "\n\n![x](" + address + ") [y](file:///etc/passwd)")})}});
        world->script({{"triage", list({triage({{"title", hostile}, {"impact", hostile}})})}});
        QVERIFY_STATE(world->run(), "ready");
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "<script>");
        QTRY_VERIFY_WITH_TIMEOUT(pageText(cockpit).contains("<script>document.write"), 30'000);
        // Even if such text ever reached the page as markup.
        cockpit.find<AuditView>()->present("raw", "SHOWN" + hostile.section("<meta", 0, 0));
        QTRY_VERIFY_WITH_TIMEOUT(pageText(cockpit).contains("SHOWN"), 30'000);
        QVERIFY(!pageText(cockpit).contains("RAN"));
        cockpit.press(Qt::CTRL | Qt::Key_2);
        cockpit.waitFor("<!-- HIDDEN -->");
        const QString evidence = cockpit.find<QTextBrowser>("Evidence")->toHtml();
        QVERIFY(!evidence.contains("<img") && !evidence.contains("href=\"file:"));
        QTest::qWait(300);
        QVERIFY(!bait.hasPendingConnections());
    }

    void aSecondStartHandsItsTargetToTheFirst()
    {
        const QString program = QCoreApplication::applicationDirPath() + "/steward-cockpit";
        QProcess first;
        first.start(program, {});
        QTRY_VERIFY_WITH_TIMEOUT(!world->requests("graphql").isEmpty(), 30'000);
        QVERIFY(execute({program, {world->url()}})->ok());
        QTRY_VERIFY_WITH_TIMEOUT(!world->requests("git-upload-pack").isEmpty(), 30'000); // it opened that diff
        first.terminate();
        QVERIFY(first.waitForFinished());
        QVERIFY(first.exitStatus() == QProcess::NormalExit && first.exitCode() == 0);
    }
};

STEWARD_SUITE(WindowTest)
#include "window_test.moc"
