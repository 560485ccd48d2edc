#include "domain/comment_splitter.h"
#include "domain/contract.h"
#include "domain/target.h"
#include "git/patterns.h"
#include "git/repository.h"
#include "support/suite.h"

using namespace steward;

class ParsingTest : public QObject {
    Q_OBJECT

    static QStringList split(const QString &bot, const QString &body, Surface surface = Surface::Review)
    {
        QStringList points;
        for (const Candidate &point :
             splitComment({.surface = surface, .author = bot, .authorKind = AuthorKind::Bot, .body = body}))
            points << QString("%1 %2:%3").arg(nameOf(point.kind), point.path).arg(point.line);
        return points;
    }

    static QString details(const QString &summary, const QString &inner)
    {
        return "<details>\n<summary>" + summary + "</summary><blockquote>\n\n" + inner +
               "\n\n</blockquote></details>\n";
    }

    static QMap<QString, QString> bodies()
    {
        const QString nested =
            details("src/a.py (2)", "`7-9`: **Alpha**\n\nalpha text\n\n---\n\n`20`: **Beta**\n\nbeta text") +
            details("b.py (1)", "`3-3`: **Gamma**");
        return {
            {"coderabbitai", "**Actionable comments posted: 1**\n\n" + details("Nitpick comments (3)", nested)},
            {"copilot-pull-request-reviewer",
             "Overview words.\n\n" + details("Comments suppressed due to low confidence (2)",
                                             "**a.py:4**\n* alpha text\n\n**b.py:8**\n* beta text")},
            {"chatgpt-codex-connector",
             "### 💡 Codex Review\n\nhttps://github.com/o/r/blob/0123456789abcdef0123456789abcdef01234567/a.py#L5-L6\n"
             "**<sub><sub>![P1 Badge](https://example.test/p1)</sub></sub>  Alpha**\n\nalpha text"},
            {"cursor", "### Alpha\n\n**High Severity**\n\nalpha text\n\n### Beta\n\n**Low Severity**\n\nbeta text"},
            {"gemini-code-assist", "![high](https://example.test/high.svg)\n\nalpha "
                                   "text\n\n![medium](https://example.test/medium.svg)\n\nbeta text"}};
    }

private slots:
    void targets_data()
    {
        QTest::addColumn<QString>("key");
        for (const char *spelling :
             {"https://github.com/Acme/shop/pull/7", " github.com/acme/shop/pull/7/files?w=1#diff ", "acme/shop#7",
              "https://www.github.com/acme/shop/pull/7/"})
            QTest::newRow(spelling) << "github.com/acme/shop#7";
        QTest::newRow("https://ghe.example.test:8443/a/b.js/pull/1") << "ghe.example.test:8443/a/b.js#1";
        for (const char *wrong : {"acme/shop", "acme/shop#0", "https://github.com/acme/../pull/1",
                                  "http://example.test/a/b/pull/1", "file:///a/b/pull/1"})
            QTest::newRow(wrong) << "";
    }
    void targets()
    {
        QFETCH(QString, key);
        QCOMPARE(parsePullRequest(QTest::currentDataTag(), "github.com").map(&Target::key).value_or(QString()), key);
    }

