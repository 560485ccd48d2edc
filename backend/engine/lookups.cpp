#include "engine/lookups.h"

#include "forge/github_client.h"
#include "forge/local_branch.h"
#include "git/author.h"
#include "git/program.h"
#include "journal/ownership.h"
#include "stages/remote.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace steward {
namespace {

Target notingClone(const Paths &paths, const Target &target, const QString &folder)
{
    if (const Result<QString> root = checkoutRoot(folder);
        root && repositoryOfClone(*root).map(&Target::repositoryKey) == target.repositoryKey())
        git::Author::noteClone(paths, target, *root);
    return target;
}

} // namespace

Run asObserved(const Paths &paths, Run run)
{
    if (run.state == State::Running && !Ownership::isTaken(paths, run.target)) {
        const Halt halt = stopped().value();
        run.state = State::Failed;
        run.interrupted = true;
        run.cause = halt.cause;
        run.next = halt.next;
    }
    return run;
}

Result<Run> storedRun(const Paths &paths, const QString &runId)
{
    return asObserved(paths, TRY(TRY(Journal::open(paths))->load(runId)));
}

Result<QList<Ask>> openAsks(const Paths &paths)
{
    QList<Ask> asks;
    const auto journal = TRY(Journal::open(paths));
    for (const QString &id : TRY(journal->runsThatAsked())) {
        if (const Run run = TRY(journal->load(id)); run.openAsk())
            asks << *run.openAsk();
    }
    return asks;
}

Result<QList<Run>> loadRuns(const Paths &paths, const QString &targetKey)
{
    const auto journal = TRY(Journal::open(paths));
    QList<Run> runs;
    for (const QString &id : TRY(journal->runIds(targetKey)))
        runs << asObserved(paths,
                           TRY(journal->load(id, targetKey.isEmpty() ? Journal::Part::State : Journal::Part::Whole)));
    return runs;
}

Result<QList<Run>> judgedRuns(const Paths &paths, const Target &repository)
{
    const auto journal = TRY(Journal::open(paths));
    QList<Run> runs;
    for (const QString &key : TRY(journal->newestRuns(repository)).keys()) {
        if (const auto run = TRY(journal->lastRun(key, Journal::Part::Judgement,
                                                  [](const Run &one) { return !one.findings.isEmpty(); })))
            runs << *run;
    }
    return runs;
}

Result<QString> followerOf(Journal &journal, const Run &run)
{
    for (const QString &id : TRY(journal.runIds(run.target.key()))) {
        if (id.toLongLong() > run.id.toLongLong() && !TRY(journal.load(id, Journal::Part::State)).dryRun)
            return id;
    }
    return QString();
}

Result<Intake> readIntake(const Paths &paths, const Target &target)
{
    const auto forge = TRY(openForge(target, TRY(loadSettings(paths))));
    Result<Snapshot> read = forge->read(Forge::Depth::Everything);
    for (int waits = 0; !read && read.error().wait == Wait::Quota && read.error().until < now() + 65'000 && waits < 3;
         ++waits) {
        QThread::msleep(std::max<qint64>(0, read.error().until - now()));
        read = forge->read(Forge::Depth::Everything);
    }
    Snapshot snapshot = TRY(read);
    if (!snapshot.checksReadable)
        snapshot.gaps << Tr::tr("The token can't read the checks on %1.").arg(shortId(snapshot.pull.head));
    return Intake{snapshot.gaps, newCandidates(snapshot, {}, *forge)};
}

Result<QByteArray> patchOf(const Paths &paths, const QString &runId)
{
    const Run run = TRY(storedRun(paths, runId));
    if (run.heads.current == run.heads.start)
        return misuse(Tr::tr("Run %1 has made no fix.").arg(run.id),
                      Tr::tr("“steward audit %1” says why.").arg(run.id));
    const Finished patch =
        TRY(execute(git::command(paths.clone(run.target), {"format-patch", "--stdout", "--text", "--no-signature",
                                                           run.heads.start + ".." + run.heads.current})));
    if (!patch.ok())
        return fail(Tr::tr("Git failed: %1").arg(patch.complaint()), Tr::tr("Mend that, then run again."));
    return patch.output;
}

Result<Target> repositoryOfClone(const QString &folder)
{
    for (const char *remote : {"upstream", "origin"}) {
        const auto address = git::run(git::command(folder, {"config", "--get", QString("remote.%1.url").arg(remote)}));
        if (auto target = parseRepository(address.value_or(QString()), defaultHost()))
            return target;
    }
    return misuse(Tr::tr("%1 is not in a clone of a GitHub repository.").arg(folder),
                  Tr::tr("Use the pull request's link, or OWNER/REPO#7."));
}

Result<QString> checkoutRoot(const QString &folder)
{
    return git::run(git::command(folder, {"rev-parse", "--show-toplevel"}));
}

Result<Target> findRepository(const Paths &paths, const QString &text)
{
    if (const bool isPath = text.startsWith('/') || text.startsWith('.'); isPath && !QFileInfo(text).isDir())
        return localTarget(text);
    if (!QFileInfo(text).isDir())
        return parseRepository(text, defaultHost());
    if (auto hosted = repositoryOfClone(text); hosted && findToken(*hosted, TRY(loadSettings(paths))))
        return notingClone(paths, *hosted, text);
    return localTarget(text);
}

Result<Target> findTarget(const Paths &paths, const Wanted &wanted)
{
    if (wanted.link.isEmpty() && wanted.branch.isEmpty())
        return misuse(Tr::tr("No pull request or branch is named."),
                      Tr::tr("Give its link, or --repo PATH --branch NAME for a local branch."));
    if (wanted.link.isEmpty())
        return localTarget(wanted.folder, wanted.branch, wanted.base);
    static const QRegularExpression number(R"(^#?([1-9]\d{0,8})$)");
    const auto match = number.match(wanted.link.trimmed());
    if (!match.hasMatch())
        return notingClone(paths, TRY(parsePullRequest(wanted.link, defaultHost())), wanted.folder);
    Target target = TRY(repositoryOfClone(wanted.folder));
    target.number = match.captured(1).toInt();
    return notingClone(paths, target, wanted.folder);
}

} // namespace steward
