#include "domain/dependencies.h"
#include "domain/fix_rules.h"
#include "domain/readiness.h"
#include "domain/secrets.h"
#include "domain/text.h"
#include "support/suite.h"

using namespace steward;

class RulesTest : public QObject {
    Q_OBJECT

    static Run deliverable()
    {
        Run run{.heads = {.current = "new"},
                .candidates = {{.id = "C1", .findings = {"R1"}}},
                .verified = "new",
                .cleared = "new"};
        run.findings.append({.id = "R1",
                             .candidates = {"C1"},
                             .priority = Priority::P1,
                             .before = {.exitCode = 10},
                             .after = {{}, "new", Outcome::Passed, 0},
                             .plan = 1});
        return run;
    }

private slots:
    void eachItemOfTheChecklistHoldsUpDelivery()
    {
        QCOMPARE(unfinishedWork(deliverable()), QStringList());
        const QList<std::function<void(Run &)>> faults{
            [](Run &run) { run.gaps << "threads"; },
            [](Run &run) { run.candidates.append({.id = "C2"}); },
            [](Run &run) { run.verified = "old"; },
            [](Run &run) { run.cleared = "old"; },
            [](Run &run) { run.findings[0].plan = 0; },
            [](Run &run) { run.findings[0].after.commit = "old"; },
            [](Run &run) { run.findings[0].after.outcome = Outcome::NotRun; },
            [](Run &run) { run.findings[0].before = {}; },
            [](Run &run) { run.findings[0].verdict = Verdict::Rejected; }};
        for (const auto &fault : faults) {
            Run run = deliverable();
            fault(run);
            QCOMPARE(unfinishedWork(run).size(), 1);
        }
    }

    void secretsAreMaskedWhereverTheyAreCut()
    {
        const QString body = QString("Zx9").repeated(12);
        for (const QString &secret :
             QStringList{"ghp_" + body, "sk-ant-api03-" + body, "password = \"" + body + '"',
                         "https://me:" + body + "@example.test",
                         QString("-----BEGIN RSA %1 KEY-----\n").arg("PRIVATE") + body + '\n' + body}) {
            const QString text = "before " + secret + " ;after";
            QCOMPARE(maskSecrets(text).count('\n'), text.count('\n'));
            for (int limit = 1; limit <= text.size(); ++limit)
                QVERIFY2(!(firstPart(text, limit) + lastPart(text, limit)).contains("Zx9"), qPrintable(secret.left(9)));
        }
        for (const char *harmless : {"token = os.environ[\"TOKEN\"]", "https://user:${PASSWORD}@host",
                                     "commit 0123456789abcdef0123456789abcdef01234567"})
            QCOMPARE(maskSecrets(harmless), harmless);
    }

    void onlyASecretThatTheChangeAddsIsFound()
    {
        FileDiff diff{
            {"a"}, {}, "ghp_" + QByteArray(36, 'a') + "\nx\nghp_" + QByteArray(36, 'b') + '\n', false, {{2, 0, 2, 2}}};
        QCOMPARE(findSecrets(diff).size(), 1);
        QCOMPARE(findSecrets(diff).first().line, 3);
    }

    void aQuoteIsFoundWhateverItsSpacing()
    {
        const QString file = "a = 1\r\nif (x)\r\n\treturn  y;\r\na = 1\r\n";
        QCOMPARE(locateQuote(file, {{}, 9, "if (x) return y;"}), 2);
        QCOMPARE(locateQuote(file, {{}, 4, "a = 1"}), 4);
        QCOMPARE(locateQuote(file, {{}, 1, "return z"}) + locateQuote(file, {{}, 1, " "}), 0);
    }

    void aLegacyFileMayBeEditedButNotReencoded()
    {
        const auto hazardsOf = [](const QByteArray &after) {
            return hazards({{{{"a", "a", "1", "2", FileMode::File, FileMode::File},
                              "caf\xe9\r\n",
                              after,
                              false,
                              {{1, 1, 1, 1}}}}},
                           "/home/x")
                .size();
        };
        QCOMPARE(hazardsOf("caf\xe9s\r\n"), 0);
        QCOMPARE(hazardsOf("caf\xc3\xa9\r\n"), 1);
        QCOMPARE(hazardsOf("caf\xe9s\n"), 1);
    }

    void aCommitMessageCannotCloseIssuesOrSkipChecks()
    {
        QCOMPARE(safeCommitMessage("Fix totals [skip ci]\n\nCloses #4, fixes acme/shop#5"),
                 "Fix totals (skip ci)\n\nSee #4, See acme/shop#5");
    }

    void manifestsNameTheirDependencies()
    {
        QCOMPARE(dependenciesIn("web/package.json", toBytes({{"name", "x"}, {"devDependencies", {{"jest", "1"}}}})),
                 QSet<QString>{"jest"});
        QCOMPARE(dependenciesIn("Cargo.toml", "[package]\nname = \"x\"\n[dependencies]\nserde = \"1\"\n"),
                 QSet<QString>{"serde"});
        QVERIFY(dependenciesIn("notes.txt", "serde==1").isEmpty());
    }
};

STEWARD_SUITE(RulesTest)
#include "rules_test.moc"
