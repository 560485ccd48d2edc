#include "agent/answers.h"
#include "agent/claude_code.h"
#include "agent/codex.h"
#include "support/suite.h"

using namespace steward;

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void linesOfAnyShapeAreSurvived()
    {
        QRandomGenerator random(1);
        const QByteArray result = toBytes(
            {{"type", "result"}, {"session_id", "s"}, {"total_cost_usd", 0.5}, {"structured_output", {{"a", 1}}}});
        for (int round = 0; round < 3000; ++round) {
            QByteArray line = result;
            line[random.bounded(line.size())] = char(random.bounded(256));
            ClaudeStream claude;
            for (const QByteArray &next :
                 QByteArrayList{line, line.left(random.bounded(line.size())), "[]", QByteArray(200, '['), result})
                claude.read(next);
            QVERIFY(claude.finished && claude.reply.cost == 0.5 && claude.reply.answer["a"] == 1);
            CodexStream codex;
            codex.read(line);
            QVERIFY(!codex.finished);
        }
    }

    void anApiErrorIsNoSuccessThoughClaudeCallsItOne()
    {
        ClaudeStream stream;
        stream.read(
            toBytes({{"type", "result"}, {"subtype", "success"}, {"is_error", true}, {"result", "Overloaded"}}));
        QVERIFY_HAS(stream.error, "Overloaded");
    }

    void codexsResetTimeIsReadFromItsProse()
    {
        const auto at = [](int day, int hour, int minute) {
            return QDateTime(QDate(2030, 1, day), QTime(hour, minute)).toMSecsSinceEpoch();
        };
        QCOMPARE(resetTimeIn("Try again at 6:43 PM.", at(5, 12, 0)), at(5, 18, 44));
        QCOMPARE(resetTimeIn("or try again at Jan 7th, 2030 1:05 AM.", at(5, 12, 0)), at(7, 1, 6));
        QCOMPARE(resetTimeIn("Try again later.", at(5, 12, 0)), at(5, 12, 15));
    }

    void anAskNeedsTwoToFourChoicesAndOneRecommendation()
    {
        const auto faults = [](std::initializer_list<bool> recommended) {
            Json ask{{"question", "?"}, {"context", ""}};
            for (const bool flag : recommended)
                ask["choices"].push_back(
                    {{"label", "a"}, {"consequence", "b"}, {"recommended", flag}, {"effect", "continue"}});
            return schemaErrors({{"ask", ask}}, answerSchema("plan")).size();
        };
        QCOMPARE(faults({true, false}), 0);
        QCOMPARE(faults({true}) + faults({true, true}) + faults({false, false}) +
                     faults({true, false, false, false, false}),
                 4);
    }
};

STEWARD_SUITE(StreamsTest)
#include "streams_test.moc"
