#include "journal/journal.h"

#include "journal/codec.h"
#include "storage/files.h"

#include <QScopedValueRollback>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace steward {
namespace {

constexpr int formatVersion = 1;

Halted failure(const QSqlDatabase &database, const QSqlError &error)
{
    return fail(Tr::tr("The journal %1 can't be used: %2.").arg(database.databaseName(), error.databaseText()),
                Tr::tr("Free some disk space or check the file, then run again."));
}

} // namespace

Journal::Journal(const QString &file)
{
    // If two threads are the first to get here at once, Qt 6.4 registers its clean-up twice and never exits.
    [[maybe_unused]] static const bool driversLoaded = QSqlDatabase::isDriverAvailable("QSQLITE");
    m_database = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    m_database.setDatabaseName(file);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

Journal::~Journal()
{
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Journal>> Journal::open(const Paths &paths)
{
    TRY(makePrivateFolder(paths.data));
    std::unique_ptr<Journal> journal(new Journal(paths.journal()));
    if (!journal->m_database.open())
        return failure(journal->m_database, journal->m_database.lastError());
    const int version = TRY(journal->column("PRAGMA user_version")).value(0).toInt();
    if (version > formatVersion)
        return fail(Tr::tr("The journal %1 was written by a newer release.").arg(paths.journal()),
                    Tr::tr("Update PR Steward."));
    if (version == 0)
        TRY(journal->createTables());
    return journal;
}

Result<> Journal::createTables()
{
    // Switching to WAL doesn't wait for a busy database, so first starts take turns.
    const auto turn = takeTurnAt(m_database.databaseName());
    TRY(exec("PRAGMA journal_mode = WAL"));
    return transact([this]() -> Result<> {
        for (const char *sql : {"CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, target TEXT NOT NULL)",
                                "CREATE INDEX IF NOT EXISTS runs_by_target ON runs (target)",
                                "CREATE TABLE IF NOT EXISTS events (position INTEGER PRIMARY KEY, run INTEGER NOT NULL,"
                                " at INTEGER NOT NULL, type TEXT NOT NULL, data TEXT NOT NULL)",
                                "CREATE INDEX IF NOT EXISTS events_by_run ON events (run)",
                                "CREATE TABLE IF NOT EXISTS memory (repository TEXT, key TEXT, value TEXT NOT NULL,"
                                " PRIMARY KEY (repository, key))"})
            TRY(exec(sql));
        TRY(exec(QString("PRAGMA user_version = %1").arg(formatVersion)));
        return {};
    });
}

Result<QSqlQuery> Journal::exec(const QString &sql, const QVariantList &values)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return failure(m_database, query.lastError());
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!query.exec())
        return failure(m_database, query.lastError());
    return query;
}

Result<QStringList> Journal::column(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = TRY(exec(sql, values));
    QStringList cells;
    while (query.next())
        cells << query.value(0).toString();
    return cells;
}

Result<> Journal::transact(const std::function<Result<>()> &work)
{
    if (m_transacting)
        return work();
    const QScopedValueRollback inside(m_transacting, true);
    TRY(exec("BEGIN IMMEDIATE"));
    Result<> done = work().and_then([this] { return exec("COMMIT").map([](const QSqlQuery &) {}); });
    if (!done)
        m_database.rollback();
    return done;
}

// `stored` gets the events as a later reader will see them, with secrets masked.
Result<> Journal::insert(const QString &run, const Events &events, qint64 at, Events &stored)
{
    for (const Event &event : events) {
        const StoredEvent row = encode(event);
        TRY(exec("INSERT INTO events (run, at, type, data) VALUES (?, ?, ?, ?)",
                 {run, at, row.type, QString::fromUtf8(row.data)}));
        stored.push_back(TRY(decode(row)));
    }
    return {};
}

Result<Run> Journal::start(const event::Started &started)
{
    QString id;
    TRY(transact([&]() -> Result<> {
        id = TRY(exec("INSERT INTO runs (target) VALUES (?)", {started.target.key()})).lastInsertId().toString();
        Events stored;
        return insert(id, {started}, now(), stored);
    }));
    return load(id);
}

Result<> Journal::append(Run &run, const Events &events)
{
    const qint64 at = now();
    Events stored;
    TRY(transact([&] { return insert(run.id, events, at, stored); }));
    for (const Event &event : stored)
        fold(run, event, at);
    return {};
}

Result<Run> Journal::load(const QString &id, Part part)
{
    Run run;
    run.id = QString::number(id.toLongLong());
    TRY(replay(run, 0, std::numeric_limits<qint64>::max(), part));
    if (run.startedAt == 0)
        return misuse(Tr::tr("There is no run “%1”.").arg(id), Tr::tr("“steward list” shows the runs."));
    return run;
}

