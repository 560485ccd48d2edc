#include "rules/entries.h"

#include "domain/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace steward {
namespace {

// The key's position and its value, or -1.
std::pair<qsizetype, QStringView> fieldIn(QStringView line, const QStringList &keys)
{
    const auto *colon = std::ranges::find_if(line, [](QChar c) { return c == ':' || c == u'：'; });
    if (colon == line.end())
        return {-1, {}};
    const QStringView key = QStringView(line.begin(), colon).trimmed();
    qsizetype index = keys.indexOf(key);
    if (index < 0 && key.size() < 24)
        index = keys.indexOf(key.toString().remove('*').replace('-', ' ').trimmed().toLower().replace(' ', '_'));
    if (key.contains(u"**") && QStringView(colon + 1, line.end()).startsWith(u"**"))
        colon += 2; // as in **date:**
    return {index, QStringView(colon + 1, line.end()).trimmed()};
}

} // namespace

Result<QString> readText(const QByteArray &bytes, const QString &name)
{
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || bytes.contains('\0'))
        return fail(Tr::tr("%1 is not saved as UTF-8 text.").arg(name), Tr::tr("Save or export it that way."));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString readableLines(const QByteArray &bytes)
{
    QStringList lines;
    for (const QByteArray &line : QByteArray(bytes).replace("\r\n", "\n").split('\n')) {
        if (const Result<QString> text = readText(line, {}))
            lines << *text;
    }
    return lines.join('\n');
}

Result<> refuseConflictMarker(QStringView line, int number, const QString &name)
{
    if (line.startsWith(u"<<<<<<<") || line.startsWith(u">>>>>>>"))
        return fail(Tr::tr("%1 has a conflict marker in line %2.").arg(name, QString::number(number)),
                    Tr::tr("Resolve the conflict, and commit."));
    return {};
}

Result<QList<Entry>> parseEntries(const QString &text, const QStringList &keys, const QString &name)
{
    QList<Entry> entries;
    EntryField *last = nullptr;
    bool inList = false; // where a person has made each entry an item, and indented its keys
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        TRY(refuseConflictMarker(line, ++number, name));
        if (line.trimmed().isEmpty())
            continue;
        const bool indented = line.front() == ' ' || line.front() == '\t';
        const auto [key, value] =
            indented && last && !inList ? std::pair(qsizetype(-1), QStringView()) : fieldIn(line, keys);
        if (!indented)
            inList = line.startsWith(u"- ") || line.startsWith(u"* ");
        if (key >= 0) {
            if (entries.isEmpty() || entries.last()[key].line != 0 ||
                (key == 0 && (!last || last->lastLine < number - 1)))
                entries.append(Entry(keys.size()));
            last = &(entries.last()[key] = {value.toString(), number, number});
        } else if (indented && last) {
            last->value += QString(number - std::exchange(last->lastLine, number), '\n');
            last->value += line.sliced(line.startsWith(u"  ") ? 2 : 1);
        } else if (last && last->lastLine == number - 1 &&
                   keys.at(last - entries.last().constData()) == "instruction") {
            last->value += '\n' + line.toString(); // wrapped by hand
            last->lastLine = number;
        } else {
            last = nullptr;
        }
    }
    return entries;
}

QString entryLine(const QString &key, const QString &value)
{
    QString line = key + ": ";
    for (const QChar c : QString(value).replace("\r\n", "\n").trimmed()) {
        const bool breaks = QStringView(u"\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029").contains(c);
        line += breaks ? QString("\n  ") : QString(c.isNull() ? QChar(QChar::ReplacementCharacter) : c);
    }
    return line + '\n';
}

QDate parseDate(const QString &text)
{
    if (const QDate iso = QDate::fromString(text.left(10), Qt::ISODate); iso.isValid())
        return iso;
    static const QRegularExpression yearFirst(R"(^(\d{4})\s*[-/.年]?\s*(\d\d?)\s*[-/.月]?\s*(\d\d?)(?!\d))");
    static const QRegularExpression yearLast(R"(^(\d\d?)([-/.])(\d\d?)[-/.](\d{4}))");
    static const QRegularExpression month(
        R"((?:(\d\d?)(?:st|nd|rd|th)?[ .-]*)?\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ .,-]*(?:(\d\d?)(?:st|nd|rd|th)?[ ,]+)?(\d{4}))");
    const QString plain = text.normalized(QString::NormalizationForm_KC).toLower();
    if (const auto match = yearFirst.match(plain); match.hasMatch())
        return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    if (const auto match = month.match(plain); match.hasMatch())
        return {match.captured(4).toInt(),
                int(QString("janfebmaraprmayjunjulaugsepoctnovdec").indexOf(match.captured(2)) / 3 + 1),
                (match.captured(1) + match.captured(3)).toInt()};
    const auto match = yearLast.match(plain);
    const QDate dayFirst(match.captured(4).toInt(), match.captured(3).toInt(), match.captured(1).toInt());
    const QDate monthFirst(match.captured(4).toInt(), match.captured(1).toInt(), match.captured(3).toInt());
    if (match.captured(2) == "." || !monthFirst.isValid() || dayFirst == monthFirst)
        return dayFirst;
    return dayFirst.isValid() ? QDate() : monthFirst;
}

Halted unreadableDate(const EntryField &field, const QString &name)
{
    return fail(Tr::tr("%1 has “%2” in line %3, which is not a date, or could be two.")
                    .arg(name, firstPart(field.value, 40), QString::number(field.line)),
                Tr::tr("Write it like 2027-01-31."));
}

} // namespace steward
