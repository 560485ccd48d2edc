#include "widgets/pull/findings_pane.h"

#include "audit/summary.h"

#include <QComboBox>

namespace steward {

FindingsPane::FindingsPane()
    : m_filter(new FindBox(tr("Filter findings"))), m_list(new RowList(tr("Findings"), RowList::twoLines, &m_shown))
{
    m_shown.setSourceModel(&m_findings);
    m_shown.setFilterRole(FindingsModel::SearchRole);
    m_shown.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_shown.setSortRole(FindingsModel::NumberRole);
    m_shown.sort(0);
    m_list->setUniformItemSizes(true);
    m_filter->setFixedWidth(130);
    auto *order = new QComboBox;
    order->setAccessibleName(tr("Order"));
    order->addItem(tr("By number"), FindingsModel::NumberRole);
    order->addItem(tr("By priority"), FindingsModel::PriorityRole);
    order->addItem(tr("By verdict"), FindingsModel::VerdictRole);
    order->addItem(tr("By file"), FindingsModel::PlaceRole);
    QBoxLayout *bar = row({m_summary, m_filter, order}, 8, {20, 6, 12, 6});
    bar->setStretch(0, 1);
    setFocusProxy(m_list);
    setLayout(column({bar, rule(), m_list}));

    connect(order, &QComboBox::currentIndexChanged, this,
            [=, this] { m_shown.setSortRole(order->currentData().toInt()); });
    connect(m_filter, &FindBox::textChanged, &m_shown, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_filter, &FindBox::movedDown, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { emit selected(index.data(IdRole).toString()); });
}

void FindingsPane::setRun(const Run &run)
{
    m_findings.setRun(run);
    m_summary->setText(run.stage > Stage::Intake ? intakeInBrief(run) : QString());
    m_summary->setToolTip(plainTip(m_summary->text()));
    if (!run.findings.isEmpty())
        m_list->setEmptyText(tr("Nothing matches."));
    else
        m_list->setEmptyText(run.stage > Stage::Triage
                                 ? tr("No problem was found.")
                                 : tr("Findings appear here once a run has triaged the comments."));
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_shown.index(0, 0));
}

void FindingsPane::select(const QString &findingId)
{
    m_filter->clear();
    m_list->setCurrentIndex(m_shown.match(m_shown.index(0, 0), IdRole, findingId, 1, Qt::MatchExactly).value(0));
}

} // namespace steward
