#include "widgets/pull/budget_meter.h"

#include "widgets/common/parts.h"

#include <QPainter>

namespace steward {

BudgetMeter::BudgetMeter()
{
    setFixedHeight(48);
    setMaximumWidth(360);
    setAccessibleName(tr("Budget"));
}

void BudgetMeter::setRun(const Run &run)
{
    const Budget budget = run.budget();
    m_lines = tr("%1 of %n line(s) in the budget", nullptr, budget.maxAddedLines).arg(run.usage.chargedLines);
    m_files = tr("%1 of %n file(s)", nullptr, int(budget.files.size())).arg(run.usage.size.files);
    m_share = std::min(1.0, double(run.usage.chargedLines) / std::max(1, budget.maxAddedLines));
    setAccessibleDescription(m_lines + ", " + m_files);
    setVisible(!budget.files.isEmpty());
    update();
}

void BudgetMeter::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &c = colours();
    QPainter painter(this);
    paintLine(painter, {0, 0, width(), 18}, m_lines, font(), c.text);
    paintLine(painter, {0, 30, width(), 18}, m_files, sized(font(), 12), c.muted);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto &[share, colour] : {std::pair(1.0, c.line), {m_share, c.ink(Tone::Good)}}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, 22, width() * share, 5), 2.5, 2.5);
    }
}

} // namespace steward
