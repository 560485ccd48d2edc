#include "support/steps.h"
#include "widgets/cockpit.h"
#include "widgets/team/score_chart.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QTabWidget>

using namespace steward;
using namespace steward::steps;

class TeamTest : public WorldTest {
    Q_OBJECT

    Json pulls() const { return servers.control(Json::object())["pulls"]; }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        QVERIFY(addRepository(Paths::standard(), {parseRepository(world->url(), {}).value()}));
    }

    void correctionsBecomeAPullRequestByAClickOnWhatWasShown()
    {
        for (const char *branch : {"one", "two", "three"})
            world->pushCorrection(branch, QString("<b>Use log</b> in ") + branch);
        world->script({{"rules", list({proposal()})}});
        Cockpit cockpit;
        cockpit.click("Team rules");
        cockpit.waitFor("3 from corrections");
        const QAbstractItemModelTester tester(cockpit.find<QAbstractItemView>("Team rules")->model());
        cockpit.click("Extract proposals");
        cockpit.waitFor("<b>Use log</b> in three");
        cockpit.waitFor("+- [use-log] Use log, never echo.");

        world->sh(
            "git checkout -q main; echo Ours > CLAUDE.md; git add -A; git commit -qm ours; git push -q base main");
        cockpit.click("Promote");
        cockpit.waitFor("no longer the one that was shown");
        QCOMPARE(pulls().size(), 1);
        cockpit.click("Promote");
        cockpit.waitFor("The change is in " + world->url(2));
        QVERIFY_HAS(
            world->sh("git -C ../github/acme/shop.git show " + textAt(pulls()[1], "headRefName") + ":CLAUDE.md"),
            "[use-log]");
    }

    void theSampleHasProposals()
    {
        QVERIFY(removeRepository(Paths::standard(), parseRepository(world->url(), {}).value()));
        Cockpit cockpit;
        cockpit.click("Open the sample project");
        cockpit.clickRow("Inbox", "Print");
        cockpit.press(Qt::CTRL | Qt::Key_T);
        cockpit.waitFor("3 independent records for it");
        cockpit.clickRow("Team rules", "Start each script");
        cockpit.waitFor("a person objected there");
        cockpit.click("Decline");
        cockpit.waitFor("Declined");
        cockpit.clickRow("Team rules", "Use `expr`");
        cockpit.waitFor("It has not fired since 2026-04-13");
    }

    void aWatchedPullRequestCountsDownAndItsResultIsPostedAndScored()
    {
        world->pull({{"createdAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                     {"threads", list({{{"path", "discount.sh"},
                                        {"line", 1},
                                        {"comments", list({comment("review-bot[bot]", "Wrong.")})}}})}});
        Cockpit cockpit;
        cockpit.clickRow("Inbox", "Add discounts");
        cockpit.press(Qt::CTRL | Qt::Key_Comma);
        QTRY_VERIFY(cockpit.find<QTabWidget>());
        cockpit.find<QTabWidget>()->setCurrentIndex(1);
        cockpit.tick("Watch");
        cockpit.click("Done");
        cockpit.waitFor("It starts at");
        QVERIFY_HAS(
            cockpit.find<QAbstractItemView>("Inbox")->currentIndex().data(Qt::AccessibleDescriptionRole).toString(),
            "starts in ");
        cockpit.click("Start now");
        cockpit.waitFor("Nothing blocks this merge");

        cockpit.click("Post…");
        cockpit.tick("A reply");
        cockpit.waitFor("Reply at discount.sh:1");
        QCOMPARE(pulls()[0]["comments"].size(), 0);
        cockpit.click("Post now");
        cockpit.waitFor("Replied at discount.sh:1");
        QCOMPARE(pulls()[0]["comments"].size(), 1);
        QVERIFY(!flagAt(pulls()[0]["threads"][0], "isResolved"));

        cockpit.click("Reviewers");
        QTRY_VERIFY(cockpit.find<ScoreChart>()->accessibleDescription().startsWith("review-bot: 1 raised: 1 accepted"));
    }
};

STEWARD_SUITE(TeamTest)
#include "team_test.moc"
