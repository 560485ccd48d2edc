#include "models/diff_files_model.h"

#include "domain/text.h"

namespace steward {
namespace {

QStringView folderOf(const FileChange &change)
{
    return QStringView(change.path).first(change.path.lastIndexOf('/') + 1);
}

QString viewedMark(const FileChange &change)
{
    return shortId(change.newBlob) + change.path;
}

} // namespace

// A file's index carries its folder's row, counted from 1.
QModelIndex DiffFilesModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex DiffFilesModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0);
}

int DiffFilesModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_folders.size());
    return parent.internalId() != 0 ? 0
                                    : m_folders.value(parent.row() + 1, int(m_files.size())) - m_folders[parent.row()];
}

int DiffFilesModel::fileAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? -1 : m_folders.at(qsizetype(index.internalId()) - 1) + index.row();
}

int DiffFilesModel::fileNamed(const QString &path) const
{
    const auto found = std::ranges::find_if(m_files, [&](const ChangedFile &file) { return file.change.path == path; });
    return found == m_files.end() ? -1 : int(found - m_files.begin());
}

QModelIndex DiffFilesModel::indexOfFile(int file) const
{
    if (file < 0 || file >= m_files.size())
        return {};
    const int folder = int(std::ranges::upper_bound(m_folders, file) - m_folders.begin()) - 1;
    return index(file - m_folders[folder], 0, index(folder, 0));
}

QVariant DiffFilesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int file = fileAt(index);
    if (role == HeadingRole)
        return file < 0;
    const auto &[change, size] = m_files.at(file < 0 ? m_folders.at(index.row()) : file);
    const QString folder = folderOf(change).toString();
    if (role == Qt::DisplayRole && file < 0 && folder.isEmpty())
        return "/";
    if (role == Qt::DisplayRole)
        return revealed(file < 0 ? folder : change.path.sliced(folder.size())).replace('\n', u'␊');
    if (role == Qt::ToolTipRole)
        return plainTip(revealed(file < 0 ? folder : change.path));
    if (role == Qt::CheckStateRole && file >= 0)
        return m_viewed.contains(viewedMark(change)) ? Qt::Checked : Qt::Unchecked;
    return role == DetailRole && file >= 0 && size ? QString("+%1 −%2").arg(size->added).arg(size->removed)
                                                   : QVariant();
}

bool DiffFilesModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || fileAt(index) < 0)
        return false;
    const QString mark = viewedMark(m_files.at(fileAt(index)).change);
    if (value == Qt::Checked)
        m_viewed << mark;
    else
        m_viewed.remove(mark);
    emit dataChanged(index, index, {role});
    emit viewedChanged();
    return true;
}

Qt::ItemFlags DiffFilesModel::flags(const QModelIndex &index) const
{
    if (fileAt(index) < 0)
        return index.isValid() ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable | Qt::ItemNeverHasChildren;
}

QList<ChangedFile> DiffFilesModel::sorted(const QList<FileChange> &changes)
{
    QList<ChangedFile> files;
    for (const FileChange &change : changes)
        files.append({change});
    std::ranges::stable_sort(files, std::less(), [](const ChangedFile &file) { return folderOf(file.change); });
    return files;
}

void DiffFilesModel::setFiles(const QList<ChangedFile> &files)
{
    const auto path = [](const ChangedFile &file) -> const QString & { return file.change.path; };
    if (!files.isEmpty() && std::ranges::equal(files, m_files, {}, path, path)) {
        m_files = files;
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
        return;
    }
    beginResetModel();
    m_files = files;
    m_folders.clear();
    for (int i = 0; i < files.size(); ++i) {
        if (i == 0 || folderOf(files[i].change) != folderOf(files[i - 1].change))
            m_folders << i;
    }
    endResetModel();
}

} // namespace steward
