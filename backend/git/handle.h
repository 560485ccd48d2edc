#pragma once

#include "domain/result.h"

#include <git2.h>

#include <memory>

// Owning wrappers for libgit2, for this folder's own use.
namespace steward::git {

template <class T, void (*release)(T *)> struct Release {
    void operator()(T *object) const { release(object); }
};
template <class T, void (*release)(T *)> using Handle = std::unique_ptr<T, Release<T, release>>;

using Object = Handle<git_object, git_object_free>;
using Tree = Handle<git_tree, git_tree_free>;
using TreeEntry = Handle<git_tree_entry, git_tree_entry_free>;
using Commit = Handle<git_commit, git_commit_free>;
using Blob = Handle<git_blob, git_blob_free>;
using Diff = Handle<git_diff, git_diff_free>;
using Index = Handle<git_index, git_index_free>;
using Conflicts = Handle<git_index_conflict_iterator, git_index_conflict_iterator_free>;

inline Result<> check(int code)
{
    if (code >= 0)
        return {};
    const git_error *error = git_error_last();
    return fail(Tr::tr("Git could not read or write the repository: %1.").arg(error ? error->message : "?"),
                Tr::tr("Check the disk space and that the repository is whole and not shallow, then run again."));
}

// Calls a libgit2 function that makes an object through its first parameter.
template <class Owner, class Make, class... Arguments> Result<Owner> make(Make function, Arguments... arguments)
{
    typename Owner::pointer object = nullptr;
    TRY(check(function(&object, arguments...)));
    return Owner(object);
}

inline QString toText(const git_oid &id)
{
    return QString::fromLatin1(git_oid_tostr_s(&id));
}

inline git_oid toId(const QString &text)
{
    git_oid id{};
    git_oid_fromstrp(&id, text.toLatin1().constData());
    return id;
}

inline Result<Tree> treeOf(git_repository *repository, const QString &commitOrTree)
{
    const git_oid id = toId(commitOrTree);
    const Object object = TRY(make<Object>(git_object_lookup, repository, &id, GIT_OBJECT_ANY));
    const Object peeled = TRY(make<Object>(git_object_peel, object.get(), GIT_OBJECT_TREE));
    return make<Tree>(git_tree_lookup, repository, git_object_id(peeled.get()));
}

} // namespace steward::git
