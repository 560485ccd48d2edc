#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class RandomRunsTest : public WorldTest {
    Q_OBJECT

    template <class T> T pick(std::initializer_list<T> items)
    {
        return items.begin()[m_random.bounded(int(items.size()))];
    }

    // A person who pulls, then adds a commit, and notes it in a file.
    QString humanPush()
    {
        const auto change = pick<QString>(
            {"echo $$ >> notes", "echo '# note' >> discount.sh", "echo 'echo $(($1 - $2 - 0))' > discount.sh"});
        return world->asAuthor(
            "git pull -q fork feature; " + change +
            "; git add -A; git commit -q --allow-empty -m human; git push -q fork; git rev-parse HEAD >> ../human");
    }

    Json someSteps(std::initializer_list<Json> kinds, const Json &last)
    {
        Json steps = Json::array();
        for (int count = m_random.bounded(3); count > 0; --count) {
            steps.push_back(pick(kinds));
            if (m_random.bounded(5) == 0)
                steps.back()["meanwhile"] = humanPush();
        }
        steps.push_back(last);
        return steps;
    }

    void scriptAtRandom()
    {
        const Json usual = Json::object();
        const Json prose{{"prose", "Done!"}};
        world->script(
            {{"review", someSteps({usual, prose, asking(usual)}, usual)},
             {"triage",
              someSteps({triage(), triage({{"verdict", "rejected"}}), triage({{"probe", "exit 3"}}), prose}, triage())},
             {"plan", someSteps({plan(), asking(plan()), plan({{"sensitive", list({"Billing"})}}), prose}, plan())},
             {"implement", someSteps({edit(fix), usual, edit("echo 'echo 225' > discount.sh"),
                                      edit("echo '#' >> discount.sh"), edit("echo true > test.sh")},
                                     edit(fix))},
             {"blockers", someSteps({usual, blocker("pr"), blocker("fix"), prose}, usual)}});
        Json fault{{"match", pick({"graphql", "git-receive-pack", "git-upload-pack", "labels"})},
                   {"skip", m_random.bounded(3)}};
        fault.update(pick<Json>({{{"shell", humanPush()}},
                                 {{"reply", {{"status", 500}}}, {"times", 3}},
                                 {{"reply", {{"drop", true}}}, {"afterwards", true}}}));
        world->fault(fault);
        world->pull({{"checks", list({check("ci", "SUCCESS")})}});
    }

    QRandomGenerator m_random;

private slots:
    void readyIsTrueAndNothingIsLost()
    {
        int ready = 0;
        for (quint32 seed = 1; seed <= 30; ++seed) {
            m_random.seed(seed);
            reset();
            scriptAtRandom();
            const QString others = world->allRefs();
            Printed last = world->run();
            for (int tries = 0; tries < 8 && (last.state() == "waiting" || last.state() == "failed"); ++tries) {
                QVERIFY(last.state() == "failed" || world->labels().isEmpty());
                last = last.state() == "waiting" ? World::answer(last, pick({"1", "2"})) : world->run();
            }
            const QByteArray where =
                ("seed " + QString::number(seed) + '\n' + last.errors + last.output.right(1000)).toUtf8();
            QVERIFY2(!last.state().isEmpty() && !last.output.contains("checklist does not hold"), where);
            QVERIFY2(world->allRefs() == others, where);
            const QString lost = world->sh("git fetch -q fork; touch ../human; git rev-list $(cat ../human) " +
                                           world->head + " --not fork/feature");
            QVERIFY2(lost.isEmpty(), where);
            QVERIFY2(world->labels().isEmpty() == (last.state() != "ready"), where);
            if (last.state() != "ready")
                continue;
            ++ready;
            QVERIFY2(textAt(last.json, "final_head") == world->tip() &&
                         textAt(last.json["checks"][0], "commit") == world->tip(),
                     where);
            const QStringList results =
                world->sh("git checkout -q fork/feature; sh test.sh; sh discount.sh 250 10").split('\n');
            QVERIFY2(!last.output.contains("\"proven\"") || results.last() == "225", where);
        }
        QVERIFY2(ready >= 8, "Too few runs ended ready for this to show anything.");
    }
};

STEWARD_SUITE(RandomRunsTest)
#include "random_runs_test.moc"
