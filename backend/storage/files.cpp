#include "storage/files.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

#include <filesystem>
#include <sys/file.h>

namespace steward {

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 can't be read: %2.").arg(path, file.errorString()),
                    Tr::tr("Check that it is there and yours."));
    return file.readAll();
}

Halted unwritable(const QFileDevice &file)
{
    return fail(Tr::tr("%1 can't be written: %2.").arg(file.fileName(), file.errorString()),
                Tr::tr("Free some disk space or check the folder's permissions, then try again."));
}

Result<> writeFile(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return unwritable(file);
    return {};
}

Result<> makePrivateFolder(const QString &path)
{
    if (!QDir().mkpath(path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(Tr::tr("The folder %1 can't be made.").arg(path),
                    Tr::tr("Free some disk space or check the folder's permissions, then try again."));
    return {};
}

std::unique_ptr<QLockFile> takeTurnAt(const QString &path)
{
    // QLockFile's own wait doubles up to seconds.
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    while (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        QThread::msleep(3);
    return lock;
}

Result<> removeTree(const QByteArray &path)
try {
    namespace fs = std::filesystem;
    const fs::path root(path.toStdString());
    if (fs::is_directory(fs::symlink_status(root))) {
        fs::permissions(root, fs::perms::owner_all);
        for (const auto &entry : fs::recursive_directory_iterator(root)) {
            if (!entry.is_symlink() && entry.is_directory())
                fs::permissions(entry, fs::perms::owner_all);
        }
    }
    fs::remove_all(root);
    return {};
} catch (const std::filesystem::filesystem_error &error) {
    return fail(
        Tr::tr("%1 can't be removed: %2.").arg(QString::fromUtf8(path), QString::fromStdString(error.code().message())),
        Tr::tr("Remove it by hand, then try again."));
}

Result<> openAlone(QFile &file, QIODevice::OpenMode mode)
{
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(mode | QIODevice::Unbuffered) ||
        flock(file.handle(), LOCK_EX) != 0)
        return unwritable(file);
    return {};
}

} // namespace steward
