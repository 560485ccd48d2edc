#pragma once

#include "models/run_models.h"
#include "widgets/common/parts.h"
#include "widgets/pull/budget_meter.h"

#include <QScrollArea>

namespace steward {

// Draws which change answers which findings.
class PlanMap : public QWidget {
    Q_OBJECT

public:
    void setRun(const Run &run);

signals:
    void findingClicked(const QString &findingId);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRect changeBox(int index) const;
    QRect findingBox(qsizetype index) const;

    PlanModel m_changes;
    QStringList m_findings;
};

class PlanPane : public QScrollArea {
    Q_OBJECT

public:
    PlanPane();
    void setRun(const Run &run);
    PlanMap *map() const { return m_map; }

private:
    struct Section {
        QLabel *title = plainLabel("section");
        QLabel *words = plainLabel();

        void say(const QString &heading, const QStringList &lines) const;
    };

    Section m_cause;
    Section m_leftOut;
    Section m_turnedDown;
    Section m_takenBack;
    Section m_willNotAdd;
    PlanMap *m_map = new PlanMap;
    BudgetMeter *m_budget = new BudgetMeter;
    QLabel *m_empty = plainLabel("muted");
};

} // namespace steward
