#include "rules/notebook.h"

#include "journal/stored.h"
#include "storage/files.h"

#include <QFile>

template <> struct nlohmann::adl_serializer<QDate> {
    static void to_json(json &out, QDate date) { out = date.toString(Qt::ISODate); }
    static void from_json(const json &in, QDate &date) { date = QDate::fromString(in.get<QString>(), Qt::ISODate); }
};

namespace steward {

// Stored on people's disks: add to these names, never rename them.
STORED(Hit, change, path, line, text, objected)
STORED(Proposal, id, operation, kind, text, replaces, support, against, path, content, offending, corrected, tried,
       fault, changesTried, hits)
STORED(Bearing, rule, name, date, objects)
STORED(Decline, proposal, operation, text, evidence, others)
STORED(Notebook, proposals, bearings, declines)

Result<Notebook> loadNotebook(const RulesPlace &place)
{
    const QString file = place.folder() + "/notebook.json";
    if (!QFile::exists(file))
        return Notebook();
    const QByteArray bytes = TRY(readFile(file));
    try {
        return Json::parse(bytes.begin(), bytes.end()).get<Notebook>();
    } catch (const Json::exception &error) {
        return fail(Tr::tr("%1 can't be read: %2.").arg(file, error.what()),
                    Tr::tr("Update PR Steward, or move the file away and extract again."));
    }
}

Result<> saveNotebook(const RulesPlace &place, const Notebook &notebook)
{
    Json json = notebook;
    maskSecretsIn(json);
    return writeFile(place.folder() + "/notebook.json", toBytes(json));
}

Result<QList<Record>> unreadRecords(const Desk &desk)
{
    const QString file = desk.folder() + "/read";
    const QString ids = QFile::exists(file) ? QString::fromUtf8(TRY(readFile(file))) : QString();
    const QList<QStringView> lines = QStringView(ids).split('\n');
    const QSet<QStringView> read(lines.begin(), lines.end());
    QList<Record> unread;
    std::ranges::copy_if(desk.records, std::back_inserter(unread),
                         [&](const Record &record) { return !read.contains(record.id); });
    std::ranges::stable_sort(unread, {}, &Record::date);
    return unread;
}

Result<> markRead(const RulesPlace &place, const QList<Record> &records)
{
    QByteArray lines;
    for (const Record &record : records)
        lines += '\n' + record.id.toLatin1();
    QFile file(place.folder() + "/read");
    return file.open(QIODevice::Append) && file.write(lines) == lines.size() && file.flush() ? Result<>()
                                                                                             : unwritable(file);
}

Result<> markAllUnread(const RulesPlace &place)
{
    return writeFile(place.folder() + "/read", {});
}

} // namespace steward
