#include "git/repository.h"

#include "git/handle.h"
#include "storage/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace steward::git {
namespace {

void startLibrary()
{
    [[maybe_unused]] static const int started = [] {
        const int count = git_libgit2_init();
        // Git hashed every object when it fetched it.
        git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
        return count;
    }();
}

Result<> createClone(const QString &path)
{
    TRY(makePrivateFolder(QFileInfo(path).path()));
    const QTemporaryDir draft(path + "-XXXXXX");
    git_repository *made = nullptr;
    TRY(check(git_repository_init(&made, qUtf8Printable(draft.path()), 1)));
    git_repository_free(made);
    // Fix commits have no ref until they are pushed.
    TRY(writeFile(draft.filePath("config"), TRY(readFile(draft.filePath("config"))) + "[gc]\n\tpruneExpire = never\n"));
    QDir().rename(draft.path(), path); // loses harmlessly to another run's
    return {};
}

int addHunk(const git_diff_delta *, const git_diff_hunk *hunk, void *hunks)
{
    static_cast<QList<Hunk> *>(hunks)->append({hunk->old_start + int(hunk->old_lines == 0), hunk->old_lines,
                                               hunk->new_start + int(hunk->new_lines == 0), hunk->new_lines});
    return 0;
}

} // namespace

Result<Repository> Repository::open(const QString &path)
{
    startLibrary();
    git_repository *opened = nullptr;
    TRY(check(git_repository_open(&opened, qUtf8Printable(path))));
    Repository repository;
    repository.m_handle.reset(opened, git_repository_free);
    return repository;
}

Result<Repository> Repository::openClone(const QString &path)
{
    startLibrary();
    if (!QFileInfo::exists(path))
        TRY(createClone(path));
    // This outranks a pull request's .gitattributes, so that no driver of the user's runs on its files.
    if (const QByteArray attributes = "* !diff !merge\n"; readFile(path + "/info/attributes") != attributes)
        TRY(writeFile(path + "/info/attributes", attributes));
    return open(path);
}

QString Repository::path() const
{
    return QDir::cleanPath(QString::fromUtf8(git_repository_path(handle())));
}

QString Repository::resolve(const QString &revision) const
{
    const QByteArray name = revision.toUtf8() + "^{commit}";
    const auto object = make<Object>(git_revparse_single, handle(), name.constData());
    return object ? toText(*git_object_id(object->get())) : QString();
}

Result<QString> Repository::treeId(const QString &commit) const
{
    return toText(*git_tree_id(TRY(treeOf(handle(), commit)).get()));
}

Result<QString> Repository::mergeBase(const QString &one, const QString &other) const
{
    const git_oid first = toId(one);
    const git_oid second = toId(other);
    git_oid base{};
    const int code = git_merge_base(&base, handle(), &first, &second);
    if (code == GIT_ENOTFOUND)
        return fail(Tr::tr("The branch and its base have no commit in common."),
                    Tr::tr("Check which base it should have."));
    TRY(check(code));
    return toText(base);
}

bool Repository::contains(const QString &commit, const QString &ancestor) const
{
    const git_oid newer = toId(commit);
    const git_oid older = toId(ancestor);
    return commit == ancestor || git_graph_descendant_of(handle(), &newer, &older) == 1;
}

Result<QByteArray> Repository::content(const QString &blob, FileMode mode) const
{
    if (mode == FileMode::Absent)
        return QByteArray();
    if (mode == FileMode::Submodule)
        return "Subproject commit " + blob.toLatin1() + '\n';
    const git_oid id = toId(blob);
    const Blob found = TRY(make<Blob>(git_blob_lookup, handle(), &id));
    return QByteArray(static_cast<const char *>(git_blob_rawcontent(found.get())),
                      qsizetype(git_blob_rawsize(found.get())));
}

Result<std::optional<QByteArray>> Repository::file(const QString &commit, const QString &path) const
{
    const Tree tree = TRY(treeOf(handle(), commit));
    const auto entry = make<TreeEntry>(git_tree_entry_bypath, tree.get(), qUtf8Printable(path));
    const auto mode = entry ? FileMode(git_tree_entry_filemode(entry->get())) : FileMode::Absent;
    if (mode != FileMode::File && mode != FileMode::Executable)
        return std::nullopt;
    return TRY(content(toText(*git_tree_entry_id(entry->get())), mode));
}

Result<QString> Repository::submodule(const QString &commit, const QString &path) const
{
    const Tree tree = TRY(treeOf(handle(), commit));
    const auto entry = make<TreeEntry>(git_tree_entry_bypath, tree.get(), qUtf8Printable(path));
    return entry && git_tree_entry_type(entry->get()) == GIT_OBJECT_COMMIT ? toText(*git_tree_entry_id(entry->get()))
                                                                           : QString();
}

Result<QList<FileChange>> Repository::changes(const QString &from, const QString &to, bool findRenames) const
{
    const Tree older = TRY(treeOf(handle(), from));
    const Tree newer = TRY(treeOf(handle(), to));
    const git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION,
                                   .flags = GIT_DIFF_INCLUDE_TYPECHANGE,
                                   .ignore_submodules = GIT_SUBMODULE_IGNORE_NONE};
    const Diff diff = TRY(make<Diff>(git_diff_tree_to_tree, handle(), older.get(), newer.get(), &options));
    if (findRenames) {
        const git_diff_find_options renames{.version = GIT_DIFF_FIND_OPTIONS_VERSION, .flags = GIT_DIFF_FIND_RENAMES};
        TRY(check(git_diff_find_similar(diff.get(), &renames)));
    }
    QList<FileChange> changes;
    for (size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
        const git_diff_delta &delta = *git_diff_get_delta(diff.get(), i);
        changes.append({QString::fromUtf8(delta.new_file.path), QString::fromUtf8(delta.old_file.path),
                        toText(delta.old_file.id), toText(delta.new_file.id), FileMode(delta.old_file.mode),
                        FileMode(delta.new_file.mode)});
    }
    return changes;
}

Result<FileDiff> Repository::diff(const FileChange &change) const
{
    FileDiff diff{change};
    diff.before = TRY(content(change.oldBlob, change.oldMode));
    diff.after = TRY(content(change.newBlob, change.newMode));
    // Decided by content alone, as git does, so that no attribute can hide a file from the checks.
    const auto isBinary = [](const QByteArray &bytes) { return bytes.left(8000).contains('\0'); };
    diff.binary = isBinary(change.newMode == FileMode::Absent ? diff.before : diff.after);
    if (diff.binary)
        return diff;
    const git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION,
                                   .flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC};
    TRY(check(git_diff_buffers(diff.before.constData(), size_t(diff.before.size()), nullptr, diff.after.constData(),
                               size_t(diff.after.size()), nullptr, &options, nullptr, nullptr, addHunk, nullptr,
                               &diff.hunks)));
    return diff;
}

Result<FileDiff> Repository::diffFrom(const QString &commit, FileChange change) const
{
    const Tree tree = TRY(treeOf(handle(), commit));
    const auto entry = make<TreeEntry>(git_tree_entry_bypath, tree.get(), qUtf8Printable(change.path));
    const bool there = entry && git_tree_entry_type(entry->get()) != GIT_OBJECT_TREE;
    change.oldMode = there ? FileMode(git_tree_entry_filemode(entry->get())) : FileMode::Absent;
    change.oldBlob = there ? toText(*git_tree_entry_id(entry->get())) : QString();
    return diff(change);
}

} // namespace steward::git
