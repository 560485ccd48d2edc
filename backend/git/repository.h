#pragma once

#include "domain/file_diff.h"
#include "domain/result.h"

#include <QStringList>

#include <memory>

struct git_repository;

namespace steward::git {

// Reads objects with libgit2, which runs no hook or filter. One Repository serves one thread.
class Repository {
public:
    static Result<Repository> open(const QString &path);
    // The app's own bare clone, made if it is not there.
    static Result<Repository> openClone(const QString &path);

    git_repository *handle() const { return m_handle.get(); }
    QString path() const;

    // Empty when there is no such commit.
    QString resolve(const QString &revision) const;
    Result<QString> treeId(const QString &commit) const;
    Result<QString> mergeBase(const QString &one, const QString &other) const;
    bool contains(const QString &commit, const QString &ancestor) const;

    // Empty unless the path is a plain file in that commit.
    Result<std::optional<QByteArray>> file(const QString &commit, const QString &path) const;

    Result<QByteArray> content(const QString &blob, FileMode mode = FileMode::File) const;
    // The commit that a submodule at this path names, or nothing.
    Result<QString> submodule(const QString &commit, const QString &path) const;

    Result<QList<FileChange>> changes(const QString &from, const QString &to, bool findRenames = false) const;
    Result<FileDiff> diff(const FileChange &change) const;
    // `change` as it would be had it started from `commit`.
    Result<FileDiff> diffFrom(const QString &commit, FileChange change) const;

private:
    std::shared_ptr<git_repository> m_handle;
};

} // namespace steward::git
