#pragma once

#include "process/process.h"
#include "storage/paths.h"

namespace steward::git {

// The user as git knows them in their own clone of a repository, or else anywhere.
class Author {
public:
    Author(const Paths &paths, const Target &target);

    // From now on, this is the user's own clone of the repository.
    static void noteClone(const Paths &paths, const Target &target, const QString &folder);

    // "Name <address>". Empty if the user has set none.
    QString identity() const;
    bool flag(const QString &setting) const;
    bool definesFilter(const QString &name) const;
    // A commit in the app's clone, signed if theirs are. With no identity, it is by `stewardIdentity`.
    Result<QString> commit(const QString &tree, const QStringList &parents, const QString &message,
                           const std::stop_token &stop) const;

private:
    Command command(const QStringList &arguments) const;

    QString m_clone;
    QString m_folder; // where their settings hold
    QString m_url;
};

constexpr const char *stewardIdentity = "PR Steward <pr-steward@localhost>";

} // namespace steward::git
