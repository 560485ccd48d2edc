#pragma once

#include "domain/run.h"
#include "models/roles.h"

#include <QAbstractListModel>

namespace steward {

// Mirrors one list of a run. Within a run it mostly grows, so views keep their selection and place.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : m_count; }
    const Run &run() const { return m_run; }
    void setRun(const Run &run);

protected:
    virtual qsizetype countIn(const Run &run) const = 0;

private:
    Run m_run;
    int m_count = 0;
};

} // namespace steward
