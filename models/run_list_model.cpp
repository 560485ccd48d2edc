#include "models/run_list_model.h"

namespace steward {

void RunListModel::setRun(const Run &run)
{
    const int count = int(countIn(run));
    if (run.id != m_run.id || count < m_count) {
        beginResetModel();
        m_run = run;
        m_count = count;
        endResetModel();
        return;
    }
    m_run = run;
    if (m_count > 0)
        emit dataChanged(index(0), index(m_count - 1));
    if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    }
}

} // namespace steward
