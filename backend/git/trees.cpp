#include "git/trees.h"

#include "git/handle.h"

#include <QScopeGuard>
#include <QSet>

namespace steward::git {
namespace {

// Null if there is no such folder.
Result<Tree> folderIn(const Repository &repository, const QString &commit, const QString &folder)
{
    const Tree root = TRY(treeOf(repository.handle(), commit));
    const auto entry = make<TreeEntry>(git_tree_entry_bypath, root.get(), qUtf8Printable(folder));
    if (!entry || git_tree_entry_type(entry->get()) != GIT_OBJECT_TREE)
        return Tree();
    return make<Tree>(git_tree_lookup, repository.handle(), git_tree_entry_id(entry->get()));
}

bool isPlainFile(git_filemode_t mode)
{
    return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

int addStoredFile(const char *folder, const git_tree_entry *entry, void *files)
{
    if (isPlainFile(git_tree_entry_filemode(entry)))
        static_cast<QList<StoredFile> *>(files)->append(
            {QString::fromUtf8(folder) + QString::fromUtf8(git_tree_entry_name(entry)),
             toText(*git_tree_entry_id(entry))});
    return 0;
}

int addName(const char *name, void *names)
{
    static_cast<QStringList *>(names)->append(QString::fromUtf8(name));
    return 0;
}

} // namespace

Result<QList<StoredFile>> filesUnder(const Repository &repository, const QString &commit, const QString &folder)
{
    QList<StoredFile> files;
    if (const Tree tree = TRY(folderIn(repository, commit, folder)))
        TRY(check(git_tree_walk(tree.get(), GIT_TREEWALK_PRE, addStoredFile, &files)));
    for (StoredFile &file : files)
        file.path.prepend(folder + '/');
    return files;
}

Result<QList<std::pair<QString, QString>>> branchesWith(const Repository &repository, const QString &refs,
                                                        const QString &folder)
{
    QStringList names;
    TRY(check(git_reference_foreach_glob(repository.handle(), qUtf8Printable(refs + '*'), addName, &names)));
    names.sort();
    QList<std::pair<QString, QString>> branches;
    QSet<QString> seen;
    for (const QString &name : std::as_const(names)) {
        const QString commit = repository.resolve(name);
        const Tree tree = commit.isEmpty() ? Tree() : TRY(folderIn(repository, commit, folder));
        if (!tree || seen.contains(toText(*git_tree_id(tree.get()))))
            continue;
        seen << toText(*git_tree_id(tree.get()));
        branches.append({name.sliced(refs.size()), commit});
    }
    return branches;
}

QString blobId(const QByteArray &content)
{
    git_oid id{};
    git_odb_hash(&id, content.constData(), size_t(content.size()), GIT_OBJECT_BLOB);
    return toText(id);
}

Result<QString> treeWith(const Repository &repository, const QString &commit, const QMap<QString, QByteArray> &files)
{
    const Tree root = TRY(treeOf(repository.handle(), commit));
    QByteArrayList paths;
    std::vector<git_tree_update> updates;
    for (const auto &[path, content] : files.asKeyValueRange()) {
        const char *name = paths.emplace_back(path.toUtf8()).constData();
        const auto there = make<TreeEntry>(git_tree_entry_bypath, root.get(), name);
        git_tree_update update{content.isNull() ? GIT_TREE_UPDATE_REMOVE : GIT_TREE_UPDATE_UPSERT,
                               {},
                               there ? git_tree_entry_filemode(there->get()) : GIT_FILEMODE_BLOB,
                               name};
        if (!isPlainFile(update.filemode))
            return fail(Tr::tr("%1 is a link, and is not written through.").arg(path),
                        Tr::tr("Replace it with a plain folder or file."));
        TRY(check(
            git_blob_create_from_buffer(&update.id, repository.handle(), content.constData(), size_t(content.size()))));
        if (there || !content.isNull())
            updates.push_back(update);
    }
    git_oid tree{};
    TRY(check(git_tree_create_updated(&tree, repository.handle(), root.get(), updates.size(), updates.data())));
    return toText(tree);
}

Result<QString> commitUndoing(const Repository &repository, const QString &commit, const QList<FileChange> &changes)
{
    git_repository *handle = repository.handle();
    const Index index = TRY(make<Index>(git_index_new));
    TRY(check(git_index_read_tree(index.get(), TRY(treeOf(handle, commit)).get())));
    for (const FileChange &change : changes) {
        const QByteArray path = change.path.toUtf8();
        const git_index_entry old{
            .mode = uint32_t(change.oldMode), .id = toId(change.oldBlob), .path = path.constData()};
        TRY(check(change.oldMode == FileMode::Absent ? git_index_remove_bypath(index.get(), old.path)
                                                     : git_index_add(index.get(), &old)));
    }
    git_oid id{};
    TRY(check(git_index_write_tree_to(&id, index.get(), handle)));
    const Tree tree = TRY(treeOf(handle, toText(id)));
    const git_oid parentId = toId(commit);
    const Commit parent = TRY(make<Commit>(git_commit_lookup, handle, &parentId));
    const git_signature *by = git_commit_committer(parent.get());
    TRY(check(git_commit_create_v(&id, handle, nullptr, by, by, nullptr, git_commit_message(parent.get()), tree.get(),
                                  1, parent.get())));
    return toText(id);
}

Result<QString> patchOf(const QString &path, const QByteArray &before, const QByteArray &after)
{
    const QByteArray name = path.toUtf8();
    const git_diff_options options{
        .version = GIT_DIFF_OPTIONS_VERSION, .flags = GIT_DIFF_FORCE_TEXT, .context_lines = 3};
    const auto patch = TRY(make<Handle<git_patch, git_patch_free>>(
        git_patch_from_buffers, before.isNull() ? nullptr : before.constData(), size_t(before.size()), name.constData(),
        after.isNull() ? nullptr : after.constData(), size_t(after.size()), name.constData(), &options));
    git_buf text{};
    const auto release = qScopeGuard([&] { git_buf_dispose(&text); });
    TRY(check(git_patch_to_buf(&text, patch.get())));
    return QString::fromUtf8(text.ptr, qsizetype(text.size));
}

} // namespace steward::git
