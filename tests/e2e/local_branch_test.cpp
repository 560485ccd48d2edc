#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class LocalBranchTest : public WorldTest {
    Q_OBJECT

    Printed runLocal() const { return World::steward({"run", "--repo", world->path("author"), "--branch", "feature"}); }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        world->write("author/.git/steward/comments/feature.json",
                     toBytes(list({comment("reviewer", "This subtracts.")})));
    }

    void aBranchThatIsNotCheckedOutIsFastForwarded()
    {
        world->sh("git checkout -q main; echo draft > README.md");
        const Printed ready = runLocal();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(world->sh("git rev-parse feature feature~"), textAt(ready.json, "final_head") + '\n' + world->head);
        QCOMPARE(world->sh("git status --short --branch"), "## main\n M README.md");
        QVERIFY(world->requests().isEmpty());
    }

    void aCheckoutIsUpdatedAroundUnrelatedWorkAndRunsNoHook()
    {
        world->sh("git config branch.feature.mergeoptions --squash; echo draft > README.md; printf '#!/bin/sh\\ntouch "
                  "hooked\\n' > .git/hooks/post-merge; chmod +x "
                  ".git/hooks/post-merge");
        QVERIFY_STATE(runLocal(), "ready");
        QCOMPARE(world->sh("sh discount.sh 250 10; cat README.md; git status --short"), "225\ndraft\n M README.md");
    }

    void uncommittedWorkInTheWayIsNeverOverwritten()
    {
        world->sh("echo mine >> discount.sh");
        const Printed waiting = runLocal();
        QVERIFY_HAS(waiting.question(), "Uncommitted work");
        const Printed still = World::answer(waiting, "1");
        QVERIFY_STATE(still, "waiting");
        QCOMPARE(world->sh("tail -1 discount.sh; git rev-parse HEAD"), "mine\n" + world->head);
        world->sh("git stash -q");
        QVERIFY_STATE(World::answer(still, "1"), "ready");
    }

    void aRebaseInProgressIsLeftAlone()
    {
        world->sh("GIT_SEQUENCE_EDITOR='sed -i s/pick/edit/' git rebase -qi main");
        QVERIFY_HAS(runLocal().question(), "being rebased");
        QCOMPARE(world->sh("git rev-parse feature"), world->head);
    }

    void aCommitMadeDuringTheRunSurvives()
    {
        world->script({{"blockers", list({{{"meanwhile", world->asAuthor("git commit -q --allow-empty -m mine")}},
                                          Json::object()})}});
        QVERIFY_STATE(runLocal(), "ready");
        QCOMPARE(world->sh("git log --format=%s main.."), "Take the discount as a percentage\nmine\nAdd discounts");
    }
};

STEWARD_SUITE(LocalBranchTest)
#include "local_branch_test.moc"
