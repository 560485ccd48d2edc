#pragma once

#include "domain/result.h"

#include <QFile>
#include <QFileDevice>
#include <QLockFile>

namespace steward {

Result<QByteArray> readFile(const QString &path);
Halted unwritable(const QFileDevice &file);
// All or nothing, making the folders on the way.
Result<> writeFile(const QString &path, const QByteArray &content);
// Makes the folder readable by this user alone.
Result<> makePrivateFolder(const QString &path);
// Held until the pointer goes. A holder that died is not waited for.
std::unique_ptr<QLockFile> takeTurnAt(const QString &path);
// Follows no link, and is not stopped by read-only folders.
Result<> removeTree(const QByteArray &path);

// Locked until it is closed.
Result<> openAlone(QFile &file, QIODevice::OpenMode mode);

} // namespace steward
