#pragma once

#include "git/repository.h"

#include <QMap>

namespace steward::git {

// Reading folders and writing files without a checkout.

struct StoredFile {
    QString path;
    QString blob;
    QString branch;
};

// Plain files only.
Result<QList<StoredFile>> filesUnder(const Repository &repository, const QString &commit, const QString &folder);
// The names and tips of the refs under `refs` that have the folder. Of those that have the same, one.
Result<QList<std::pair<QString, QString>>> branchesWith(const Repository &repository, const QString &refs,
                                                        const QString &folder);
QString blobId(const QByteArray &content);
// The commit's tree with these files, less those that are null. It replaces no link or folder.
Result<QString> treeWith(const Repository &repository, const QString &commit, const QMap<QString, QByteArray> &files);
// A commit on top of `commit` that takes these of its changes back. It is the same each time, and is never pushed.
Result<QString> commitUndoing(const Repository &repository, const QString &commit, const QList<FileChange> &changes);
// A unified diff. A null side is a file that is not there.
Result<QString> patchOf(const QString &path, const QByteArray &before, const QByteArray &after);

} // namespace steward::git
