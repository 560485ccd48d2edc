#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class ClaimsTest : public WorldTest {
    Q_OBJECT

private slots:
    void init() override { reset().scriptTheFix(); }

    void eachClaimInACommentGetsItsVerdict()
    {
        const Json tax = finding({{"title", "The tax is wrong"}, {"verdict", "rejected"}, {"probe", "exit 0"}});
        world->script({{"triage", list({answer({{"findings", list({finding(), tax})}})})}});
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["candidates"][0]["findings"], list({"R1", "R2"}));
        QCOMPARE(ready.json["candidates"][0]["finding"], "R1");
    }

    void aClaimThatRelapsesIsTriagedAgainThoughItsNeighbourStands()
    {
        const Json tax = finding(
            {{"title", "The tax is wrong"}, {"verdict", "rejected"}, {"probe", "exit 0"}, {"quotes", Json::array()}});
        world->script({{"triage", list({answer({{"findings", list({finding(), tax})}}), triage()})}});
        QCOMPARE(world->run().json["findings"].size(), 2);
        world->sh("git pull -q fork feature; echo 'echo $(($1 - $2 * 1))' > discount.sh; git commit -qam relapse; git "
                  "push -q fork");
        QCOMPARE(world->run().json["pushes"], 1);
    }

    void codeRabbitsPointsAreFoundHoweverTheyAreWrapped()
    {
        const auto details = [](const QString &summary, const QString &inner) {
            return "<details>\n<summary>" + summary + "</summary><blockquote>\n\n" + inner +
                   "\n\n</blockquote></details>\n";
        };
        const QString outside =
            details("Outside diff range comments (2)", details("a.py (2)", "`1-2`: **One**\n\n---\n\n`5`: **Two**"));
        const QString additional =
            details("Additional comments (2)", details("b.py (2)", "`7`: LGTM!\n\n---\n\n`9`: **Close the file.**"));
        const QString body = "> > " + QString(outside).replace("\n", "\n> > ") + '\n' +
                             details("Major · A leak · <code>c.py:4</code>", "It leaks.") +
                             details("Review details", "**Plan**: Pro\n\n" + additional);
        world->pull({{"threads", Json::array()}, {"reviews", list({comment("coderabbitai[bot]", body)})}});
        const Printed intake = World::steward({"intake", world->url()});
        QStringList points;
        for (const Json &point : listAt(intake.json, "candidates")) {
            if (point["kind"] == "finding")
                points << textAt(point, "path") + ':' + QString::number(countAt(point, "line"));
        }
        QCOMPARE(points, (QStringList{"a.py:1", "a.py:5", "c.py:4", "b.py:9"}));
    }

    void anyBotsNoticeIsNoReview()
    {
        world->pull({{"threads", Json::array()},
                     {"comments", list({comment("one[bot]", "You have used all of your monthly credits."),
                                        comment("two[bot]", "Kein Guthaben mehr.")})}});
        world->script(
            {{"triage",
              list({answer(
                  {{"dismissed", list({{{"candidate", "C2"}, {"reason", "Out of credit."}, {"notice", true}}})}})})}});
        const QString gaps = textsAt(world->run().json, "not_checked").join(' ');
        QVERIFY_HAS(gaps, "one posted a notice");
        QVERIFY_HAS(gaps, "two posted a notice");
    }
};

STEWARD_SUITE(ClaimsTest)
#include "claims_test.moc"
