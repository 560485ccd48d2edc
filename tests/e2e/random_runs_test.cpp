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
        for (Json &step : steps) {
            if (toBytes(step).contains(probe))
                step["meanwhile"] = "touch " + world->path("probed") + '\n' + textAt(step, "meanwhile");
        }
        return steps;
    }

    void changeTheForge()
    {
        m_check = pick({"SUCCESS", "SUCCESS", "SUCCESS", "FAILURE"});
        m_queuedSuite = m_random.bounded(6) == 0;
        m_review = pick({"APPROVED", "APPROVED", "APPROVED", "CHANGES_REQUESTED"});
        world->pull({{"checks", list({check("ci", m_check)})},
                     {"suites", m_queuedSuite ? list({{{"workflow", "Slow"}}}) : Json::array()},
                     {"reviews", list({review("lead", m_review)})}});
    }

    // Whether the person was asked about this, and chose to go on.
    static bool waived(const Printed &run, const QString &subject)
    {
        return std::ranges::any_of(listAt(run.json, "asks"), [&](const Json &ask) {
            return !flagAt(ask, "open") && QString::fromUtf8(toBytes(ask)).contains(subject);
        });
    }

    // Stated without the app's code or verdicts: from the branch, the forge, and what the person was asked.
    QString whyNotReady(const Printed &run) const
    {
        const QString probed =
            world->sh("git fetch -q fork; git show fork/feature:discount.sh > ../tip.sh; sh ../tip.sh 250 10 || true");
        const QString tested = world->sh("sh ../tip.sh 100 10 || true");
        if (textAt(run.json, "final_head") != world->tip())
            return "the head is another";
        if (tested != "90" && !waived(run, "test.sh"))
            return "the base's test fails";
        if (QFile::exists(world->path("probed")) && probed != "225" && !waived(run, "R1"))
            return "the probe fails";
        if (m_check == "FAILURE" && !waived(run, "Failing on"))
            return "a check is red";
        if (m_queuedSuite && !waived(run, "Slow"))
            return "a suite has not run";
        if (m_review == "CHANGES_REQUESTED" && !waived(run, "lead"))
            return "changes are requested";
        return {};
    }

    void scriptAtRandom()
    {
        const Json usual = Json::object();
        const Json prose{{"prose", "Done!"}};
        const Json withdrawn = triage({{"verdict", "rejected"}, {"probe", nullptr}});
        world->script(
            {{"review", someSteps({usual, prose, asking(usual)}, usual)},
             {"triage",
              someSteps({triage(), triage({{"verdict", "rejected"}}), triage({{"probe", "exit 3"}}), withdrawn, prose},
                        triage())},
             {"plan", someSteps({plan(), asking(plan()), plan({{"budget", budget({"discount.sh", "test.sh"}, 3)}}),
                                 plan({{"sensitive", list({"Billing"})}}), prose},
                                plan())},
             {"implement",
              someSteps({edit(fix), usual, edit("echo 'echo 225' > discount.sh"), edit("echo '#' >> discount.sh"),
                         edit("echo true > test.sh"), edit("echo 'echo 225' > discount.sh; echo true > test.sh")},
                        edit(fix))},
             {"blockers", someSteps({usual, blocker("pr"), blocker("fix"), prose}, usual)}});
        Json fault{{"match", pick({"graphql", "git-receive-pack", "git-upload-pack", "labels"})},
                   {"skip", m_random.bounded(3)}};
        fault.update(pick<Json>({{{"shell", humanPush()}},
                                 {{"reply", {{"status", 500}}}, {"times", 3}},
                                 {{"reply", {{"drop", true}}}, {"afterwards", true}}}));
        world->fault(fault);
        // One check that fails on the base too, and may get worse with the fix.
        world->setContract(
            pick<QString>({"verify: [sh test.sh]",
                           "verify: [sh test.sh, 'echo FAIL old; grep -l 100 *.sh | sed s/^/FAIL./; false']"}) +
            "\nchecks_minutes: 0.005");
        changeTheForge();
    }

    QRandomGenerator m_random;
    QString m_check;
    QString m_review;
    bool m_queuedSuite = false;

private slots:
    void readyIsTrueAndNothingIsLost()
    {
        int ready = 0;
        for (quint32 seed = 1; seed <= 40; ++seed) {
            m_random.seed(seed);
            reset();
            scriptAtRandom();
            const QString others = world->allRefs();
            Printed last = world->run();
            for (int tries = 0; tries < 10 && (last.state() == "waiting" || last.state() == "failed"); ++tries) {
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
            QVERIFY2(whyNotReady(last).isEmpty(), where + whyNotReady(last).toUtf8());
            for (int event = 0; event < 4; ++event) {
                changeTheForge();
                if (event == 3)
                    world->sh(humanPush());
                const Printed later = World::steward({"show", textAt(last.json, "id")});
                const QString why = whyNotReady(later);
                QVERIFY2(why.isEmpty() ? later.state() == "ready" || waived(later, "Failing on")
                                       : later.state() == "stale",
                         where + why.toUtf8() + later.errors.toUtf8());
                QVERIFY2(world->labels().isEmpty() == (later.state() != "ready"), where);
            }
        }
        QVERIFY2(ready >= 8, "Too few runs ended ready for this to show anything.");
    }
};

STEWARD_SUITE(RandomRunsTest)
#include "random_runs_test.moc"
