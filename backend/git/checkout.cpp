#include "git/checkout.h"

#include "git/handle.h"
#include "git/program.h"
#include "storage/files.h"

#include <QDir>
#include <QSet>
#include <git2/sys/repository.h>

namespace steward::git {
namespace {

bool isAmong(const QByteArray &path, const QSet<QByteArray> &entries)
{
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        if (entries.contains(path.first(slash + 1)))
            return true;
    }
    return entries.contains(path);
}

// The agents' own sandboxes mount over names like .bashrc, and can leave them behind, empty.
bool isPlaceholder(const git_diff_file &file)
{
    static const QSet<QByteArray> names{".bash_profile", ".bashrc",   ".claude",   ".codex",   ".gitconfig",
                                        ".gitmodules",   ".idea",     ".mcp.json", ".profile", ".ripgreprc",
                                        ".vscode",       ".zprofile", ".zshrc"};
    return file.size == 0 && names.contains(QByteArray(file.path).split('/').first());
}

} // namespace

Checkout::Checkout(QString clone, QString folder) : m_clone(std::move(clone)), m_folder(std::move(folder)) {}

Result<QByteArray> Checkout::run(const QStringList &arguments, const QString &index, const QByteArray &input) const
{
    Command git = command(
        m_folder,
        QStringList{"--git-dir", admin(), "--work-tree", m_folder, "-c", "core.attributesFile=/dev/null"} + arguments);
    git.environment.insert("GIT_INDEX_FILE", admin(index));
    git.input = input;
    // With no settings there is no filter to run, whatever the attributes name.
    git.environment.remove("GIT_CONFIG_COUNT");
    git.environment.remove("GIT_CONFIG_PARAMETERS");
    git.environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    git.environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    const Finished finished = TRY(execute(git));
    if (!finished.ok())
        return fail(Tr::tr("The checkout %1 can't be written: %2").arg(m_folder, finished.complaint()),
                    Tr::tr("Free some disk space, then run again."));
    return finished.output;
}

Result<> Checkout::create(const QString &commit) const
{
    TRY(removeTree(admin().toUtf8()));
    TRY(removeTree(m_folder.toUtf8()));
    // A linked worktree that the clone doesn't list, so runs can't trip over each other's.
    TRY(writeFile(admin("commondir"), m_clone.toUtf8() + '\n'));
    TRY(writeFile(m_folder + "/.git", "gitdir: " + admin().toUtf8() + '\n'));
    return restore(commit, commit, Keep::Untracked);
}

Result<> Checkout::unpack(const QString &commit, const QString &path) const
{
    TRY(run({"read-tree", commit}, "submodule-index"));
    TRY(run({"checkout-index", "--all", "--prefix=" + path + '/'}, "submodule-index"));
    return {};
}

Result<QByteArrayList> Checkout::untracked(bool withIgnored) const
{
    QStringList arguments{"ls-files", "-z", "--others", "--directory"};
    if (!withIgnored)
        arguments << "--exclude-standard";
    QByteArrayList paths = TRY(run(arguments)).split('\0');
    paths.removeLast();
    return paths;
}

Result<> Checkout::markReady(const QString &purpose) const
{
    TRY(writeFile(admin("leftovers"), TRY(untracked(true)).join('\0')));
    return writeFile(admin("ready"), purpose.toUtf8());
}

bool Checkout::isReadyFor(const QString &purpose) const
{
    return readFile(admin("ready")) == purpose.toUtf8() && QFileInfo::exists(m_folder + "/.git");
}

Result<QSet<QByteArray>> Checkout::setupLeftovers() const
{
    const QByteArrayList paths = TRY(readFile(admin("leftovers"))).split('\0');
    return QSet<QByteArray>(paths.begin(), paths.end());
}

