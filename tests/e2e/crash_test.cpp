#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class CrashTest : public WorldTest {
    Q_OBJECT

    Printed runOnFailingDisk(const QString &mode, int write) const
    {
        Command command = World::command({"run", world->url()});
        command.environment.insert("LD_PRELOAD", QCoreApplication::applicationDirPath() + "/libfailing-disk.so");
        command.environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        command.environment.insert("FAILING_DISK", mode + ' ' + QString::number(write));
        return World::printedBy(command);
    }

private slots:
    void everyCutResumesToTheSameResult_data()
    {
        QTest::addColumn<int>("stride");
        QTest::newRow("before") << 1;
        QTest::newRow("after") << 1;
        QTest::newRow("full") << 4;
    }
    void everyCutResumesToTheSameResult()
    {
        QFETCH(int, stride);
        const QString mode = QTest::currentDataTag();
        int write = 1;
        for (;; write += stride) {
            reset().scriptTheFix();
            world->pull({{"checks", list({check("ci", "SUCCESS")})}});
            const Printed cut = runOnFailingDisk(mode, write);
            if (cut.code == 0)
                break;
            if (mode == "full")
                QVERIFY_HAS(cut.errors, "Free some disk space");
            const Printed ready = world->run();
            const QByteArray where = ("write " + QString::number(write) + '\n' + ready.errors).toUtf8();
            QVERIFY2(ready.state() == "ready" && ready.json["id"] == "1" && ready.json["pushes"] == 1, where);
            QVERIFY2(ready.json["findings"].size() == 1 && ready.json["findings"][0]["proof"] == "proven", where);
            QVERIFY2(world->sh("git -C ../github/contributor/shop.git rev-parse feature~") == world->head, where);
            QVERIFY2(world->requests("POST /contributor/shop.git/git-receive-pack").size() == 1, where);
            QVERIFY2(world->requests("/issues/1/labels").size() == 1 && world->labels().size() == 1, where);
            // Only an answer that never reached the journal is paid for twice.
            QVERIFY2(world->turns().size() <= (mode == "after" ? 6U : 7U), where);
        }
        QVERIFY2(write > 25, "The disk did not fail where it should have.");
    }

    void ofTwoProcessesOnlyOneWorks()
    {
        world->scriptTheFix();
        world->pull({{"checks", list({check("ci", "SUCCESS")})}});
        std::array<QProcess, 4> processes;
        for (QProcess &process : processes)
            process.start(World::command({}).program, {"run", world->url()});
        for (QProcess &process : processes)
            QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(World::steward({"list"}).json.size(), 1);
        QCOMPARE(world->turns().size(), 6);
        QCOMPARE(world->labels(), QStringList{"pr-steward"});
    }
};

STEWARD_SUITE(CrashTest)
#include "crash_test.moc"