Result<> Journal::replay(Run &run, qint64 after, qint64 upTo, Part part)
{
    const QStringList only{{},
                           " AND type IN ('Started', 'Scheduled', 'Admitted', 'StageEntered', 'StateChanged', "
                           "'PullRead', 'Prepared', 'Pushed', 'LabelChanged')",
                           " AND type IN ('Started', 'CandidatesAdded', 'FindingRecorded', 'FindingOutdated')"};
    QSqlQuery query = TRY(exec("SELECT type, data, at FROM events WHERE run = ? AND position > ? AND position <= ?" +
                                   only.at(int(part)) + " ORDER BY position",
                               {run.id, after, upTo}));
    while (query.next())
        fold(run, TRY(decode({query.value(0).toString(), query.value(1).toByteArray()})), query.value(2).toLongLong());
    if (query.lastError().isValid())
        return failure(m_database, query.lastError());
    return {};
}

Result<QStringList> Journal::runIds(const QString &targetKey)
{
    if (targetKey.isEmpty())
        return column("SELECT id FROM runs ORDER BY id DESC");
    return column("SELECT id FROM runs WHERE target = ? ORDER BY id DESC", {targetKey});
}

Result<QMap<QString, QString>> Journal::newestRuns(const Target &repository)
{
    const QString prefix = repository.keyPrefix();
    QSqlQuery query = TRY(exec("SELECT target, max(id) FROM runs WHERE target >= ? AND target < ? GROUP BY target",
                               {prefix, prefix + QString::fromUcs4(U"\U0010FFFF")}));
    QMap<QString, QString> ids;
    while (query.next())
        ids.insert(query.value(0).toString(), query.value(1).toString());
    return ids;
}

Result<std::optional<Run>> Journal::lastRun(const QString &targetKey, Part part,
                                            const std::function<bool(const Run &)> &wanted)
{
    for (const QString &id : TRY(runIds(targetKey))) {
        if (Run run = TRY(load(id, part)); !run.dryRun && (!wanted || wanted(run)))
            return run;
    }
    return std::nullopt;
}

Result<QStringList> Journal::runsOfInterest()
{
    return column("SELECT max(id) FROM runs GROUP BY target UNION SELECT max(id) FROM runs WHERE NOT"
                  " (SELECT json_extract(data, '$.dryRun') FROM events WHERE run = id ORDER BY position LIMIT 1) GROUP "
                  "BY target ORDER BY 1 DESC");
}

Result<QStringList> Journal::runsThatAsked()
{
    return column("SELECT run FROM events NOT INDEXED WHERE type IN ('AskOpened', 'AskAnswered') GROUP BY run"
                  " HAVING total(type = 'AskOpened') > total(type = 'AskAnswered') ORDER BY run DESC");
}

Result<double> Journal::sumSince(qint64 time, const QString &type, const QString &term)
{
    // Positions grow with time, so the search ends at the first older event.
    return TRY(column("SELECT total(" + term +
                          ") FROM events WHERE type = ? AND position >"
                          " ifnull((SELECT position FROM events WHERE at < ? ORDER BY position DESC LIMIT 1), 0)",
                      {type, time}))
        .value(0)
        .toDouble();
}

Result<double> Journal::costSince(qint64 time)
{
    const QString others =
        "SELECT total(value) FROM memory WHERE key LIKE 'spent/%' AND CAST(substr(key, 7) AS INTEGER) >= ?";
    return TRY(sumSince(time, "TurnTaken", "json_extract(data, '$.turn.cost')")) +
           TRY(column(others, {time})).value(0).toDouble();
}

Result<> Journal::addCost(const Target &repository, double cost)
{
    return remember(repository, "spent/" + QString::number(now()), QString::number(cost, 'f', 6));
}

Result<double> Journal::unattendedStartsSince(qint64 time)
{
    return sumSince(time, "Admitted", "NOT json_extract(data, '$.byPerson')");
}

Result<qint64> Journal::position()
{
    return TRY(column("SELECT max(position) FROM events")).value(0).toLongLong();
}

Result<QStringList> Journal::changedBetween(qint64 after, qint64 upTo)
{
    return column("SELECT DISTINCT run FROM events NOT INDEXED WHERE position > ? AND position <= ?", {after, upTo});
}

Result<QString> Journal::recall(const Target &target, const QString &key)
{
    return TRY(column("SELECT value FROM memory WHERE repository = ? AND key = ?", {target.repositoryKey(), key}))
        .value(0);
}

Result<> Journal::remember(const Target &target, const QString &key, const QString &value)
{
    TRY(exec("INSERT OR REPLACE INTO memory VALUES (?, ?, ?)", {target.repositoryKey(), key, value}));
    return {};
}

} // namespace steward