    void aContractReadsTheSameHoweverItWasSaved()
    {
        const QByteArray clean = "---\nsetup: npm ci\nverify:\n  - npm test\n  - {run: make, paths: [src/**]}\n  - "
                                 "hosted: e2e\nask_before_push: true\n---\nProse.\n";
        for (const QByteArray &saved : QByteArrayList{
                 clean, "\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"), "\n\n" + clean,
                 QByteArray(clean).replace("verify", "Verify").replace("ask_before_push", "Ask-Before-Push")}) {
            const Contract contract = parseContract(saved, "c").value();
            QCOMPARE(contract.setup + contract.hosted, (QStringList{"npm ci", "e2e"}));
            QCOMPARE(contract.verify.size(), 2);
            QVERIFY(contract.askBeforePush && contract.prose == "Prose.");
        }
    }

    void aWrongContractIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("line 3: expected a number") << QByteArray("---\nverify: []\ncost_limit: $5\n---");
        QTest::newRow("line 4: a text that starts with !")
            << QByteArray("---\nverify:\n  - 'é'\n  - ! grep -q BAD file\n---");
        QTest::newRow("line 2: a text that starts with !") << QByteArray("---\nverify: [{run: !grep BAD file}]\n---");
        QTest::newRow("match no file") << QByteArray("---\nverify: [{run: a, paths: ['!docs']}]\n---");
        QTest::newRow("set twice") << QByteArray("---\nverify: [a]\nverify: [b]\n---");
        QTest::newRow("no closing line") << QByteArray("---\nverify: [a]\n");
        QTest::newRow("at the very top") << QByteArray("# Title\nverify: [a]\n");
        QTest::newRow("not saved as UTF-8") << QByteArray("\xFF\xFE-\0-\0", 6);
        QTest::newRow("larger than") << QByteArray(70'000, 'a');
        QTest::newRow("can't be used") << "---\nverify: " + QByteArray(20'000, '[') + "\n---";
    }
    void aWrongContractIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, text);
        const Result<Contract> contract = parseContract(text, "c");
        QVERIFY(!contract);
        QVERIFY_HAS(contract.error().cause, QTest::currentDataTag());
    }

    void pathsMatchAsInGitignore()
    {
        const QTemporaryDir folder;
        const QString clone = git::Repository::openClone(folder.filePath("clone"))->path();
        const auto applies = [&](const QString &globs, const QString &path) {
            return git::matching(clone, globs.split(' '), {path}).value() == QStringList{path};
        };
        QVERIFY(applies("src/**", "src/a/b.c") && applies("*.md", "docs/a.md") && applies("**/x.c", "x.c") &&
                applies("docs/", "docs/a") && applies("*.{c,h}", "a.h") && applies("./src", "src/a"));
        QVERIFY(applies("[!a]*.c", "b.c") && applies("v[[:digit:]]", "v1/x") && applies("\\#*", "#a") &&
                applies("*.c", ":(x)日本.c") && applies("vendor/lib/", "vendor/lib/") &&
                applies("vendor/lib/**", "vendor/lib/"));
        QVERIFY(!applies("src/*.c", "src/a/b.c") && !applies("src/**", "lib/src/a") && !applies("*.md", "a.mdx") &&
                !applies("*.c !old.c", "old.c"));
    }

    void eachPointInABotsReviewIsACandidate()
    {
        const auto findings = [](const char *bot) { return split(bot, bodies()[bot]).filter("finding"); };
        QCOMPARE(findings("coderabbitai"),
                 (QStringList{"finding src/a.py:7", "finding src/a.py:20", "finding b.py:3"}));
        QCOMPARE(findings("copilot-pull-request-reviewer"),
                 (QStringList{"finding a.py:4", "finding b.py:8", "finding :0"}));
        QCOMPARE(findings("chatgpt-codex-connector"), QStringList{"finding a.py:5"});
        QCOMPARE(findings("cursor").size(), 2);
        QCOMPARE(findings("gemini-code-assist").size(), 2);
    }

    void onlyABotMakesANotice()
    {
        QCOMPARE(split("chatgpt-codex-connector", "You have reached your Codex usage limits."),
                 QStringList{"notice :0"});
        QCOMPARE(split("copilot-pull-request-reviewer", "Copilot was unable to review this."),
                 QStringList{"notice :0"});
        QCOMPARE(split("coderabbitai", "## Review skipped"), QStringList{"notice :0"});
        QCOMPARE(split("coderabbitai[bot]", "## Review skipped"), QStringList{"notice :0"});
        QCOMPARE(split("Copilot", "Copilot was unable to review this."), QStringList{"notice :0"});
        QCOMPARE(splitComment({.author = "person", .body = "You have reached your Codex usage limits."})[0].kind,
                 CandidateKind::Finding);
        for (const char *words : {"Sorry, you have reached your weekly rate limit of 9 characters.",
                                  "<h3>Could not run: usage limit reached</h3>", "Your trial has ended. Pay to go on.",
                                  "Your organisation has used all 50 credits of its plan."})
            QCOMPARE(split("other", words), QStringList{"notice :0"});
        for (const char *words :
             {"Once the daily quota limit is hit, nothing resets it.", "You have exceeded the limit in `retry()`.",
              "The rate limit is exceeded by this loop.",
              "P1: If the coupon usage limit has been reached, it applies anyway.",
              "One blocker: after a usage limit is reached, orders are free.",
              "You have exceeded your retry budget because nothing resets it."})
            QCOMPARE(split("gemini-code-assist", words), QStringList{"finding :0"});
        QCOMPARE(split("coderabbitai", "This call is rate limited.", Surface::Thread), QStringList{"finding :0"});
    }

    void wordsInASummaryLineAreKept()
    {
        const QMap<QString, QString> drifted{
            {"copilot-pull-request-reviewer", details("Suppressed: a leak (1)", "**a.py:4**\n* text")},
            {"coderabbitai", details("Nitpick comments: a leak", "text")}};
        for (const auto &[bot, body] : drifted.asKeyValueRange()) {
            const QList<Candidate> points =
                splitComment({.surface = Surface::Review, .author = bot, .authorKind = AuthorKind::Bot, .body = body});
            QVERIFY(std::ranges::any_of(points, [](const Candidate &point) { return point.body.contains("a leak"); }));
        }
    }

    void noWordIsDroppedWhenAFormatDrifts()
    {
        QRandomGenerator random(1);
        const QMap<QString, QString> all = bodies();
        for (int round = 0; round < 2000; ++round) {
            const QString bot = all.keys().at(round % all.size());
            QStringList lines = all[bot].split('\n');
            for (int edit = random.bounded(4); edit > 0; --edit)
                lines.move(random.bounded(lines.size()), random.bounded(lines.size()));
            lines.removeAt(random.bounded(lines.size()));
            lines.insert(random.bounded(lines.size()), "a drifted remark");
            QString triaged;
            for (const Candidate &point : splitComment({.surface = Surface::Review,
                                                        .author = bot,
                                                        .authorKind = AuthorKind::Bot,
                                                        .body = lines.join('\n')}))
                triaged += point.kind == CandidateKind::Finding ? point.body : QString();
            for (const char *words : {"a drifted remark", "alpha text", "beta text"})
                QVERIFY2(!lines.join('\n').contains(words) || triaged.contains(words), qPrintable(lines.join('\n')));
        }
    }
};

STEWARD_SUITE(ParsingTest)
#include "parsing_test.moc"
