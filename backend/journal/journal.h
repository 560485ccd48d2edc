#pragma once

#include "domain/events.h"
#include "storage/paths.h"

#include <QMap>
#include <QSqlDatabase>
#include <memory>

class QSqlQuery;

namespace steward {

// Append-only events in SQLite, shared between processes. One Journal serves one thread.
class Journal {
public:
    // How much of a run is read.
    enum class Part { Whole, State, Judgement };

    static Result<std::unique_ptr<Journal>> open(const Paths &paths);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    Result<Run> start(const event::Started &started);
    // Stores all of the events or none, then folds them into `run`.
    Result<> append(Run &run, const Events &events);

    Result<Run> load(const QString &id, Part part = Part::Whole);
    // Newest first. With a key, only that target's.
    Result<QStringList> runIds(const QString &targetKey = {});
    // Their ids by the target's key.
    Result<QMap<QString, QString>> newestRuns(const Target &repository);
    // The newest that is not a dry run, and that `wanted` holds for.
    Result<std::optional<Run>> lastRun(const QString &targetKey, Part part = Part::Whole,
                                       const std::function<bool(const Run &)> &wanted = {});
    // Each target's newest run, and its newest that is not a dry run. Newest first.
    Result<QStringList> runsOfInterest();
    Result<QStringList> runsThatAsked();
    // Of all runs, and of what was added here.
    Result<double> costSince(qint64 time);
    Result<> addCost(const Target &repository, double cost);
    Result<double> unattendedStartsSince(qint64 time);

    // For following what any process writes. Positions only grow.
    Result<qint64> position();
    Result<QStringList> changedBetween(qint64 after, qint64 upTo);
    Result<> replay(Run &run, qint64 after, qint64 upTo, Part part = Part::Whole);

    // Answers that hold for a whole repository. Empty when there is none.
    Result<QString> recall(const Target &target, const QString &key);
    Result<> remember(const Target &target, const QString &key, const QString &value);

    // No other writer comes between the reads and writes of `work`, and all of them count or none.
    Result<> transact(const std::function<Result<>()> &work);

private:
    explicit Journal(const QString &file);
    Result<> createTables();
    Result<QSqlQuery> exec(const QString &sql, const QVariantList &values = {});
    Result<QStringList> column(const QString &sql, const QVariantList &values = {});

    Result<double> sumSince(qint64 time, const QString &type, const QString &term);
    Result<> insert(const QString &run, const Events &events, qint64 at, Events &stored);

    QSqlDatabase m_database;
    bool m_transacting = false;
};

} // namespace steward
