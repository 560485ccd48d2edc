#include "widgets/common/row_list.h"

#include "models/roles.h"
#include "widgets/common/parts.h"

#include <QPainter>
#include <QScrollBar>

namespace steward {

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Colours &c = colours();
    const QString title = index.data().toString();
    QRect room = option.rect.adjusted(16, 0, -14, 0);
    if (index.data(HeadingRole).toBool()) {
        paintLine(*painter, room.adjusted(0, 12, 0, 0), title.toUpper(), sized(option.font, 11, QFont::DemiBold),
                  c.muted);
        return;
    }
    if (option.state & QStyle::State_Selected) {
        painter->fillRect(option.rect, c.selected);
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                          option.state & QStyle::State_HasFocus ? c.accent : c.muted);
    }
    for (const Sign &sign : index.data(LeadingRole).value<QList<Sign>>())
        paintPill(*painter, room, sign, Qt::LeftEdge);
    for (auto trailing = index.data(TrailingRole).value<QList<Sign>>(); !trailing.isEmpty();)
        paintPill(*painter, room, trailing.takeLast(), Qt::RightEdge);
    if (const QString detail = index.data(DetailRole).toString(); !detail.isEmpty()) {
        paintLine(*painter, room.adjusted(0, 25, 0, -6), detail, sized(option.font, 12), c.muted);
        room.adjust(0, 6, 0, -24);
    }
    paintLine(*painter, room, title, option.font, c.text);
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    return {1, index.data(HeadingRole).toBool() ? 38 : m_height};
}

RowList::RowList(const QString &name, int rowHeight, QAbstractItemModel *model)
{
    setAccessibleName(name);
    setItemDelegate(new RowDelegate(rowHeight, this));
    setModel(model);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(20);
    setEditTriggers(NoEditTriggers);
}

void RowList::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours().muted);
    painter.drawText(viewport()->rect().adjusted(24, 40, -24, 0), Qt::AlignHCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace steward
