#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class CommittingTest : public WorldTest {
    Q_OBJECT

    void push(const QString &script) const
    {
        world->head =
            world->sh(script + "; git add -A; git commit -qm more --allow-empty; git push -q fork; git rev-parse HEAD");
    }
    QString atTip(const QString &script) const { return world->sh("git fetch -q fork feature; " + script); }
    void fixAlso(const QString &script, const QStringList &files) const
    {
        world->script({{"plan", list({plan({{"budget", budget(files + QStringList{"discount.sh"}, 10)}})})},
                       {"implement", list({edit(fix + (';' + script))})}});
    }

private slots:
    void init() override { reset().scriptTheFix(); }

    void aFileThatGitWouldFilterIsNotCommittedRaw_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::newRow("Git LFS") << "lfs";
        QTest::newRow("git-crypt") << "git-crypt";
    }
    void aFileThatGitWouldFilterIsNotCommittedRaw()
    {
        QFETCH(QString, filter);
        push("echo '*.dat filter=" + filter + " -text' > .gitattributes");
        fixAlso("echo raw > new.dat", {"new.dat"});
        QVERIFY_HAS(world->run().question(), "new.dat is stored through");
        QVERIFY(world->untouched());
    }

    void bytesGoInAndOutAsGitConvertsThem()
    {
        push(R"(printf 'a\r\nb\r\n' | tee legacy.bat > legacy.txt; git add -A; git commit -qm legacy
                printf '*.bat text eol=crlf\n*.txt text=auto\n*.ps1 working-tree-encoding=UTF-16LE\n' > .gitattributes
                printf 'a\r\n' > old.bat; printf 'a\0\n\0' > old.ps1; git add .gitattributes old.*; git commit -qm attributes
                git update-index --assume-unchanged legacy.bat)");
        fixAlso(
            R"(cp old.bat new.bat; printf 'b\0\n\0' >> old.ps1; printf 'c\r\n' | tee -a new.bat >> legacy.txt; touch legacy.bat)",
            {"new.bat", "old.ps1", "legacy.txt"});
        QVERIFY_STATE(world->run(), "ready");
        const auto stored = [&](const QString &name) {
            return atTip("git show FETCH_HEAD:" + name + " | tr '\\r\\n' RN");
        };
        QCOMPARE(stored("new.bat"), "aNcN");
        QCOMPARE(stored("old.ps1"), "aNbN");
        QCOMPARE(stored("legacy.txt"), "aRNbRNcRN");
        QCOMPARE(stored("legacy.bat"), "aRNbRN");
    }

    void theIdentityIsThatOfTheUsersClone_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::newRow("local settings") << "git config include.path ~/work";
        QTest::newRow("by folder") << "git config --global includeIf.gitdir:author/.path ~/work";
    }
    void theIdentityIsThatOfTheUsersClone()
    {
        QFETCH(QString, setUp);
        world->sh(
            "ssh-keygen -q -t ed25519 -N '' -f ~/key; printf '[user]\\nemail = work@example.test\\nsigningKey = %s\\n"
            "[gpg]\\nformat = ssh\\n[commit]\\ngpgSign\\n' ~/key > ~/work; git remote add origin " +
            world->url().section("/pull", 0, 0) + ';' + setUp);
        world->sh(World::command({}).program + " run 1 --dry-run");
        QVERIFY_STATE(world->run(), "ready"); // from another folder
        QCOMPARE(atTip("git log -1 --format='%ae %ce' FETCH_HEAD"), "work@example.test work@example.test");
        QVERIFY_HAS(atTip("git cat-file commit FETCH_HEAD"), "SSH SIGNATURE");
    }

    void withNoIdentityItAsksOnce()
    {
        world->sh("git config user.name Author; git config user.email author@example.test; rm ~/.gitconfig");
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "Who makes the commit");
        QVERIFY_STATE(World::answer(waiting, "Commit as PR Steward"), "ready");
        world->sh("git push -qf fork feature");
        world->scriptTheFix();
        QVERIFY_STATE(world->run({"--fresh"}), "ready");
        QCOMPARE(atTip("git log -1 --format=%ae FETCH_HEAD"), "pr-steward@localhost");
    }

    void theMessageFollowsTheRepository_data()
    {
        QTest::addColumn<bool>("configured");
        QTest::newRow("format.signOff") << true;
        QTest::newRow("custom alone") << false;
    }
    void theMessageFollowsTheRepository()
    {
        QFETCH(bool, configured);
        world->sh("git checkout -q main; for n in 1 2 3 4 5; do git commit -qs --allow-empty -m \"feat(shop): add "
                  "$n\"; done; git push -q base main;"
                  "git checkout -q feature; git rebase -q --signoff main; git push -qf fork feature");
        if (configured)
            world->sh("git config --global format.signOff true");
        Json step = edit(fix);
        step["answer"]["commit_message"] = "Take a percentage\n\nSigned-off-by: Nobody <nobody@example.test>";
        world->script({{"implement", list({step})}});
        Printed printed = world->run();
        if (!configured) {
            QVERIFY_HAS(printed.question(), "Sign off the steward's too");
            printed = World::answer(printed, "Sign off");
        }
        QVERIFY_STATE(printed, "ready");
        QCOMPARE(atTip("git log -1 --format=%B FETCH_HEAD"),
                 "fix: take a percentage\n\nSigned-off-by: Maintainer <maintainer@example.test>");
        QCOMPARE(world->turns("implement")[0]["input"]["recent_subjects"][0], "feat(shop): add 5");
    }
};

STEWARD_SUITE(CommittingTest)
#include "committing_test.moc"
