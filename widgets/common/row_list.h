#pragma once

#include <QListView>
#include <QStyledItemDelegate>

namespace steward {

// Paints the rows of models/roles.h.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RowDelegate(int height, QObject *parent) : QStyledItemDelegate(parent), m_height(height) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    int m_height;
};

// A list of such rows, with words of its own for when it is empty.
class RowList : public QListView {
    Q_OBJECT

public:
    static constexpr int oneLine = 28;
    static constexpr int twoLines = 50;

    RowList(const QString &name, int rowHeight, QAbstractItemModel *model);
    void setEmptyText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace steward
