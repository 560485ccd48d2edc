#include "audit/audit_log.h"
#include "journal/codec.h"
#include "journal/journal.h"
#include "storage/files.h"
#include "storage/settings.h"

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

private slots:
    // The file is what the first release wrote for the sample. It must never be changed.
    void aJournalOfFormat1OpensWhole()
    {
        const QTemporaryDir folder;
        const Paths paths{folder.path()};
        const QString dump = QString::fromUtf8(readFile(TESTS_FOLDER "/journal/format-1.sql").value());
        runSql(paths, dump.split(";\n", Qt::SkipEmptyParts));
        const Run run = Journal::open(paths).value()->load("1").value();
        QVERIFY(run.state == State::Ready && run.pushes == QStringList{run.heads.current});
        QVERIFY(proofOf(run.findings.first()) == Proof::Proven);
        QVERIFY_HAS(auditLog(run), "**Keep v1 for now**");
        // Every stored field still has a place.
        for (const auto &row : QRegularExpression("VALUES\\(\\d+,\\d+,\\d+,'(\\w+)','(.*)'\\);\n").globalMatch(dump)) {
            const QByteArray data = row.captured(2).replace("''", "'").toUtf8();
            Json today = parseJson(encode(decode({row.captured(1), data}).value()).data);
            for (const Json &difference : Json::diff(parseJson(data), today))
                QVERIFY2(difference["op"] == "add", data);
        }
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
