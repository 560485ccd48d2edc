#include "models/run_models.h"

#include "audit/summary.h"
#include "domain/text.h"

#include <QDateTime>

namespace steward {
namespace {

QList<Change> liveChanges(const Run &run)
{
    QList<Change> changes;
    for (const Plan &plan : run.plans) {
        if (plan.live())
            changes += plan.changes;
    }
    return changes;
}

QString oneLine(const QString &text)
{
    return revealed(text).simplified();
}

} // namespace

Sign signOf(Verdict verdict)
{
    return {verdict == Verdict::Accepted ? Tone::Warning : Tone::Plain, titleOf(verdict)};
}

Sign signOf(const Finding &finding)
{
    const Proof proof = proofOf(finding);
    const Tone seen = proof == Proof::Quoted ? Tone::Plain : Tone::Good;
    return {proof == Proof::Unverified ? Tone::Bad : seen, titleOf(proof)};
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    const Finding &finding = run().findings.at(index.row());
    const auto detail = [&] {
        QStringList parts{placeOf(run(), finding), sourcesOf(run(), finding)};
        parts.removeAll(QString());
        return oneLine(parts.join(" · "));
    };
    switch (role) {
    case Qt::DisplayRole:
        return oneLine(finding.title);
    case DetailRole:
        return detail();
    case IdRole:
        return finding.id;
    case LeadingRole:
        return QVariant::fromValue(
            QList<Sign>{{Tone::Plain, finding.id},
                        {finding.priority == Priority::P0 ? Tone::Bad : Tone::Plain, nameOf(finding.priority)}});
    case TrailingRole:
        return QVariant::fromValue(QList<Sign>{signOf(finding.verdict), signOf(finding)});
    case NumberRole:
        return index.row();
    case PriorityRole:
        return int(finding.priority);
    case VerdictRole:
        return int(finding.verdict);
    case PlaceRole:
        return placeOf(run(), finding);
    case SearchRole:
    case Qt::AccessibleTextRole:
        return QStringList{finding.id,         nameOf(finding.priority), oneLine(finding.title),
                           verdictOf(finding), signOf(finding).text,     detail()}
            .join(", ");
    default:
        return {};
    }
}

qsizetype PlanModel::countIn(const Run &run) const
{
    return liveChanges(run).size();
}

QVariant PlanModel::data(const QModelIndex &index, int role) const
{
    const Change change = liveChanges(run()).at(index.row());
    if (role == LeadingRole)
        return QVariant::fromValue(
            QList<Sign>{{change.kind == ChangeKind::Add ? Tone::Warning : Tone::Good, titleOf(change.kind)}});
    if (role == IdRole)
        return change.findings;
    return role == Qt::DisplayRole ? oneLine(change.summary) : QVariant();
}

QVariant AskModel::data(const QModelIndex &index, int role) const
{
    const Choice &choice = run().openAsk()->choices.at(index.row());
    if (role == DetailRole)
        return oneLine(choice.consequence);
    return role == Qt::DisplayRole ? oneLine(titleOf(choice)) : QVariant();
}

QVariant ActivityModel::data(const QModelIndex &index, int role) const
{
    const Activity &activity = run().activity.at(index.row());
    if (role == LeadingRole)
        return QVariant::fromValue(
            QList<Sign>{{Tone::Plain, QDateTime::fromMSecsSinceEpoch(activity.at).toString("HH:mm:ss")}});
    if (role == TrailingRole)
        return QVariant::fromValue(QList<Sign>{{Tone::Plain, titleOf(activity.stage)}});
    if (role == Qt::ToolTipRole)
        return plainTip(revealed(activity.text));
    return role == Qt::DisplayRole ? oneLine(activity.text) : QVariant();
}

} // namespace steward
