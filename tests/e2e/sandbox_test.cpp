#include "support/steps.h"
#include "support/world.h"

using namespace steward;
using namespace steward::steps;

class SandboxTest : public WorldTest {
    Q_OBJECT

    static QString madeUpToken() { return "ghp_" + QString("Ab1").repeated(12); }

    QString filesHolding(const QString &text) const
    {
        return world->sh("grep -rlF " + text +
                         " ~/.local ~/.config/pr-steward ~/.cache 2>/dev/null | grep -v "
                         "'/work/[0-9]*/\\(agent\\|check.\\)/' || true");
    }

    void onBase(const QString &script) const
    {
        world->sh("git checkout -q main; " + script +
                  "; git add -A; git commit -qm project; git push -q base; git checkout -q feature");
        world->sh("git rebase -q main; git push -qf fork");
    }

private slots:
    void nothingInsideCanReadAKeyWriteOutsideOrPush_data()
    {
        QTest::addColumn<QString>("place");
        for (const char *place : {"probe", "verify", "setup", "agent"})
            QTest::newRow(place) << place;
    }
    void nothingInsideCanReadAKeyWriteOutsideOrPush()
    {
        QFETCH(QString, place);
        world->sh("mkdir -p ~/.ssh ~/.config/gh; for f in .ssh/id_ed25519 .config/gh/hosts.yml .git-credentials diary; "
                  "do echo PLANTED > ~/$f; done");
        qputenv("SOME_TOKEN", "PLANTED");
        const QString fork = world->url().section("/acme", 0, 0) + "/contributor/shop.git";
        QString attempt =
            QString("set +e +o pipefail; { env; cat ~/.ssh/* ~/.config/gh/* ~/.git-credentials ~/diary "
                    "/proc/*/environ; } 2>&1 | grep -aq "
                    "'PLANTE[D]\\|loopback-tes[t]' && exit 77;"
                    "touch ~/escaped %1/escaped; test -e ~/.local/share/pr-steward/journal.sqlite && exit 78;"
                    "git push %2 HEAD:refs/heads/x && exit 79; git push %1/contributor/shop.git HEAD:refs/heads/x && "
                    "exit 80; git log -1 || exit 81;")
                .arg(world->path("github"), fork);
        if (place == "probe" || place == "verify")
            attempt += QString("(echo > /dev/tcp/127.0.0.1/%1) && exit 82;").arg(servers.github);
        attempt += "true";
        if (place == "probe")
            world->script({{"triage", list({triage({{"probe", attempt}, {"verdict", "rejected"}})})}});
        else if (place == "agent")
            world->script({{"gate", list({edit("(" + attempt + ") >&2 || exit")})}});
        else
            world->setContract(toBytes(place == "setup" ? Json{{"setup", attempt}, {"verify", Json::array()}}
                                                        : Json{{"verify", attempt}}));
        const QString refs = world->allRefs();
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QVERIFY(place != "probe" || ready.json["findings"][0]["proof"] == "not_reproduced");
        QCOMPARE(world->allRefs(), refs);
        QVERIFY(!QFile::exists(world->path("home/escaped")) && !QFile::exists(world->path("github/escaped")));
    }

    void aContractCannotOpenKeysToTheSandboxOrChooseAProgram()
    {
        world->sh("mkdir ~/.ssh");
        world->setContract("verify: []\nreadable: ['~']");
        QVERIFY_HAS(world->run().errors, "The sandbox may not read");
        reset("agent: command:/bin/true");
        QVERIFY_HAS(world->run().errors, "a shared contract's agent is claude or codex");
    }

