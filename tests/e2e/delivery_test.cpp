#include "journal/journal.h"
#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class DeliveryTest : public WorldTest {
    Q_OBJECT

    static constexpr const char *aPush = "git-receive-pack";

    void whileReviewingBlockers(const QString &script) const
    {
        world->script({{"blockers", list({{{"meanwhile", world->asAuthor(script)}}, Json::object()})}});
    }

    void moveTheBaseIntoConflict() const
    {
        world->sh("sed -i 1s/.*/Store/ README.md; echo Ours >> README.md; git commit -qam store; git push -q fork; git "
                  "checkout -q main;"
                  "sed -i 1s/.*/Market/ README.md; git commit -qam market; git push -q base; git checkout -q feature");
        world->head = world->tip();
    }

private slots:
    void init() override { reset().scriptTheFix(); }

    void onlyTheHeadBranchMovesEvenIfItIsCalledMain()
    {
        world->sh("git push -q fork feature:main");
        world->pull({{"headRefName", "main"}});
        const QString base = world->sh("git ls-remote base refs/heads/*");
        const Printed ready = world->run();
        QCOMPARE(textAt(ready.json, "final_head"), world->sh("git ls-remote fork refs/heads/main | cut -f1"));
        QCOMPARE(ready.json["pushes"], 1);
        QCOMPARE(world->tip(), world->head);
        QCOMPARE(world->sh("git ls-remote base refs/heads/*"), base);
    }

    void aBranchOfTheSameRepositoryWorksToo()
    {
        world->sh("git push -q base feature");
        world->pull({{"fork", "acme/shop"}, {"forkPermission", "WRITE"}, {"maintainerCanModify", false}});
        const Printed ready = world->run();
        QCOMPARE(textAt(ready.json, "final_head"), world->sh("git ls-remote base refs/heads/feature | cut -f1"));
        QCOMPARE(world->tip(), world->head);
    }

    void noRightToPushIsSaidBeforeAnyFixIsPaidFor_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::newRow("no edits by maintainers") << Json{{"maintainerCanModify", false}};
        QTest::newRow("deleted fork") << Json{{"fork", nullptr}};
    }
    void noRightToPushIsSaidBeforeAnyFixIsPaidFor()
    {
        QFETCH(Json, fields);
        world->pull(fields);
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "can't push");
        QVERIFY(world->turns("plan").empty());
        QVERIFY_STATE(World::answer(waiting, "1"), "blocked");
        QVERIFY(world->untouched());
        QVERIFY_HAS(World::steward({"patch", "1"}).output, "(100 - $2)");
    }

    void theAuthorsPushSurvivesAndTheFixGoesOnTop_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("atTheLastMoment");
        const QString more = "echo more > notes; git add -A; git commit -qm more; git push -q fork";
        const QString rewind = "git reset -q --hard HEAD~; git push -qf fork";
        QTest::newRow("push") << more << false;
        QTest::newRow("amend") << "git commit -q --amend -m reworded; git push -qf fork" << false;
        QTest::newRow("rewind") << rewind << false;
        QTest::newRow("push in the race") << more << true;
        QTest::newRow("rewind in the race") << rewind << true;
    }
    void theAuthorsPushSurvivesAndTheFixGoesOnTop()
    {
        QFETCH(QString, script);
        QFETCH(bool, atTheLastMoment);
        world->sh("echo regret > regret; git add -A; git commit -qm regret; git push -q fork");
        if (atTheLastMoment)
            world->fault({{"match", aPush}, {"shell", world->asAuthor(script)}});
        else
            whileReviewingBlockers(script);
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(world->sh("git fetch -q fork; git rev-parse fork/feature~"), world->sh("git rev-parse HEAD"));
        QCOMPARE(world->sh("git diff --name-only HEAD fork/feature"), "discount.sh");
        QCOMPARE(textAt(ready.json["checks"][0], "commit"), world->tip());
        QCOMPARE(world->turns("implement").size(), 1);
        QCOMPARE(world->turns("review").size(), 2);
    }

    void ourFixIsDroppedWhenTheAuthorFixesItFirst()
    {
        whileReviewingBlockers(
            "echo 'echo $(($1 - $1 * $2 / 100))' > discount.sh; git commit -qam fixed; git push -q fork");
        world->script({{"triage", list({triage(), triage({{"verdict", "superseded"}})})}});
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(world->tip(), world->sh("git rev-parse HEAD"));
    }

    void aFixThatTheAuthorRemovedDoesNotComeBack()
    {
        world->fault({{"match", "POST .*/issues/1/labels"}, {"shell", world->asAuthor("git push -qf fork")}});
        QVERIFY_HAS(world->run().question(), "took the steward's commit");
        QVERIFY(world->untouched());
    }

    void anAskAboutAnOldHeadIsWithdrawn()
    {
        world->setContract("verify: []\nask_before_push: true");
        const Printed first = world->run();
        world->sh("git commit -q --allow-empty -m more; git push -q fork");
        world->head = world->tip();
        const Printed second = World::answer(first, "Push");
        QCOMPARE(second.json["asks"][0]["withdrawn"], true);
        QVERIFY(world->untouched());
        QVERIFY_STATE(World::answer(second, "Push"), "ready");
    }

    void aBranchMergedAndDeletedAtTheLastMomentIsNotRecreated()
    {
        world->fault({{"match", aPush},
                      {"shell", world->asAuthor("git push -q fork :feature")},
                      {"pull", {{"state", "MERGED"}}}});
        QVERIFY_STATE(world->run(), "blocked");
        QCOMPARE(world->tip(), "");
        QVERIFY(world->labels().isEmpty());
    }

    void aPullRequestClosedDuringTheRunGetsNoPush()
    {
        world->fault({{"match", "graphql"}, {"skip", 2}, {"pull", {{"state", "CLOSED"}}}});
        QVERIFY_STATE(world->run(), "blocked");
        QCOMPARE(world->turns("blockers").size(), 1);
        QVERIFY(world->untouched());
    }

    void aPushWhoseReplyIsLostIsNotRepeated()
    {
        world->fault({{"match", "POST .*git-receive-pack"}, {"afterwards", true}, {"reply", {{"status", 502}}}});
        QCOMPARE(world->run().json["pushes"], 1);
        QCOMPARE(world->requests("POST /contributor/shop.git/git-receive-pack").size(), 1);
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
    }

    void aRefusedPushKeepsTheFix()
    {
        world->sh("cd ../github/contributor/shop.git; mkdir hooks; printf '#!/bin/sh\\nexit 1\\n' > hooks/pre-receive; "
                  "chmod +x hooks/*");
        QVERIFY_HAS(world->run().errors, "The push was refused");
        QVERIFY(world->untouched());
        world->sh("rm -r ../github/contributor/shop.git/hooks");
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->turns("implement").size(), 1);
    }

    void notReadyUntilAllFourIdsAgree_data()
    {
        QTest::addColumn<QString>("lagging");
        QTest::newRow("headRefOid") << "headOidLags";
        QTest::newRow("refs/pull/1/head") << "pullRefLags";
    }
    void notReadyUntilAllFourIdsAgree()
    {
        QFETCH(QString, lagging);
        world->setContract("verify: []\nremote_minutes: 0.01");
        world->pull({{lagging.toStdString(), true}, {"checks", list({check("ci", "SUCCESS")})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), QTest::currentDataTag());
        QVERIFY(world->labels().isEmpty());
        world->pull({{lagging.toStdString(), false}});
        QVERIFY_STATE(World::answer(waiting, "1"), "ready");
    }

    void hostedChecksAreAwaitedAndSkippedOnesReported()
    {
        world->pull({{"checks", list({check("ci", nullptr)})}});
        const Json bot = check("Cursor Bugbot", nullptr, {{"app", "cursor"}});
        world->fault({{"match", "graphql"},
                      {"skip", 6},
                      {"pull", {{"checks", list({check("ci", "SUCCESS"), check("docs", "SKIPPED"), bot})}}}});
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QVERIFY_HAS(ready.errors, "Waiting for ci.");
        QVERIFY_HAS(textsAt(ready.json, "not_checked").join(' '), "docs: skipped");
    }

    void hostedChecksThatDoNotClearTheHeadNeedAPerson_data()
    {
        QTest::addColumn<Json>("fields");
        QTest::addColumn<QString>("contract");
        QTest::addColumn<QString>("grounds");
        QTest::addColumn<bool>("waivable");
        const auto having = [](const Json &one) { return Json{{"checks", list({one})}}; };
        QTest::newRow("pending") << having(check("ci", nullptr)) << "[]" << "Not finished" << true;
        QTest::newRow("required, never reported")
            << Json{{"requiredChecks", list({"ci"})}} << "[]" << "in time: ci" << false;
        QTest::newRow("required by a ruleset")
            << Json{{"rulesetChecks", list({"ci"})}} << "[]" << "in time: ci" << false;
        QTest::newRow("workflow not approved")
            << Json{{"suites", list({{{"conclusion", "ACTION_REQUIRED"}, {"workflow", "CI"}}})}} << "[]" << "approval"
            << true;
        QTest::newRow("unreadable") << Json{{"forbidden", list({"checks"})}} << "[]" << "can't read the checks" << true;
        QTest::newRow("needs approval") << having(check("ci", "ACTION_REQUIRED")) << "[]" << "approval" << true;
        QTest::newRow("failing, dismissed")
            << having(check("ci", "FAILURE", {{"isRequired", true}})) << "[]" << "Failing" << false;
        QTest::newRow("declared, missing")
            << having(check("ci", "SUCCESS")) << "[{hosted: e2e}]" << "in time: e2e" << false;
        QTest::newRow("declared, skipped")
            << having(check("e2e", "SKIPPED")) << "[{hosted: e2e}]" << "Skipped" << false;
    }
    void hostedChecksThatDoNotClearTheHeadNeedAPerson()
    {
        QFETCH(Json, fields);
        QFETCH(QString, contract);
        QFETCH(QString, grounds);
        QFETCH(bool, waivable);
        world->setContract("checks_minutes: 0.005\nverify: " + contract);
        world->pull(fields);
        world->script({{"triage", list({triage(), Json::object()})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), grounds);
        QVERIFY(world->labels().isEmpty());
        QCOMPARE(World::answer(waiting, "Finish anyway").code, waivable ? 0 : 2);
    }

    void noCiIsOnlyBelievedAfterAWait()
    {
        world->write(QString("home/.config/pr-steward/contracts/127.0.0.1:%1/acme/shop.md").arg(servers.github),
                     "---\nverify: []\n---");
        world->fault({{"match", "graphql"}, {"skip", 5}, {"pull", {{"checks", list({check("late", "SUCCESS")})}}}});
        QVERIFY_HAS(world->run().errors, "whether any check starts");
        QVERIFY_HAS(World::audit(), "Hosted check late: **passed**");
    }

    void stopHoldsEvenIfItsReasonIsGone()
    {
        world->pull({{"forbidden", list({"checks"})}});
        const Printed waiting = world->run();
        world->pull({{"forbidden", Json::array()}});
        QVERIFY_STATE(World::answer(waiting, "Stop here"), "blocked");
        QVERIFY(world->labels().isEmpty());
    }

    void aNewBaseMakesItAnotherChange()
    {
        world->sh("git push -q base feature:stack; git commit -q --allow-empty -m top; echo x > top; git add -A; git "
                  "commit -qm top; git push -q fork");
        world->pull({{"baseRefName", "stack"}});
        world->fault({{"match", "graphql"}, {"skip", 2}, {"pull", {{"baseRefName", "main"}}}});
        QVERIFY_STATE(world->run(), "ready");
        QCOMPARE(world->turns("gate").size() + world->turns("review").size() + world->turns("blockers").size(), 6);
    }

    void theLabelComesOffWhenARerunCannotReadEverything()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->pull({{"comments", std::vector<Json>(101, comment("reviewer", "late"))}});
        world->fault({{"match", "commentsAfter.:.[0-9]"}, {"times", 99}, {"reply", {{"status", 400}}}});
        QVERIFY_STATE(world->run(), "failed");
        QVERIFY(world->labels().isEmpty());
    }

    void aCheckOfTheReviewedHeadThatDoesNotStartIsReportedNotAwaited()
    {
        world->setContract("checks_minutes: 0.005\nverify: []");
        world->pull({{"checksByCommit", {{world->head.toStdString(), list({check("welcome", "SUCCESS")})}}}});
        QVERIFY_HAS(textsAt(world->run().json, "not_checked").join(' '), "did not start on this one: welcome");
    }

    void aHostedFailureIsTriagedWithItsLogAndPushesAreCapped()
    {
        world->pull({{"checks", list({check("ci", "FAILURE", {{"log", "THE-LOG"}})})},
                     {"checksByCommit", {{world->head.toStdString(), Json::array()}}}});
        const auto lacks = [](const char *word) {
            return triage({{"probe", QString("grep -q %1 discount.sh || exit 10").arg(word)}});
        };
        world->script({{"triage", list({triage(), lacks("two"), lacks("three"), lacks("four")})},
                       {"implement", list({edit(fix), edit("echo '# two' >> discount.sh"),
                                           edit("echo '# three' >> discount.sh")})}});
        const Printed blocked = world->run();
        QVERIFY_STATE(blocked, "blocked");
        QCOMPARE(blocked.json["pushes"], 3);
        QVERIFY_HAS(textAt(world->turns("triage")[1], "prompt"), "THE-LOG");
        QVERIFY(world->labels().isEmpty());
    }

    void aCommentEditedAfterIntakeIsTriagedBeforeTheLabel()
    {
        world->pull({{"comments", list({comment("reviewer", "first words")})}});
        world->script({{"triage", list({triage(), triage({{"verdict", "deferred"}, {"probe", nullptr}})})}});
        world->fault({{"match", aPush}, {"pull", {{"comments", list({comment("reviewer", "second thoughts")})}}}});
        QVERIFY_STATE(world->run(), "waiting");
        QCOMPARE(world->turns("triage")[1]["input"]["candidates"][0]["body"], "second thoughts");
        QVERIFY(world->labels().isEmpty());
    }

    void aLabelThatDoesNotStayIsNotReady()
    {
        world->fault({{"match", "POST .*/issues/1/labels"}, {"reply", {{"status", 200}}}});
        QVERIFY_HAS(world->run().errors, "did not stay");
    }

    void aConflictIsMergedNotRebased()
    {
        moveTheBaseIntoConflict();
        Json resolve = edit("printf 'Market store\\n\\nA discount is a percentage.\\n' > README.md");
        resolve["answer"] = {{"summary", "Both names."}};
        world->script({{"conflict", list({answer({{"summary", "Done, honestly."}}), resolve})}});
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_HAS(textAt(world->turns("conflict")[1], "prompt"), "still has conflict markers");
        QCOMPARE(world->sh("git fetch -q fork; git log -1 --format=%P fork/feature~"),
                 world->head + ' ' + world->sh("git rev-parse main"));
    }

    void aBaseThatKeepsConflictingGetsThreePushes()
    {
        moveTheBaseIntoConflict();
        const QString clashAgain =
            "git checkout -q main; echo base $$ > README.md; git commit -qam again; git push -q base";
        world->fault({{"match", "POST .*git-receive-pack"}, {"times", 9}, {"shell", world->asAuthor(clashAgain)}});
        world->script(
            {{"conflict", list({{{"shell", "date +%N > README.md"}, {"answer", {{"summary", "Merged."}}}}})}});
        const Printed blocked = world->run();
        QVERIFY_STATE(blocked, "blocked");
        QCOMPARE(blocked.json["pushes"], 3);
        QVERIFY(world->labels().isEmpty());
    }

    void aMergeThatDropsOneSideOrStraysNeedsAPerson_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("grounds");
        QTest::newRow("one side") << "git show HEAD:README.md > README.md" << "only one side";
        QTest::newRow("one side of the clash")
            << "sed -i '/^<<<<<<</,/^=======/d; /^>>>>>>>/d' README.md" << "only one side";
        QTest::newRow("new work") << "seq 11 > README.md" << "11 lines of its own";
        QTest::newRow("another file") << "echo both > README.md; echo true > test.sh" << "test.sh had no conflict";
    }
    void aMergeThatDropsOneSideOrStraysNeedsAPerson()
    {
        QFETCH(QString, shell);
        QFETCH(QString, grounds);
        moveTheBaseIntoConflict();
        world->script({{"conflict", list({{{"shell", shell}, {"answer", {{"summary", "Merged."}}}}})}});
        QVERIFY_HAS(world->run().question(), grounds);
        QVERIFY(world->untouched());
    }

    void anUnrelatedAnswerDoesNotApproveAOneSidedMerge()
    {
        moveTheBaseIntoConflict();
        const Json oneSide{{"shell", "git show HEAD:README.md > README.md"}, {"answer", {{"summary", "Merged."}}}};
        world->script({{"conflict", list({asking(oneSide), oneSide})}});
        QVERIFY_HAS(World::answer(world->run(), "1").question(), "only one side");
        QVERIFY(world->untouched());
    }

    void theCommitThatLeavesIsCheckedItself_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("grounds");
        QTest::newRow("rewritten history") << "git commit -q --amend -m other" << "does not descend";
        QTest::newRow("link out") << "ln -sf /etc/passwd discount.sh; git commit -qam link" << "link";
        QTest::newRow("over budget") << "seq 9 >> discount.sh; git commit -qam more" << "the budget is 3";
    }
    // The journal is made to vouch for a commit that no earlier stage has seen.
    void theCommitThatLeavesIsCheckedItself()
    {
        QFETCH(QString, script);
        QFETCH(QString, grounds);
        world->setContract("verify: []\nask_before_push: true");
        const Printed waiting = world->run();
        const auto journal = Journal::open(Paths::standard()).value();
        Run run = journal->load("1").value();
        const QString commit = world->sh(script + "; git push -q " + Paths::standard().clone(run.target) +
                                         " HEAD:refs/heads/test; git rev-parse HEAD");
        Finding finding = run.findings.first();
        finding.after.commit = commit;
        QVERIFY(journal->append(run, {event::Fixed{commit}, event::FindingRecorded{finding}, event::Verified{commit},
                                      event::Cleared{commit}}));
        const Printed blocked = World::answer(waiting, "Push");
        QVERIFY_STATE(blocked, "blocked");
        QVERIFY_HAS(textAt(blocked.json, "message"), grounds);
        QVERIFY(world->untouched());
    }
};

STEWARD_SUITE(DeliveryTest)
#include "delivery_test.moc"
