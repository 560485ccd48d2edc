#pragma once

#include "rules/board.h"

#include <QAbstractListModel>

namespace steward {

// A board as one list: the proposals, the rules, and the files with the most round trips.
class RulesModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    const Board &board() const { return m_board; }
    void setBoard(const Board &board);
    // Null unless the row is one.
    const Offer *offerAt(const QModelIndex &index) const;
    const Rule *ruleAt(const QModelIndex &index) const;

private:
    enum class Part { Heading, Offer, Rule, File };
    struct Row {
        Part part;
        qsizetype position;
        QString title;
        QString detail;
    };

    Board m_board;
    QList<Row> m_rows;
};

} // namespace steward
