#include "rules/entries.h"
#include "rules/records.h"
#include "rules/rulebook.h"
#include "support/suite.h"

using namespace steward;

class RuleFilesTest : public QObject {
    Q_OBJECT

    static QByteArray block(const QByteArray &lines)
    {
        return "<!-- pr-steward:rules -->\n" + lines + "<!-- /pr-steward:rules -->\n";
    }

    static QString randomText(QRandomGenerator &random)
    {
        const QStringList pieces{"date: 2020-01-01", "instruction:", "\n", "\n\n",    " ",      "\t",
                                 "<<<<<<< ours",     "日本語",       "x",  "- [id] ", "# Title"};
        QString text = "a";
        for (int i = random.bounded(12); i > 0; --i)
            text += pieces.at(random.bounded(pieces.size()));
        return text + 'z';
    }

private slots:
    void correctionsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "date: 2026-09-19\nartifact: a.md\ninstruction: Split it\n  up\nchange: none\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("CRLF and BOM") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("a title") << "# Corrections\n\nKept by the hook: don't sort.\n\n" + clean;
        QTest::newRow("other case, no final newline")
            << QByteArray(clean).replace("date:", "Date :").replace("instruction", "INSTRUCTION").trimmed();
        QTest::newRow("blank lines") << QByteArray(clean).replace("\na", "\n\na").replace("\ni", "\n \ni");
        QTest::newRow("a list") << QByteArray(
            "- **date:** 2026-09-19\n  artifact: a.md\n  instruction: Split it\n  up\n");
        QTest::newRow("wrapped by hand") << QByteArray(clean).replace("  up", "up");
        for (const char *date :
             {"2026/9/19", "2026.09.19", "2026年9月19日", "20260919", "19 Sep 2026", "September 19th, 2026",
              "19.9.2026", "9/19/2026", "19/09/2026", "2026-09-19T10:00:00+09:00"})
            QTest::newRow(date) << QByteArray(clean).replace("2026-09-19", date);
    }
    void correctionsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QStringList problems;
        const QList<Record> records = parseCorrections(bytes, "b.md", "b.md", problems).value();
        QCOMPARE(problems, QStringList());
        QCOMPARE(records.size(), 1);
        QCOMPARE(records[0].date, QDate(2026, 9, 19));
        QCOMPARE(records[0].files, QStringList{"a.md"});
        QCOMPARE(records[0].words, "Split it\nup");
    }

    void aDateThatCouldBeTwoIsNamedAndItsRecordKept()
    {
        QStringList problems;
        QCOMPARE(parseCorrections("\ndate: 3/4/2026\ninstruction: No", "b.md", "b.md", problems)->size(), 1);
        QVERIFY_HAS(problems.value(0), "line 2");
    }

    void anyValueComesBackAsItWas()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 500; ++round) {
            const QStringList values{randomText(random), randomText(random), randomText(random)};
            QString text;
            for (const QString &value : values)
                text += entryLine("date", "2026-01-01") + entryLine("instruction", value) + '\n';
            const QList<Entry> entries = parseEntries(text, {"date", "instruction"}, "f").value();
            QCOMPARE(entries.size(), values.size());
            for (qsizetype i = 0; i < values.size(); ++i) // but for spaces at the ends of lines
                QCOMPARE(QString(entries[i][1].value).remove(QRegularExpression("[ \t]+(?=\n)")),
                         QString(values[i]).remove(QRegularExpression("[ \t]+(?=\n)")));
        }
    }

    void rulesWrittenByHandAreRead()
    {
        const Rulebook book =
            parseRulebook(
                {{"REVIEW.md",
                  "\xEF\xBB\xBF" +
                      block("* [One] First,\n  wrapped.\n\n1. [A link](x) is no id.\n").replace("\n", "\r\n")},
                 {".ai/rules.md", "# Ours\n\nRule: ONE\nLast fired: 4 March 2026\nowner: someone\n"}})
                .value();
        QCOMPARE(book.rules.size(), 2);
        QCOMPARE(book.find("one")->text, "First, wrapped.");
        QCOMPARE(book.find("one")->lastFired, QDate(2026, 3, 4));
        QCOMPARE(book.rules[1].text, "[A link](x) is no id.");

        QList<Rule> rules = book.rules;
        rules[0].firedBy << "#1/R1";
        QCOMPARE(rewritten(book, rules).value(),
                 (Files{{".ai/rules.md",
                         "# Ours\n\nRule: ONE\nLast fired: 4 March 2026\nfired_by: #1/R1\nowner: someone\n"}}));
    }

    void loneCarriageReturnsEndLinesToo()
    {
        const Rulebook book = parseRulebook({{"AGENTS.md", block("- [aa] A.\n- [bb] B.\n").replace('\n', '\r')},
                                             {".ai/rules.md", "rule: aa\r\rrule: bb\r"}})
                                  .value();
        QCOMPARE(rewritten(book, book.rules.mid(1)).value(),
                 (Files{{"AGENTS.md", block("- [bb] B.\n").replace('\n', '\r')}, {".ai/rules.md", "\rrule: bb\r"}}));
    }

    void aBrokenBookNamesItsLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("conflict in the block") << "CLAUDE.md" << block("<<<<<<< ours\n");
        QTest::newRow("not closed") << "CLAUDE.md" << QByteArray("\n<!-- pr-steward:rules -->\n- a\n");
        QTest::newRow("twice") << "CLAUDE.md" << QByteArray("<!-- pr-steward:rules -->\n<!-- pr-steward:rules -->\n");
        QTest::newRow("closed first") << "CLAUDE.md" << QByteArray("\n<!-- /pr-steward:rules -->\n");
        QTest::newRow("conflict in the ledger") << ".ai/rules.md" << QByteArray("rule: a\n>>>>>>> theirs\n");
        QTest::newRow("no date") << ".ai/rules.md" << QByteArray("rule: a\nadded: soon\n");
    }
    void aBrokenBookNamesItsLine()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Result<Rulebook> book = parseRulebook({{name, bytes}});
        QVERIFY(!book);
        QVERIFY_HAS(book.error().cause, "line 2");
    }

    void anyEditsReadBackAndLeaveTheRestAlone()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 40; ++round) {
            const QByteArray top = randomText(random).toUtf8() + "\xff\r\n";
            const QByteArray bottom = randomText(random).toUtf8();
            Files files{{"AGENTS.md", top + block("") + bottom}};
            QList<Rule> rules;
            for (int edit = 0; edit < 12; ++edit) {
                const qsizetype chosen = random.bounded(rules.size() + 2);
                if (chosen >= rules.size())
                    rules.append({.id = QString("r%1").arg(edit),
                                  .text = randomText(random).simplified(),
                                  .added = QDate(2026, 1, 1),
                                  .evidence = {"a b", "c"}});
                else if (random.bounded(2) == 0)
                    rules.removeAt(chosen);
                else
                    rules[chosen].objectedBy << QString::number(edit);
                files.insert(rewritten(parseRulebook(files).value(), rules).value());
                QVERIFY(parseRulebook(files)->rules == rules);
                QVERIFY(files["AGENTS.md"].startsWith(top) && files["AGENTS.md"].endsWith(bottom));
            }
        }
    }
};

STEWARD_SUITE(RuleFilesTest)
#include "rule_files_test.moc"
