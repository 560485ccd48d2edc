#include "forge/local_branch.h"

#include "domain/json.h"
#include "domain/text.h"
#include "git/program.h"
#include "git/repository.h"
#include "storage/files.h"

#include <QDir>
#include <QUrl>

namespace steward {
namespace {

// The full ref, so that a tag of the same name is not taken for it.
QString baseRef(const git::Repository &repository, const QString &base)
{
    for (const QString &ref : {"refs/heads/" + base, "refs/remotes/" + base, "refs/remotes/origin/" + base}) {
        if (!repository.resolve(ref).isEmpty())
            return ref;
    }
    return repository.resolve(base); // a tag or a commit
}

Result<QString> mainBranch(const QString &folder, const git::Repository &repository)
{
    const QString remoteHead =
        git::run(git::command(folder, {"symbolic-ref", "refs/remotes/origin/HEAD"})).value_or(QString());
    for (const QString &name : QStringList{remoteHead.section('/', 3), "main", "master", "trunk", "develop"}) {
        if (!name.isEmpty() && !baseRef(repository, name).isEmpty())
            return name;
    }
    return misuse(Tr::tr("%1 has no branch named main or master.").arg(folder), Tr::tr("Name the base with --base."));
}

Result<QList<Candidate>> readComments(const QString &file)
{
    const QByteArray bytes = QFile::exists(file) ? TRY(readFile(file)) : QByteArray();
    const Json list = bytes.trimmed().isEmpty() ? Json::array() : parseJson(bytes);
    if (!list.is_array() || std::ranges::any_of(list, [](const Json &item) { return !at(item, "body").is_string(); }))
        return fail(Tr::tr("%1 is not a JSON list of comments, each with a “body”.").arg(file) + syntaxErrorIn(bytes),
                    Tr::tr("Correct it, then run again."));
    QList<Candidate> comments;
    for (const Json &item : list) {
        const QString author = textAt(item, "author");
        const QString path = textAt(item, "path");
        const int line = countAt(item, "line") + textAt(item, "line").toInt();
        comments.append({.source = author + ' ' + path + ':' + QString::number(line),
                         .surface = path.isEmpty() ? Surface::Review : Surface::Thread,
                         .author = author.isEmpty() ? "reviewer" : author,

                         .path = path,
                         .line = line,
                         .body = textAt(item, "body")});
    }
    return comments;
}

} // namespace

QString commentsFile(const QString &gitFolder, const QString &branch)
{
    return gitFolder + "/steward/comments/" + branch + ".json";
}

Result<Target> localTarget(const QString &folder, const QString &branch, const QString &base)
{
    // Every worktree of a repository gives the same target.
    const auto common = git::run(git::command(folder, {"rev-parse", "--path-format=absolute", "--git-common-dir"}));
    if (!common)
        return misuse(Tr::tr("%1 is not a git repository that can be read.").arg(folder),
                      Tr::tr("Choose a folder that git works in."));
    const QString real = QFileInfo(*common).canonicalFilePath();
    Target target{.repository = real.endsWith("/.git") ? real.chopped(5) : real, .branch = branch, .base = base};
    if (branch.isEmpty())
        return target;
    const git::Repository repository = TRY(git::Repository::open(target.repository));
    if (base.isEmpty())
        target.base = TRY(mainBranch(folder, repository));
    const auto missing = [&](const QString &name) {
        return misuse(Tr::tr("%1 has no branch “%2”.").arg(target.repository, name),
                      Tr::tr("“git branch” lists them."));
    };
    if (repository.resolve("refs/heads/" + branch).isEmpty())
        return missing(branch);
    if (baseRef(repository, target.base).isEmpty())
        return missing(target.base);
    if (target.base == branch)
        return misuse(Tr::tr("“%1” is the base itself.").arg(branch),
                      Tr::tr("Name the branch that holds the change, or another --base."));
    return target;
}

LocalBranch::LocalBranch(Target target, std::stop_token stop) : m_target(std::move(target)), m_stop(std::move(stop)) {}

Result<QString> LocalBranch::git(const QStringList &arguments) const
{
    return git::run(git::command(m_target.repository, arguments), m_stop);
}

Result<QList<ListedPull>> LocalBranch::list()
{
    const git::Repository repository = TRY(git::Repository::open(m_target.repository));
    const QString base = TRY(mainBranch(m_target.repository, repository));
    const QString rows =
        TRY(git({"for-each-ref", "--no-merged", baseRef(repository, base),
                 "--format=%(refname:lstrip=2) %(objectname) %(committerdate:unix) %(subject)", "refs/heads"}));
    QList<ListedPull> pulls;
    for (const QString &row : rows.split('\n', Qt::SkipEmptyParts)) {
        const QString branch = row.section(' ', 0, 0);
        pulls.append({{.repository = m_target.repository, .branch = branch, .base = base},
                      {.title = row.section(' ', 3),
                       .baseBranch = base,
                       .headBranch = branch,
                       .head = row.section(' ', 1, 1),
                       .updatedAt = row.section(' ', 2, 2).toLongLong() * 1000}});
    }
    return pulls;
}

Result<Snapshot> LocalBranch::read(Depth depth)
{
    if (!QFileInfo::exists(m_target.repository))
        return fail(Tr::tr("The repository %1 is no longer there.").arg(m_target.repository),
                    Tr::tr("Move it back, or start a run in its new place."));
    const git::Repository repository = TRY(git::Repository::open(m_target.repository));
    Snapshot snapshot;
    PullRequest &pull = snapshot.pull;
    pull = {.title = m_target.branch,
            .baseBranch = m_target.base,
            .headBranch = m_target.branch,
            .headRepository = m_target.repository,
            .head = repository.resolve("refs/heads/" + m_target.branch),
            .base = repository.resolve(baseRef(repository, m_target.base))};
    pull.reportedHead = pull.head;
    if (pull.base.isEmpty())
        return fail(Tr::tr("%1 has no branch “%2”.").arg(m_target.repository, m_target.base),
                    Tr::tr("Name the base with --base."));
    snapshot.merge.merged = !pull.head.isEmpty() && repository.contains(pull.base, pull.head);
    pull.open = !pull.head.isEmpty() && !snapshot.merge.merged;
    if (!pull.open)
        return snapshot;
    // The commit messages stand in for a description.
    pull.body = TRY(
        git({"log", "--reverse", "--no-merges", "--no-show-signature", "--format=%B", pull.base + ".." + pull.head}));
    pull.title = pull.body.section('\n', 0, 0);
    if (depth == Depth::Everything)
        snapshot.comments = TRY(readComments(commentsFile(repository.path(), m_target.branch)));
    return snapshot;
}

Result<PullRequest> LocalBranch::fetch(const git::Repository &clone, PullRequest pull)
{
    const QString head = cloneRef(m_target, "head");
    const QString base = cloneRef(m_target, "base");
    TRY(git::Remote{m_target.repository}.fetch(clone.path(),
                                               {'+' + pull.head + ':' + head, '+' + pull.base + ':' + base}, m_stop));
    if (clone.resolve(head) != pull.head)
        return fail(Tr::tr("%1 is a shallow clone, so the branch's history can't be read.").arg(m_target.repository),
                    Tr::tr("Run “git fetch --unshallow” there, then run again."));
    return pull;
}

Result<QList<HeadId>> LocalBranch::heads(const git::Repository & /*clone*/, const PullRequest & /*pull*/)
{
    const git::Repository repository = TRY(git::Repository::open(m_target.repository));
    return QList<HeadId>{{m_target.branch, repository.resolve("refs/heads/" + m_target.branch)}};
}

Result<QString> LocalBranch::checkoutOfBranch() const
{
    return git({"for-each-ref", "--format=%(worktreepath)", "refs/heads/" + m_target.branch});
}

Result<QString> LocalBranch::push(const git::Repository &clone, const PullRequest &pull, const QString &expected,
                                  const QString &commit)
{
    const QString checkout = TRY(checkoutOfBranch());
    if (checkout.isEmpty()) {
        const Result<> pushed = git::Remote{m_target.repository}.push(clone.path(), m_target.branch, expected, commit);
        if (!pushed && pushed.error().cause.contains("branch is currently checked out"))
            return Tr::tr("%1 is being rebased or bisected.").arg(m_target.branch);
        return pushed.map([] { return QString(); });
    }
    TRY(git::Remote{clone.path()}.fetch(checkout, {commit}, m_stop));
    if (TRY(heads(clone, pull)).first().commit != expected)
        return fail(Tr::tr("The branch has moved."), Tr::tr("Run again."));
    // Git refuses this if it would overwrite a changed, untracked or ignored file.
    const Finished merged =
        TRY(execute(git::command(checkout, {"-c", "branch." + m_target.branch + ".mergeoptions=", "merge", "--ff-only",
                                            "--no-overwrite-ignore", "--no-autostash", commit})));
    return merged.ok() ? QString() : checkout + ": " + merged.complaint();
}

Result<QString> LocalBranch::fetchBranches(const git::Repository &clone)
{
    const git::Repository repository = TRY(git::Repository::open(m_target.repository));
    QString base = TRY(mainBranch(m_target.repository, repository));
    QStringList specs{QString("+refs/heads/*:%1*").arg(branchRefs)};
    if (const QString ref = baseRef(repository, base); !ref.startsWith("refs/heads/"))
        specs << '+' + ref + ':' + branchRefs + base;
    TRY(git::Remote{m_target.repository}.fetch(clone.path(), specs, m_stop));
    return base;
}

// Each commit on the base's own line stands for one.
Result<QList<MergedChange>> LocalBranch::merged(const git::Repository &clone, const QString &base, int count)
{
    QList<MergedChange> changes;
    const QString rows = TRY(git::run(
        git::command(clone.path(), {"rev-list", "--first-parent", "--parents", "-n", QString::number(count), base}),
        m_stop));
    for (const QString &row : rows.split('\n')) {
        if (const QStringList ids = row.split(' '); ids.size() > 1)
            changes.append({shortId(ids[0]), 0, ids[1], ids[0]});
    }
    return changes;
}

Result<Target> LocalBranch::open(const git::Repository &clone, const PullRequest &pull)
{
    TRY(git::Remote{m_target.repository}.push(clone.path(), pull.headBranch, {}, pull.head));
    return Target{.repository = m_target.repository, .branch = pull.headBranch, .base = pull.baseBranch};
}

Result<> LocalBranch::fetchSubmodule(const git::Repository &clone, const QString &url)
{
    const QString parent = git({"remote", "get-url", "origin"}).value_or(m_target.repository);
    return git::Remote{url.startsWith("../") ? QUrl(parent + '/').resolved(url).toString() : url}.fetchEverything(
        clone.path(), m_stop);
}

} // namespace steward
