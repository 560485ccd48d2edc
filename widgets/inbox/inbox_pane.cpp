#include "widgets/inbox/inbox_pane.h"

#include <QRegularExpression>
#include <QTimer>

namespace steward {
namespace {

bool looksLikeLink(const QString &text)
{
    static const QRegularExpression link(R"(://|/pull/\d|^[\w.-]+/[\w.-]+#\d+$)");
    return text.trimmed().contains(link);
}

} // namespace

InboxPane::InboxPane(InboxModel &inbox, InboxFeed &feed, QAction *rules, QAction *reviewers)
    : m_inbox(inbox), m_feed(feed), m_filter(new FindBox(tr("Filter or paste a PR link"))),
      m_list(new RowList(tr("Inbox"), RowList::twoLines, &inbox))
{
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(column({sidePanel(
        column({row({m_filter}, 0, {12, 12, 12, 2}), m_list, rule(),
                row({actionButton(rules, "quiet"), actionButton(reviewers, "quiet"), Stretch()}, 2, {8, 6, 8, 0}),
                row({m_sync}, 0, {16, 4, 12, 10})}))}));
    setMinimumWidth(220);
    setFocusProxy(m_list);

    connect(m_filter, &FindBox::textChanged, this, [this](const QString &text) {
        m_inbox.setFilter(text);
        showSync();
    });
    connect(m_filter, &FindBox::stepped, this, &InboxPane::submit);
    connect(m_filter, &FindBox::movedDown, this, &InboxPane::submit);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        QStringList keys;
        for (const QModelIndex &index : m_list->selectionModel()->selectedIndexes())
            keys.insert(index == m_list->currentIndex() ? 0 : keys.size(), index.data(IdRole).toString());
        if (!keys.isEmpty())
            emit selected(keys);
    });
    connect(&feed, &InboxFeed::stateChanged, this, &InboxPane::showSync);
    connect(&feed, &InboxFeed::opened, this, &InboxPane::select);
    auto *clock = new QTimer(this); // for the running times
    connect(clock, &QTimer::timeout, m_list->viewport(), qOverload<>(&QWidget::update));
    clock->start(1000);
    showSync();
}

void InboxPane::select(const QString &key)
{
    if (!m_inbox.indexOf(key).isValid())
        m_filter->clear();
    m_list->selectionModel()->setCurrentIndex(m_inbox.indexOf(key), QItemSelectionModel::ClearAndSelect);
    m_list->setFocus();
    emit selected({key}); // it may be closed, and so not listed
}

void InboxPane::deselect()
{
    m_list->clearSelection();
}

void InboxPane::step(int direction)
{
    QModelIndex index =
        m_inbox.index(m_list->selectionModel()->hasSelection() ? m_list->currentIndex().row() + direction : 0);
    if (index.data(HeadingRole).toBool())
        index = m_inbox.index(index.row() + direction);
    if (index.isValid())
        select(index.data(IdRole).toString());
}

void InboxPane::submit()
{
    if (looksLikeLink(m_filter->text()))
        m_feed.openPull({m_filter->text()});
    else if (m_inbox.rowCount() > 1)
        select(m_inbox.index(1).data(IdRole).toString());
}

void InboxPane::showSync()
{
    const QString synced =
        m_feed.syncedAt() == 0 ? tr("Not synced") : tr("Synced at %1").arg(clockTime(m_feed.syncedAt()));
    if (!m_feed.problem().isEmpty())
        m_sync->setText(symbolOf(Tone::Bad) + ' ' + firstPart(m_feed.problem(), 300) + '\n' + synced);
    else
        m_sync->setText(m_feed.isLoading() ? tr("Syncing…") : synced);
    const QString filter = m_filter->text().trimmed();
    if (filter.isEmpty())
        m_list->setEmptyText(m_feed.isLoading() ? tr("Loading…") : tr("No open pull requests."));
    else
        m_list->setEmptyText(looksLikeLink(filter) ? tr("Press Enter to open this link.") : tr("Nothing matches."));
}

} // namespace steward
