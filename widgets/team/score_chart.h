#pragma once

#include "audit/scorecard.h"

#include <QWidget>

namespace steward {

// One bar for each bot, split by what became of its points. The figures stand under each bar in words.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    void present(const QList<Score> &scores);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Score> m_scores;
};

} // namespace steward
