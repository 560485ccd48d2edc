#include "widgets/pull/plan_pane.h"

#include "domain/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace steward {
namespace {

constexpr int changePitch = 68;
constexpr int findingPitch = 40;

} // namespace

void PlanMap::setRun(const Run &run)
{
    m_changes.setRun(run);
    m_findings.clear();
    QStringList spoken;
    for (int i = 0; i < m_changes.rowCount(); ++i) {
        const QStringList answered = m_changes.index(i).data(IdRole).toStringList();
        m_findings += answered;
        spoken << m_changes.index(i).data().toString() + " (" + answered.join(", ") + ')';
    }
    m_findings.removeDuplicates();
    setAccessibleName(spoken.join('\n'));
    setToolTip(plainTip(accessibleName()));
    setFixedHeight(std::max(m_changes.rowCount() * changePitch, int(m_findings.size()) * findingPitch));
    update();
}

QRect PlanMap::changeBox(int index) const
{
    return {0, (height() - m_changes.rowCount() * changePitch) / 2 + index * changePitch + 4, width() * 42 / 100,
            changePitch - 8};
}

QRect PlanMap::findingBox(qsizetype index) const
{
    return {width() / 2, int((height() - m_findings.size() * findingPitch) / 2 + index * findingPitch) + 4, width() / 2,
            findingPitch - 8};
}

void PlanMap::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &c = colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < m_changes.rowCount(); ++i) {
        const QModelIndex change = m_changes.index(i);
        const QRectF box = changeBox(i);
        for (const QString &id : change.data(IdRole).toStringList()) {
            const QRectF target = findingBox(m_findings.indexOf(id));
            const double middle = (box.right() + target.left()) / 2;
            QPainterPath curve({box.right(), box.center().y()});
            curve.cubicTo(middle, box.center().y(), middle, target.center().y(), target.left(), target.center().y());
            painter.strokePath(curve, QPen(c.accent, 1.5));
        }
        paintBox(painter, box, c.page, c.accent);
        QRect room = changeBox(i).adjusted(12, 4, -10, -4);
        paintPill(painter, room, change.data(LeadingRole).value<QList<Sign>>().first(), Qt::LeftEdge);
        painter.setFont(font());
        painter.setPen(c.text);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                         fontMetrics().elidedText(change.data().toString(), Qt::ElideRight, room.width() * 5 / 2));
    }
    for (qsizetype i = 0; i < m_findings.size(); ++i) {
        const Finding &finding = *m_changes.run().finding(m_findings[i]);
        paintBox(painter, findingBox(i), c.page, c.line);
        QRect room = findingBox(i).adjusted(8, 0, -8, 0);
        paintPill(painter, room, {Tone::Plain, finding.id}, Qt::LeftEdge);
        paintPill(painter, room, signOf(finding), Qt::RightEdge);
        paintLine(painter, room, revealed(finding.title), font(), c.text);
    }
}

void PlanMap::mouseReleaseEvent(QMouseEvent *event)
{
    for (qsizetype i = 0; i < m_findings.size(); ++i) {
        if (findingBox(i).contains(event->pos()))
            emit findingClicked(m_findings[i]);
    }
}

void PlanPane::Section::say(const QString &heading, const QStringList &lines) const
{
    title->setText(heading.toUpper());
    words->setText(revealed(lines.size() > 1 ? "•  " + lines.join("\n•  ") : lines.value(0)));
    title->setVisible(!lines.isEmpty());
    words->setVisible(!lines.isEmpty());
}

PlanPane::PlanPane()
{
    setAccessibleName(tr("Plan"));
    m_empty->setAlignment(Qt::AlignHCenter);
    m_empty->setMargin(32);
    QWidget *content = holding(column({m_empty, m_cause.title, m_cause.words, m_map, m_budget, m_willNotAdd.title,
                                       m_willNotAdd.words, m_leftOut.title, m_leftOut.words, m_turnedDown.title,
                                       m_turnedDown.words, m_takenBack.title, m_takenBack.words, Stretch()},
                                      6, {20, 6, 20, 20}));
    content->setMaximumWidth(1000);
    setWidget(content);
    setWidgetResizable(true);
}

void PlanPane::setRun(const Run &run)
{
    QStringList causes;
    QStringList leftOut;
    QStringList turnedDown;
    QStringList takenBack;
    for (const Plan &plan : run.plans) {
        if (!plan.withdrawn.isEmpty()) {
            takenBack << plan.changes.value(0).summary + " — " + firstPart(plan.withdrawn, 300).simplified();
            continue;
        }
        causes << plan.rootCause;
        turnedDown += plan.alternatives;
        for (const LeftOut &left : plan.leftOut)
            leftOut << left.finding + ": " + left.reason;
    }
    m_cause.say(tr("Root cause"), causes);
    m_leftOut.say(tr("Left out"), leftOut);
    m_turnedDown.say(tr("Turned down"), turnedDown);
    m_takenBack.say(tr("Taken back"), takenBack);
    m_willNotAdd.say(tr("Will not add"), run.budget().willNotAdd);
    m_map->setRun(run);
    m_budget->setRun(run);
    m_empty->setText(run.stage > Stage::Plan ? tr("Nothing needed a fix, so there is no plan.")
                                             : tr("A plan appears here if a run finds something to fix."));
    m_empty->setVisible(run.plans.isEmpty());
}

} // namespace steward
