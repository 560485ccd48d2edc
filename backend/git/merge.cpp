#include "git/merge.h"

#include "git/handle.h"

#include <QScopeGuard>

namespace steward::git {
namespace {

struct Clash {
    QByteArray path;
    git_index_entry entry;
};

// The file as an agent should find it: with markers if both sides have text, else the side that has it.
Result<git_index_entry> marked(git_repository *repository, const git_index_entry *ancestor, const git_index_entry *ours,
                               const git_index_entry *theirs)
{
    git_index_entry entry = ours ? *ours : *theirs;
    entry.flags = 0;
    if (!ours || !theirs || ours->mode == GIT_FILEMODE_COMMIT || theirs->mode == GIT_FILEMODE_COMMIT)
        return entry;
    const git_merge_file_options options{.version = GIT_MERGE_FILE_OPTIONS_VERSION,
                                         .ancestor_label = "ancestor",
                                         .our_label = "pull request",
                                         .their_label = "base",
                                         .flags = GIT_MERGE_FILE_STYLE_DIFF3};
    git_merge_file_result result{};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&result); });
    TRY(check(git_merge_file_from_index(&result, repository, ancestor, ours, theirs, &options)));
    if (result.ptr)
        TRY(check(git_blob_create_from_buffer(&entry.id, repository, result.ptr, result.len)));
    return entry;
}

Result<Merge> toTree(git_repository *repository, const Index &index)
{
    Merge merge;
    QList<Clash> clashes;
    const Conflicts conflicts = TRY(make<Conflicts>(git_index_conflict_iterator_new, index.get()));
    const git_index_entry *ancestor = nullptr;
    const git_index_entry *ours = nullptr;
    const git_index_entry *theirs = nullptr;
    while (git_index_conflict_next(&ancestor, &ours, &theirs, conflicts.get()) == 0) {
        if (ours || theirs) {
            const git_index_entry entry = TRY(marked(repository, ancestor, ours, theirs));
            clashes.append({entry.path, entry});
            merge.conflicts << QString::fromUtf8(entry.path);
        } else {
            merge.conflicts << QString::fromUtf8(ancestor->path);
        }
    }
    TRY(check(git_index_conflict_cleanup(index.get())));
    for (Clash &clash : clashes) {
        clash.entry.path = clash.path.constData();
        TRY(check(git_index_add(index.get(), &clash.entry)));
    }
    git_oid tree{};
    TRY(check(git_index_write_tree_to(&tree, index.get(), repository)));
    merge.tree = toText(tree);
    return merge;
}

} // namespace

Result<Merge> mergeCommits(const Repository &repository, const QString &ours, const QString &theirs, Favour favour)
{
    git_merge_options options = GIT_MERGE_OPTIONS_INIT;
    options.file_favor = git_merge_file_favor_t(favour);
    git_repository *handle = repository.handle();
    const git_oid ourId = toId(ours);
    const git_oid theirId = toId(theirs);
    const Commit first = TRY(make<Commit>(git_commit_lookup, handle, &ourId));
    const Commit second = TRY(make<Commit>(git_commit_lookup, handle, &theirId));
    return toTree(handle, TRY(make<Index>(git_merge_commits, handle, first.get(), second.get(), &options)));
}

Result<Merge> carryOver(const Repository &repository, const QString &from, const QString &to, const QString &onto)
{
    git_repository *handle = repository.handle();
    const Tree ancestor = TRY(treeOf(handle, from));
    const Tree ours = TRY(treeOf(handle, onto));
    const Tree theirs = TRY(treeOf(handle, to));
    return toTree(handle, TRY(make<Index>(git_merge_trees, handle, ancestor.get(), ours.get(), theirs.get(), nullptr)));
}

} // namespace steward::git
