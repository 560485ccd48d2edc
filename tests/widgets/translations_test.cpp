#include "audit/audit_log.h"
#include "language.h"
#include "process/process.h"
#include "storage/files.h"
#include "support/suite.h"

using namespace steward;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString &text)
    {
        QStringList found;
        for (const auto &match : QRegularExpression("%[1-9n]").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private slots:
    void noTextIsMissing_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("steward_ja.ts") << QStringList();
        QTest::newRow("steward_en.ts") << QStringList{"-pluralonly"};
    }
    void noTextIsMissing()
    {
        QFETCH(QStringList, options);
        const QTemporaryDir folder;
        const QString copy = folder.filePath("copy.ts");
        QDir::setCurrent(TESTS_FOLDER "/..");
        QVERIFY(QFile::copy(QString("translations/") + QTest::currentDataTag(), copy));
        QVERIFY(execute({LUPDATE,
                         options + QString("-I . -I backend -no-obsolete backend models widgets app -ts").split(' ')
                             << copy})
                    ->ok());
        const QRegularExpression message(
            "<source>([^<]*)</source>\\s*<translation([^>]*)>\\s*(?:<numerusform>)?([^<]*)");
        int count = 0;
        for (const auto &match : message.globalMatch(QString::fromUtf8(readFile(copy).value()))) {
            QVERIFY2(match.captured(2).isEmpty() && !match.captured(3).isEmpty(), qPrintable(match.captured(1)));
            QCOMPARE(placeholdersIn(match.captured(3)), placeholdersIn(match.captured(1)));
            ++count;
        }
        QVERIFY(count > 10);
    }

    void anAuditLogCanBeJapanese()
    {
        installLanguage("ja");
        const QString log = auditLog({.id = "1", .target = {"https://github.com", "a/b", 1}, .state = State::Ready});
        QVERIFY2(!log.contains(QRegularExpression("[a-z]{4}")), qPrintable(log));
    }
};

STEWARD_SUITE(TranslationsTest)
#include "translations_test.moc"
