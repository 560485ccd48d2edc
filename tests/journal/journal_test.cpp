#include "audit/audit_log.h"
#include "journal/codec.h"
#include "journal/journal.h"
#include "storage/files.h"
#include "storage/settings.h"

#include "domain/readiness.h"
#include "rules/notebook.h"
#include "support/suite.h"
#include <QSqlQuery>

using namespace steward;

class JournalTest : public QObject {
    Q_OBJECT

    static void runSql(const Paths &paths, const QStringList &statements)
    {
        QDir().mkpath(paths.data);
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "fixture");
            database.setDatabaseName(paths.journal());
            database.open();
            for (const QString &statement : statements)
                QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
        }
        QSqlDatabase::removeDatabase("fixture");
    }

    static void compareFields(const Json &stored, const Json &today)
    {
        for (const Json &difference : Json::diff(stored, today))
            QVERIFY2(difference["op"] == "add", toBytes(stored));
    }

    // Fills the journal from a dump, and sees that every stored field still has a place.
    static void restore(const Paths &paths, const QString &file)
    {
        const QString dump = QString::fromUtf8(readFile(TESTS_FOLDER "/journal/" + file).value());
        runSql(paths, dump.split(";\n", Qt::SkipEmptyParts));
        for (const auto &row : QRegularExpression("VALUES\\(\\d+,\\d+,\\d+,'(\\w+)','(.*)'\\);\n").globalMatch(dump)) {
            const QByteArray data = row.captured(2).replace("''", "'").toUtf8();
            compareFields(parseJson(data), parseJson(encode(decode({row.captured(1), data}).value()).data));
        }
    }

private slots:
    // The file is what the first release wrote for the sample. It must never be changed.
    void aJournalOfFormat1OpensWhole()
    {
        const QTemporaryDir folder;
        const Paths paths{folder.path()};
        restore(paths, "format-1.sql");
        const Run run = Journal::open(paths).value()->load("1").value();
        QVERIFY(run.state == State::Ready && run.pushes == QStringList{run.heads.current});
        QVERIFY(proofOf(run.findings.first()) == Proof::Proven);
        QVERIFY_HAS(auditLog(run), "**Keep v1 for now**");
    }

    // These two files are what 0.2.0 wrote against the stand-ins. They must never be changed either.
    void aJournalOfTheSecondReleaseOpensWhole()
    {
        const QTemporaryDir folder;
        const Paths paths{folder.path()};
        restore(paths, "0.2.0/journal.sql");
        const auto journal = Journal::open(paths).value();
        const Run watched = journal->load("1").value();
        QVERIFY(watched.automatic && watched.state == State::Stale && watched.pushes.size() == 1);
        const Run later = journal->load("2").value();
        QVERIFY(later.state == State::Ready && later.label == "pr-steward" && later.life.runs == 2);
        QVERIFY(whyNotReady(later).isEmpty());
        QCOMPARE(later.findings[0].fixedIn, watched.pushes[0]);
        for (const char *words : {"Fine for now", "Failing on a11b6ad: ci.", "and was waived", "Posted the summary."})
            QVERIFY_HAS(auditLog(later), words);
        QCOMPARE(journal->load("3")->openAsk()->question, "Is this change wanted?");
    }

    void aNotebookOfTheSecondReleaseOpensWhole()
    {
        const QTemporaryDir folder;
        const RulesPlace place{{folder.path()}};
        const QString file = place.folder() + "/notebook.json";
        const QByteArray stored = readFile(TESTS_FOLDER "/journal/0.2.0/notebook.json").value();
        QVERIFY(writeFile(file, stored));
        const Notebook notebook = loadNotebook(place).value();
        QCOMPARE(notebook.proposals[0].tried, notebook.proposals[0].version());
        QCOMPARE(notebook.declines[0].proposal, "quote-variables");
        QVERIFY(saveNotebook(place, notebook));
        compareFields(parseJson(stored), parseJson(readFile(file).value()));
    }

    void aNewerJournalIsRefusedAndLeftAlone()
    {
        const QTemporaryDir folder;
        const Paths paths{folder.path()};
        runSql(paths, {"PRAGMA user_version = 99"});
        const QByteArray before = readFile(paths.journal()).value();
        QVERIFY_HAS(Journal::open(paths).error().text(), "newer release");
        QCOMPARE(readFile(paths.journal()).value(), before);
    }

    void settingsKeepWhatTheyDoNotKnowAndAreNotOverwrittenWhenBroken()
    {
        const QTemporaryDir folder;
        const Paths paths{.config = folder.path()};
        QVERIFY(writeFile(paths.settings(), "\xEF\xBB\xBF{\"later\": 1,\r\n\"agent\": \"codex\"}\r\n"));
        QVERIFY(addRepository(paths, {{"https://ghe.example.test", "a/b"}}));
        QCOMPARE(loadSettings(paths)->hosts << loadSettings(paths)->agent, (QStringList{"ghe.example.test", "codex"}));
        QCOMPARE(parseJson(readFile(paths.settings()).value())["later"], 1);
        QVERIFY(writeFile(paths.settings(), "{oops"));
        QVERIFY_HAS(addRepository(paths, {{{}, "/x"}}).error().text(), "See line 1.");
        QCOMPARE(readFile(paths.settings()).value(), "{oops");
    }
};

STEWARD_SUITE(JournalTest)
#include "journal_test.moc"
