#pragma once

#include "git/repository.h"
#include "process/sandbox.h"

namespace steward::git {

// A worktree of the app's clone that untrusted programs write to. Its index and HEAD live beside it,
// out of their reach, and nothing in it is ever read as git settings.
class Checkout {
public:
    enum class Keep { Setup, Ignored, Untracked };

    Checkout(QString clone, QString folder);

    Result<> create(const QString &commit) const;
    // Fills a submodule's folder. Nothing in it is ever part of a fix.
    Result<> unpack(const QString &commit, const QString &path) const;
    // Notes what setup left, which is neither cleaned away nor part of a fix.
    Result<> markReady(const QString &purpose) const;
    bool isReadyFor(const QString &purpose) const;

    // Puts back the files of `tree`, with `commit` as HEAD, and removes all but what is kept.
    Result<> restore(const QString &commit, const QString &tree, Keep keep) const;
    // The files as they are now, as a tree in the clone. Of those that git ignores, only the planned ones.
    Result<QString> snapshot(const QStringList &planned) const;

    const QString &folder() const { return m_folder; }
    void enter(Sandbox &sandbox) const;

private:
    QString admin(const QString &file = {}) const { return m_folder + ".git/" + file; }
    Result<QByteArray> run(const QStringList &arguments, const QString &index = "index",
                           const QByteArray &input = {}) const;
    Result<QString> withFiles(const QString &tree, const QByteArray &paths) const;
    Result<QByteArrayList> untracked(bool withIgnored) const;
    Result<QSet<QByteArray>> setupLeftovers() const;

    QString m_clone;
    QString m_folder;
};

} // namespace steward::git
