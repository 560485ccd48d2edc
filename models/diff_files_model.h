#pragma once

#include "domain/file_diff.h"
#include "models/roles.h"

#include <QAbstractItemModel>
#include <QSet>

namespace steward {

struct ChangedFile {
    FileChange change;
    std::optional<DiffSize> size; // counted after the first paint
};

// Changed files under their folders. The check mark means "viewed", and lasts until the file changes.
class DiffFilesModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    // In the order of `sorted`.
    const QList<ChangedFile> &files() const { return m_files; }
    void setFiles(const QList<ChangedFile> &files);
    // By folder, then by name.
    static QList<ChangedFile> sorted(const QList<FileChange> &changes);

    int fileAt(const QModelIndex &index) const;
    int fileNamed(const QString &path) const;
    QModelIndex indexOfFile(int file) const;

    QStringList viewed() const { return m_viewed.values(); }
    void setViewed(const QStringList &marks) { m_viewed = {marks.begin(), marks.end()}; }

signals:
    void viewedChanged();

private:
    QList<ChangedFile> m_files;
    QList<int> m_folders; // the first file of each
    QSet<QString> m_viewed;
};

} // namespace steward
