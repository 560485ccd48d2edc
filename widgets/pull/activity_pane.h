#pragma once

#include "models/run_models.h"
#include "widgets/common/parts.h"
#include "widgets/common/row_list.h"

namespace steward {

class ActivityPane : public QWidget {
    Q_OBJECT

public:
    ActivityPane();
    void setRun(const Run &run);

private:
    ActivityModel m_activity;
    QLabel *m_summary = new ElidedLabel("muted");
    RowList *m_list;
};

} // namespace steward
