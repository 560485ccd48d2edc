#pragma once

#include <QList>
#include <QString>

namespace steward {

// Git's own modes.
enum class FileMode { Absent = 0, File = 0100644, Executable = 0100755, Link = 0120000, Submodule = 0160000 };

struct FileChange {
    QString path;
    QString oldPath;
    QString oldBlob;
    QString newBlob;
    FileMode oldMode = FileMode::Absent;
    FileMode newMode = FileMode::Absent;
};

// Lines count from 1. A side with no lines starts where they would stand.
struct Hunk {
    int oldStart = 0;
    int removed = 0;
    int newStart = 0;
    int added = 0;
};

struct FileDiff : FileChange {
    QByteArray before;
    QByteArray after;
    bool binary = false;
    QList<Hunk> hunks;
};

struct DiffSize {
    int files = 0;
    int added = 0;
    int removed = 0;

    void add(const FileDiff &diff)
    {
        ++files;
        for (const Hunk &hunk : diff.hunks) {
            added += hunk.added;
            removed += hunk.removed;
        }
    }
};

} // namespace steward
