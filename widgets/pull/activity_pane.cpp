#include "widgets/pull/activity_pane.h"

#include "audit/summary.h"
#include "domain/text.h"

#include <QScrollBar>

namespace steward {

ActivityPane::ActivityPane() : m_list(new RowList(tr("Activity"), RowList::oneLine, &m_activity))
{
    m_list->setUniformItemSizes(true);
    m_list->setEmptyText(tr("What the agent and the checks do appears here."));
    setFocusProxy(m_list);
    setLayout(column({row({m_summary}, 0, {20, 12, 12, 12}), rule(), m_list}));
}

void ActivityPane::setRun(const Run &run)
{
    const bool following = m_list->verticalScrollBar()->value() == m_list->verticalScrollBar()->maximum();
    m_activity.setRun(run);
    if (following)
        m_list->scrollToBottom();
    const StageCost total = run.total();
    const QString cost = total.cost > 0 ? '$' + QString::number(total.cost, 'f', 2) : tr("no cost reported");
    m_summary->setText(run.agent.isEmpty()
                           ? tr("No agent has worked on it yet.")
                           : tr("%n turn(s) of %1", nullptr, int(run.turns.size())).arg(agentTitle(run)) + " · " +
                                 duration(total.ms) + " · " + cost);
}

} // namespace steward
