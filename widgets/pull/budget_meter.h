#pragma once

#include "domain/run.h"

#include <QWidget>

namespace steward {

// What the fix used of what the plan allowed.
class BudgetMeter : public QWidget {
    Q_OBJECT

public:
    BudgetMeter();
    void setRun(const Run &run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_lines;
    QString m_files;
    double m_share = 0;
};

} // namespace steward
