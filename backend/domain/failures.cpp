#include "domain/failures.h"

#include "domain/text.h"

#include <QRegularExpression>

namespace steward {

QString signatureOfFailures(const QString &output, int exitCode)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression colours(R"(\x1b\[[\d;]*[A-Za-z])");
    static const QRegularExpression trouble(R"(fail|error|not ok|panic|wrong|✖|✗|×)", anyCase);
    static const QRegularExpression success(
        R"(^(ok|pass(ed)?|--- PASS:|=== RUN|# Subtest:|Start \d+:|[✓✔])( |$)|( \.\.\. ?ok| passed( \[ ?\d+%\]| [\d.]+ sec)?)$|)"
        R"(^(---|\.\.\.|duration_ms: .*|type: '\w+')$)",
        anyCase);
    static const QRegularExpression noise(
        R"(\d+(\.\d+)? ?([mnuµ]?s|sec|seconds?)\b|duration_ms [\d.]+|\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\d\d:\d\d:\d\d\S*|)" // times
        R"(0x[0-9a-f]+|\b[0-9a-f]{40}\b|/tmp/[\w.-]+|\(node:\d+\)|seed[ =:]+\d+|)" // what is new each time
        R"(/work/\d+/\w+|(?<=[a-z]):\d+(:\d+)?|\bline \d+|\[ ?\d+%\]|\.{2,}|(?<=^not ok) \d+|^1\.\.\d+$|)" // places
        R"(\b\d+ (passed|passing|total|items?)\b|(\bran|\brunning|\bout of|[#ℹ] (tests|suites|pass)) \d+( tests?)?)", // all but failures
        anyCase);
    static const QRegularExpression word(R"(\p{L}+)");
    QStringList lines;
    for (const QString &raw : QString(output).remove(colours).split('\n')) {
        QString line = raw.simplified();
        if (line.contains(trouble) || !line.contains(success))
            lines << line.remove(noise).simplified();
    }
    lines.removeAll(QString());
    lines.sort(); // tests run in parallel
    const QString said = lines.join('\n');
    int words = 0;
    for (auto matches = word.globalMatch(said); matches.hasNext() && words < 4; matches.next())
        ++words;
    return words < 4 ? QString() : digest(QString::number(exitCode) + said);
}

} // namespace steward
