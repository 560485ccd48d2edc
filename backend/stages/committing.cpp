#include "stages/committing.h"

#include "git/author.h"
#include "git/patterns.h"
#include "git/program.h"
#include "stages/asking.h"

#include <QRegularExpression>

namespace steward {
namespace {

// One line for each of the newest commits but merges.
Result<QStringList> logOf(const Job &job, const QString &format, const QString &range)
{
    const QStringList arguments{"rev-list", "--no-merges", "--max-count=20", "--format=>" + format, range, "--"};
    QStringList lines = TRY(git::run(git::command(job.clone.path(), arguments), job.stop)).split('\n');
    lines.removeIf([](const QString &line) { return !line.startsWith('>'); });
    return lines.replaceInStrings(QRegularExpression("^>"), "");
}

Result<QString> rememberedChoice(Job &job, const QString &memory, const Ask &question)
{
    QString action = TRY(job.journal->recall(job.run.target, memory));
    if (action.isEmpty()) {
        action = TRY(ask(job, memory, question)).action;
        TRY(job.journal->remember(job.run.target, memory, action));
    }
    return action;
}

Result<QString> settleIdentity(Job &job, const git::Author &author)
{
    if (QString identity = author.identity(); !identity.isEmpty())
        return identity;
    if (!job.run.dryRun)
        TRY(rememberedChoice(
            job, "identity",
            {.question = Tr::tr("Git has no name and address for you. Who makes the commit?"),
             .context = Tr::tr("To commit as yourself, set “user.name” and “user.email” with “git config --global”."),
             .choices = {againChoice(Tr::tr("Check again"), Tr::tr("For when you have set them.")),
                         {"steward", Tr::tr("Commit as PR Steward"),
                          Tr::tr("This repository's fixes are by %1.").arg(git::stewardIdentity)},
                         stopChoice()}}));
    return QString(git::stewardIdentity);
}

// A sign-off is the user's own statement, so the repository's custom alone does not add one.
Result<bool> signsOff(Job &job, const git::Author &author, const QString &identity)
{
    if (author.flag("format.signOff"))
        return true;
    const PullRequest &pull = job.run.pull;
    const QString trailers = "%(trailers:key=Signed-off-by,separator=%x20)";
    const QStringList own = TRY(logOf(job, trailers, pull.base + ".." + pull.head));
    if (own.isEmpty() || own.contains("") || job.run.dryRun)
        return false;
    if (const QStringList base = TRY(logOf(job, trailers, pull.base)); base.count("") * 2 > base.size())
        return false;
    return TRY(rememberedChoice(
               job, "sign-off",
               {.question = Tr::tr("This repository's commits are signed off. Sign off the steward's too?"),
                .context = Tr::tr("The answer holds for this repository."),
                .choices = {
                    {"yes", Tr::tr("Sign off"), Tr::tr("Each commit ends with “Signed-off-by: %1”.").arg(identity)},
                    {"no", Tr::tr("Don't sign off"), Tr::tr("A DCO check would fail on them.")}}})) == "yes";
}

// Where nearly all subjects are Conventional Commits, a check may well demand it.
QString inStyle(QString message, const QStringList &subjects)
{
    static const QRegularExpression conventional(
        R"(^(feat|fix|build|chore|ci|docs|perf|refactor|revert|style|test)(\([^)\n]*\))?!?: )");
    if (subjects.size() < 3 || subjects.filter(conventional).size() * 5 < subjects.size() * 4 ||
        message.contains(conventional))
        return message;
    if (message.size() > 1 && message[1].isLower())
        message[0] = message[0].toLower();
    return "fix: " + message;
}

} // namespace

Result<QStringList> recentSubjects(const Job &job)
{
    return logOf(job, "%s", job.run.pull.base);
}

Result<QString> commitTree(Job &job, const QString &tree, const QStringList &parents, const QString &message)
{
    static const QRegularExpression signOff(R"(\n+Signed-off-by:.*)", QRegularExpression::CaseInsensitiveOption);
    const git::Author author(job.paths, job.run.target);
    const QString identity = TRY(settleIdentity(job, author));
    QString text = safeCommitMessage(message).remove(signOff); // an agent signs for nobody
    if (parents.size() == 1)
        text = inStyle(text, TRY(recentSubjects(job)));
    if (TRY(signsOff(job, author, identity)))
        text += "\n\nSigned-off-by: " + identity;
    return author.commit(tree, parents, text, job.stop);
}

Result<Unfiltered> unfilteredIn(const Job &job, const QList<FixedFile> &fix, const QString &tree)
{
    QStringList paths;
    for (const FixedFile &file : fix) {
        const auto isOn = [&](const QString &commit) {
            return job.clone.file(commit, file.diff.path).value_or(std::nullopt) == file.diff.after;
        };
        const bool moved =
            file.diff.newBlob == file.diff.oldBlob && file.diff.after.startsWith("version https://git-lfs");
        if (file.diff.newMode != FileMode::Absent && !moved && !isOn(job.run.pull.base) && !isOn(job.run.pull.head) &&
            !isOn(job.run.heads.mergeBase))
            paths << file.diff.path;
    }
    Unfiltered found;
    const git::Author author(job.paths, job.run.target);
    QHash<QString, bool> defined;
    const QMap<QString, QString> filters = TRY(git::filtersOf(job.clone.path(), tree, paths));
    for (const auto &[path, filter] : filters.asKeyValueRange()) {
        if (!defined.contains(filter))
            defined[filter] = author.definesFilter(filter);
        if (filter == "lfs" || filter.contains("crypt"))
            found.refusals << Tr::tr("%1 is stored through the git filter “%2”, so only a person can change it.")
                                  .arg(path, filter);
        else if (defined[filter])
            found.doubts << Tr::tr("%1 would be committed without your git filter “%2”.").arg(path, filter);
    }
    return found;
}

} // namespace steward
