#pragma once

#include "models/run_list_model.h"

namespace steward {

Sign signOf(Verdict verdict);
Sign signOf(const Finding &finding); // its proof

class FindingsModel : public RunListModel {
    Q_OBJECT

public:
    enum Order { NumberRole = HeadingRole + 1, PriorityRole, VerdictRole, PlaceRole, SearchRole };

    using RunListModel::RunListModel;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    qsizetype countIn(const Run &run) const override { return run.findings.size(); }
};

// The changes of the plans that stand. IdRole holds the ids of the findings that each answers.
class PlanModel : public RunListModel {
    Q_OBJECT

public:
    using RunListModel::RunListModel;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    qsizetype countIn(const Run &run) const override;
};

// The choices of the open Ask, the recommended one first.
class AskModel : public RunListModel {
    Q_OBJECT

public:
    using RunListModel::RunListModel;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    qsizetype countIn(const Run &run) const override { return run.openAsk() ? run.openAsk()->choices.size() : 0; }
};

class ActivityModel : public RunListModel {
    Q_OBJECT

public:
    using RunListModel::RunListModel;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    qsizetype countIn(const Run &run) const override { return run.activity.size(); }
};

} // namespace steward
