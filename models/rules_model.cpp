#include "models/rules_model.h"

#include "models/roles.h"
#include "rules/wording.h"

namespace steward {
namespace {

constexpr qsizetype filesListed = 20;

} // namespace

void RulesModel::setBoard(const Board &board)
{
    beginResetModel();
    m_board = board;
    m_rows.clear();
    const auto heading = [this](const QString &title, qsizetype count) {
        if (count > 0)
            m_rows.append({Part::Heading, 0, QString("%1 · %2").arg(title).arg(count)});
    };
    heading(tr("Proposals"), board.offers.size());
    for (qsizetype i = 0; i < board.offers.size(); ++i)
        m_rows.append({Part::Offer, i, board.offers[i].proposal.text, titleOf(board.offers[i].proposal)});
    heading(tr("Rules"), board.rules.size());
    for (qsizetype i = 0; i < board.rules.size(); ++i)
        m_rows.append({Part::Rule, i, board.rules[i].text, fareOf(board.rules[i])});
    heading(tr("Corrected files"), board.roundTrips.size());
    for (const auto &[path, trips] : board.roundTrips.mid(0, filesListed))
        m_rows.append({Part::File, 0, path, Tr::tr("%n round trip(s)", nullptr, trips)});
    endResetModel();
}

QVariant RulesModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return revealed(row.title).simplified();
    case DetailRole:
    case Qt::AccessibleDescriptionRole:
        return revealed(row.detail);
    case Qt::ToolTipRole:
        return plainTip(row.title);
    case HeadingRole:
        return row.part == Part::Heading;
    default:
        return {};
    }
}

Qt::ItemFlags RulesModel::flags(const QModelIndex &index) const
{
    return offerAt(index) || ruleAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

const Offer *RulesModel::offerAt(const QModelIndex &index) const
{
    return index.isValid() && m_rows.at(index.row()).part == Part::Offer
               ? &m_board.offers.at(m_rows.at(index.row()).position)
               : nullptr;
}

const Rule *RulesModel::ruleAt(const QModelIndex &index) const
{
    return index.isValid() && m_rows.at(index.row()).part == Part::Rule
               ? &m_board.rules.at(m_rows.at(index.row()).position)
               : nullptr;
}

} // namespace steward