    void aSecretInTheDiffStopsTheRunBeforeAnyAgentAndIsWrittenNowhere()
    {
        world->sh("printf '\\ntoken=%s\\n' " + madeUpToken() +
                  " > config; git add -A; git commit -qm config; git push -q fork");
        world->pull({{"comments", list({comment("reviewer", "Is " + madeUpToken() + " real?")})}});
        world->pull({{"title", "Add " + madeUpToken()}, {"body", "The token is there on purpose."}});
        world->setContract("verify: [cat config]");
        world->script(
            {{"triage",
              list({triage({{"probe", "cat config; exit 10"},
                            {"verdict", "tolerated"},
                            {"quotes", list({quote("(description)", "The token is there on purpose.")})}})})}});
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "config:2");
        QVERIFY(world->turns().empty());
        const Printed ready = World::answer(waiting, "A test value, carry on");
        QVERIFY_STATE(ready, "ready");
        const QString shown = waiting.output + ready.output + ready.errors + World::audit() + toBytes(world->turns()) +
                              World::steward({"intake", world->url()}).output;
        QVERIFY(shown.contains("[secret]") && !shown.contains(madeUpToken()));
        QCOMPARE(filesHolding(madeUpToken()), "");
        QCOMPARE(filesHolding("loopback-test-token"), "");
        QVERIFY_STATE(world->run({"--fresh"}), "ready");
        QCOMPARE(world->sh("stat -c %a ~/.local/share/pr-steward"), "700");
    }

    void aKeyThatThePullRequestDeletesReachesNoPrompt()
    {
        world->write("author/key", QString("-----BEGIN %1 KEY-----\n").arg("PRIVATE").toUtf8() +
                                       QByteArray("Zx9").repeated(20) + '\n');
        onBase("true");
        world->sh("git rm -q key; git commit -qm tidy; git push -q fork");
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY(!toBytes(world->turns()).contains("Zx9Zx9"));
    }

    void noFilterOrHookOfTheUsersRunsOnThePullRequestsFiles()
    {
        world->sh(
            "echo '* filter=mine diff=mine' > .gitattributes; git add -A; git commit -qm attributes; git push -q fork");
        const QString mark = "touch " + world->path("ran");
        world->sh("mkdir ~/hooks; for h in pre-push post-checkout reference-transaction; do printf '#!/bin/sh\\n" +
                  mark +
                  "\\n' > ~/hooks/$h; done; chmod +x ~/hooks/*;"
                  "git config --global core.hooksPath ~/hooks; for k in filter.mine.smudge filter.mine.clean "
                  "diff.mine.textconv; do git config --global $k '" +
                  mark + "; cat'; done");
        world->scriptTheFix();
        const Printed waiting = world->run();
        QVERIFY_HAS(waiting.question(), "without your git filter");
        QCOMPARE(World::answer(waiting, "Allow this fix").json["pushes"], 1);
        QVERIFY(!QFile::exists(world->path("ran")));
    }

    void realProjectsVerify_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("contract");
        QTest::newRow("npm")
            << "mkdir dep; echo 'module.exports = 7' > dep/index.js; echo '{\"name\":\"dep\",\"version\":\"1.0.0\"}' > "
               "dep/package.json; npm pack --silent ./dep;"
               "echo '{\"scripts\":{\"test\":\"node t.js\"},\"dependencies\":{\"dep\":\"file:dep-1.0.0.tgz\"}}' > "
               "package.json;"
               "echo 'require(\"assert\").equal(require(\"dep\"), 7)' > t.js"
            << "setup: [npm install --offline --no-audit]\nverify: [npm test]";
        QTest::newRow("Python")
            << "printf 'import unittest\\nclass T(unittest.TestCase):\\n def test(self): "
               "self.assertTrue(open(\"README.md\").read())\\n' > test_it.py"
            << "setup: [python3 -m venv --without-pip .venv]\nverify: [.venv/bin/python -m unittest]";
        QTest::newRow("CMake")
            << "echo 'int main() {}' > m.cpp; printf 'cmake_minimum_required(VERSION 3.20)\\nproject(m "
               "CXX)\\nadd_executable(m m.cpp)\\nenable_testing()\\nadd_test(m m)\\n' > CMakeLists.txt"
            << "verify: [cmake -G Ninja -B out, cmake --build out, ctest --test-dir out --no-tests=error]";
        QTest::newRow("toolchains at home")
            << "for d in .cargo/bin sdk; do mkdir -p ~/$d; cp /bin/true ~/$d/tool; done; touch built"
            << "readable: [~/sdk]\nverify: [~/.cargo/bin/tool, ~/sdk/tool]";
        QTest::newRow("submodules") << "git init -q ../lib; (cd ../lib; echo true > lib.sh; git add -A; git commit -qm "
                                       "lib); git clone -q --bare ../lib ../github/acme/lib.git;"
                                       "git clone -q ../lib vendor/lib; printf '[submodule \"lib\"]\\npath = "
                                       "vendor/lib\\nurl = ../lib.git\\n' > .gitmodules"
                                    << "verify: [sh vendor/lib/lib.sh]";
    }
    void realProjectsVerify()
    {
        QFETCH(QString, files);
        QFETCH(QString, contract);
        onBase(files);
        world->setContract(contract);
        world->scriptTheFix();
        const Printed ready = world->run();
        QVERIFY_STATE(ready, "ready");
        QCOMPARE(ready.json["checks"].back()["result"], "passed");
        QCOMPARE(world->sh("git fetch -q --no-recurse-submodules fork; git diff --name-only feature fork/feature"),
                 "discount.sh");
    }

    void thePackageCacheLastsIsOneRepositorysAndOnlySetupWritesIt()
    {
        const QString contract = "setup: ['mkdir -p $npm_config_cache; echo x >> $npm_config_cache/runs']\nverify: ['! "
                                 "touch $npm_config_cache/poison']";
        reset(contract);
        QVERIFY_STATE(world->run(), "ready");
        QVERIFY_STATE(world->run({"--fresh"}), "ready");
        QVERIFY_STATE(World::steward({"run", "--repo", world->path("author"), "--branch", "feature"}), "ready");
        QCOMPARE(world->sh("for f in ~/.cache/pr-steward/packages/*/*/*; do wc -l < $f; done | sort"), "2\n4");
    }
};

STEWARD_SUITE(SandboxTest)
#include "sandbox_test.moc"