Result<> Checkout::restore(const QString &commit, const QString &tree, Keep keep) const
{
    if (const QByteArray head = commit.toLatin1() + '\n'; readFile(admin("HEAD")) != head)
        TRY(writeFile(admin("HEAD"), head));
    QFile::remove(admin("index.lock")); // only a crash leaves one: the run has a single owner
    TRY(run({"read-tree", "--reset", "-u", tree}));
    if (keep == Keep::Untracked)
        return {};
    const QSet<QByteArray> leftovers = TRY(setupLeftovers());
    // Removing a stray .gitignore can uncover more.
    for (bool removed = true; std::exchange(removed, false);) {
        for (const QByteArray &path : TRY(untracked(keep == Keep::Setup))) {
            if (isAmong(path, leftovers))
                continue;
            TRY(removeTree(m_folder.toUtf8() + '/' + (path.endsWith('/') ? path.chopped(1) : path)));
            removed |= path.endsWith(".gitignore");
        }
    }
    return {};
}

// Converted as git does it: line endings, encodings and all.
Result<QString> Checkout::withFiles(const QString &tree, const QByteArray &paths) const
{
    QFile::remove(admin("snapshot-index.lock"));
    TRY(run({"read-tree", tree}, "snapshot-index"));
    TRY(run({"update-index", "--add", "--replace", "-z", "--stdin"}, "snapshot-index", paths));
    return QString::fromLatin1(TRY(run({"write-tree"}, "snapshot-index")).trimmed());
}

// Changes are found with libgit2, because `git add` would run the settings of any repository nested in the checkout.
Result<QString> Checkout::snapshot(const QStringList &planned) const
{
    const Repository repository = TRY(Repository::open(m_clone));
    const Index index = TRY(make<Index>(git_index_open, qUtf8Printable(admin("index"))));
    TRY(check(git_repository_set_workdir(repository.handle(), qUtf8Printable(m_folder), 0)));
    TRY(check(git_repository_set_index(repository.handle(), index.get())));
    const git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION,
                                   .flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS |
                                            GIT_DIFF_INCLUDE_TYPECHANGE | GIT_DIFF_INCLUDE_IGNORED |
                                            GIT_DIFF_RECURSE_IGNORED_DIRS,
                                   .ignore_submodules = GIT_SUBMODULE_IGNORE_ALL};
    const Diff diff = TRY(make<Diff>(git_diff_index_to_workdir, repository.handle(), index.get(), &options));
    const QSet<QByteArray> leftovers = TRY(setupLeftovers());
    QByteArray written;
    for (size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
        const git_diff_delta &delta = *git_diff_get_delta(diff.get(), i);
        const git_diff_file &file = delta.new_file;
        const bool nested = file.mode == GIT_FILEMODE_TREE || file.mode == GIT_FILEMODE_COMMIT ||
                            delta.old_file.mode == GIT_FILEMODE_COMMIT;
        const bool stray =
            delta.status == GIT_DELTA_IGNORED ||
            (delta.status == GIT_DELTA_UNTRACKED && (isAmong(file.path, leftovers) || isPlaceholder(file)));
        if (nested || (stray && !planned.contains(QString::fromUtf8(file.path))))
            continue;
        // A file that was stored against its attributes looks changed, though nobody touched it.
        git_oid raw{};
        if (delta.status == GIT_DELTA_MODIFIED && file.mode == delta.old_file.mode && file.mode != GIT_FILEMODE_LINK &&
            git_odb_hashfile(&raw, m_folder.toUtf8() + '/' + file.path, GIT_OBJECT_BLOB) == 0 &&
            git_oid_equal(&raw, &delta.old_file.id))
            continue;
        if (delta.status == GIT_DELTA_DELETED)
            TRY(check(git_index_remove(index.get(), file.path, 0)));
        else
            written += QByteArray(file.path) + '\0';
    }
    git_oid tree{};
    TRY(check(git_index_write_tree(&tree, index.get())));
    return written.isEmpty() ? toText(tree) : withFiles(toText(tree), written);
}

void Checkout::enter(Sandbox &sandbox) const
{
    sandbox.folder = m_folder;
    sandbox.mounts << Mount{m_folder, {}, true} << Mount{m_folder + "/.git"} << Mount{admin()} << Mount{m_clone};
}

} // namespace steward::git
