#include "widgets/pull/stage_bar.h"

#include "audit/summary.h"
#include "domain/text.h"
#include "models/roles.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace steward {
namespace {

bool isPast(const Run &run, int stage)
{
    return stage < int(run.stage) || run.state == State::Ready || run.state == State::Stale;
}

bool isCurrent(const Run &run, int stage)
{
    return !run.id.isEmpty() && stage == int(run.stage) && !isPast(run, stage);
}

bool wasSkipped(const Run &run, int stage)
{
    return isPast(run, stage) && run.plans.isEmpty() &&
           (Stage(stage) == Stage::Plan || Stage(stage) == Stage::Implement);
}

QColor inkOf(const Run &run, int stage)
{
    const Colours &c = colours();
    if (!isCurrent(run, stage))
        return isPast(run, stage) && !wasSkipped(run, stage) ? c.ink(Tone::Good) : c.muted;
    if (!run.active())
        return c.ink(Tone::Bad);
    return run.state == State::Running ? c.accent : c.ink(Tone::Warning);
}

} // namespace

StageBar::StageBar()
{
    setFixedHeight(22);
    setAccessibleName(tr("Stages"));
    connect(&m_clock, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void StageBar::setRun(const Run &run)
{
    m_run = run;
    if (run.state == State::Running && !run.id.isEmpty())
        m_clock.start(1000);
    else
        m_clock.stop();
    QStringList times;
    for (int stage = 0; stage < stageCount; ++stage) {
        if (run.spent.at(stage).ms > 0)
            times << titleOf(Stage(stage)) + "  " + duration(run.spent.at(stage).ms);
    }
    setToolTip(times.isEmpty() ? QString() : plainTip(times.join('\n')));
    setAccessibleDescription(run.id.isEmpty() ? QString() : headline(run));
    update();
}

QString StageBar::labelOf(int stage) const
{
    QString symbol = isPast(m_run, stage) ? symbolOf(wasSkipped(m_run, stage) ? Tone::Warning : Tone::Good) : "○";
    if (isCurrent(m_run, stage))
        symbol = m_run.active() ? "●" : symbolOf(Tone::Bad);
    const qint64 ms =
        m_run.spent.at(stage).ms + (isCurrent(m_run, stage) && m_clock.isActive() ? now() - m_run.updatedAt : 0);
    const bool timed = ms >= 1000 && (isCurrent(m_run, stage) || width() > 1050);
    return symbol + ' ' + titleOf(Stage(stage)) + (timed ? ' ' + duration(ms) : "");
}

void StageBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const auto fontOf = [this](int stage) {
        return sized(font(), 12, isCurrent(m_run, stage) ? QFont::DemiBold : QFont::Normal);
    };
    std::array<int, stageCount> widths{};
    for (int stage = 0; stage < stageCount; ++stage)
        widths.at(stage) = QFontMetrics(fontOf(stage)).horizontalAdvance(labelOf(stage)) + 1;
    const double gap = double(width() - std::accumulate(widths.begin(), widths.end(), 0)) / (stageCount - 1);
    double left = 0;
    for (int stage = 0; stage < stageCount; ++stage) {
        painter.setFont(fontOf(stage));
        painter.setPen(inkOf(m_run, stage));
        painter.drawText(QRectF(left, 0, widths.at(stage), height()), Qt::AlignVCenter, labelOf(stage));
        left += widths.at(stage) + gap;
        if (gap > 18)
            painter.fillRect(QRect(int(left - gap) + 7, height() / 2, int(gap) - 14, 1), colours().line);
    }
}

} // namespace steward
