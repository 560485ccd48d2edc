#pragma once

#include "models/run_models.h"
#include "widgets/common/find_box.h"
#include "widgets/common/parts.h"
#include "widgets/common/row_list.h"

#include <QSortFilterProxyModel>

namespace steward {

class FindingsPane : public QWidget {
    Q_OBJECT

public:
    FindingsPane();
    void setRun(const Run &run);
    void select(const QString &findingId);
    QString current() const { return m_list->currentIndex().data(IdRole).toString(); }
    void find() { m_filter->open(); }

signals:
    void selected(const QString &findingId);

private:
    FindingsModel m_findings;
    QSortFilterProxyModel m_shown;
    QLabel *m_summary = new ElidedLabel("muted");
    FindBox *m_filter;
    RowList *m_list;
};

} // namespace steward
