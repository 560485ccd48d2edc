#include "rules/records.h"

#include "domain/text.h"
#include "rules/entries.h"

#include <QRegularExpression>

namespace steward {
namespace {

constexpr qsizetype maxPassage = 2000;

QStringList turnsIn(const QStringList &blocks)
{
    static const QRegularExpression voice(R"(<v(?:\.[^ >]*)? ([^>]*)>)");
    static const QRegularExpression tag("<[^>]*>");
    static const QRegularExpression speaker(R"(^[^:：]{1,40}[:：] ?)");
    QStringList turns;
    for (const QString &block : blocks) {
        const qsizetype timing = block.indexOf("-->");
        if (timing < 0 || block.startsWith("NOTE"))
            continue;
        QString cue = block.sliced(timing).section('\n', 1).replace(voice, "\\1: ").remove(tag).simplified();
        cue.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        // A sentence is often cut over several cues.
        const QString name = speaker.match(cue).captured();
        if (!turns.isEmpty() && turns.last().startsWith(name) && turns.last().size() < maxPassage / 4)
            turns.last() += ' ' + cue.sliced(name.size());
        else
            turns << cue;
    }
    return turns;
}

} // namespace

QString recordId(const QString &identity)
{
    return digest(identity).left(12);
}

Result<QList<Record>> parseCorrections(const QByteArray &bytes, const QString &source, const QString &name,
                                       QStringList &problems)
{
    enum { Date, Artifact, Instruction, Change };
    QList<Record> records;
    for (const Entry &entry :
         TRY(parseEntries(TRY(readText(bytes, name)), {"date", "artifact", "instruction", "change"}, name))) {
        const QString &words = entry[Instruction].value;
        if (words.isEmpty()) {
            const int line = std::ranges::max(entry, {}, &EntryField::line).line;
            problems << Tr::tr("In %1, the entry at line %2 has no instruction.").arg(name, QString::number(line));
        }
        if (isMereApproval(words))
            continue;
        Record record{
            .date = parseDate(entry[Date].value), .words = words, .context = entry[Change].value, .source = source};
        if (!record.date.isValid() && !entry[Date].value.isEmpty())
            problems << unreadableDate(entry[Date], name).value().text();
        if (const QString &file = entry[Artifact].value;
            !file.isEmpty() && file.compare("none", Qt::CaseInsensitive) != 0)
            record.files << file;
        record.id = recordId(source + QString::number(record.date.toJulianDay()) + words);
        records << record;
    }
    if (records.isEmpty() && bytes.toLower().contains("artifact") && !bytes.contains("\ninstruction: "))
        problems << Tr::tr("%1 has no entry that can be read. Each has lines like “instruction: WORDS”.").arg(name);
    return records;
}

Result<QList<Record>> parseNotes(const QByteArray &bytes, const QString &source, const QString &name)
{
    static const QRegularExpression paragraph(R"(\n\s*\n)");
    static const QRegularExpression item(R"(\n\s*\n|\n(?=[-*] |\d+\. ))");
    static const QRegularExpression heading(R"(^#+ (.*)\s*)", QRegularExpression::MultilineOption);
    static const QRegularExpression date(R"(\d{4}[-/.年]\d\d?[-/.月]\d\d?)");
    const QString text = TRY(readText(bytes, name)).trimmed();
    const QDate day = parseDate(date.match(source + ' ' + text.left(300)).captured());
    QList<Record> records;
    const bool spoken = text.startsWith("WEBVTT");
    const QString meeting = source.section('/', -1) + day.toString(Qt::ISODate); // the same for an edited copy
    for (QString passage :
         spoken ? turnsIn(text.split(paragraph)) : QString(text).replace(heading, "\\1: ").split(item)) {
        passage = passage.simplified();
        for (qsizetype at = 0; at < passage.size() && !isMereApproval(spoken ? passage.section(": ", -1) : passage);
             at += maxPassage) {
            const QString words = passage.mid(at, maxPassage);
            records.append({.id = recordId(meeting + words),
                            .kind = RecordKind::Note,
                            .date = day,
                            .words = words,
                            .source = source,
                            .occasion = meeting});
        }
    }
    return records;
}

} // namespace steward
