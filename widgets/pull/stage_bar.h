#pragma once

#include "domain/run.h"

#include <QTimer>
#include <QWidget>

namespace steward {

class StageBar : public QWidget {
    Q_OBJECT

public:
    StageBar();
    void setRun(const Run &run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString labelOf(int stage) const;

    Run m_run;
    QTimer m_clock;
};

} // namespace steward
