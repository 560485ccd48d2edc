#include "journal/ownership.h"

#include "storage/files.h"

#include <QFileInfo>

#include <fcntl.h>

// Open-file-description locks exclude threads too, and can be looked at without being taken.
namespace steward {

Result<std::optional<Ownership>> Ownership::take(const Paths &paths, const Target &target)
{
    TRY(makePrivateFolder(QFileInfo(paths.lock(target)).path()));
    Ownership ownership;
    ownership.m_file = std::make_unique<QFile>(paths.lock(target));
    if (!ownership.m_file->open(QIODevice::ReadWrite))
        return unwritable(*ownership.m_file);
    struct flock lock{.l_type = F_WRLCK};
    if (fcntl(ownership.m_file->handle(), F_OFD_SETLK, &lock) != 0)
        return std::nullopt;
    return ownership;
}

bool Ownership::isTaken(const Paths &paths, const Target &target)
{
    QFile file(paths.lock(target));
    struct flock lock{.l_type = F_WRLCK};
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace steward
