#include "git/patterns.h"

#include "git/program.h"
#include "storage/files.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace steward::git {
namespace {

constexpr qsizetype maxPatterns = 10'000;

// In git's own spelling.
QStringList spelledOut(QStringList patterns)
{
    static const QRegularExpression choice(R"(\{([^{}]*,[^{}]*)\})");
    for (qsizetype i = 0; i < patterns.size() && patterns.size() < maxPatterns;) {
        const auto match = choice.match(patterns[i]);
        if (!match.hasMatch()) {
            ++i;
            continue;
        }
        const QString pattern = patterns.takeAt(i);
        for (const QString &part : match.captured(1).split(','))
            patterns.insert(i, QString(pattern).replace(match.capturedStart(), match.capturedLength(), part));
    }
    return patterns.size() < maxPatterns ? patterns.replaceInStrings(QRegularExpression(R"(^(!?)\./)"), R"(\1/)")
                                         : QStringList{"*"};
}

} // namespace

Result<QStringList> matching(const QString &clone, const QStringList &patterns, const QStringList &paths)
{
    // An empty work tree, so that none of the repository's own ignore files count.
    const QTemporaryDir empty;
    TRY(writeFile(empty.filePath(".git"), spelledOut(patterns).join('\n').toUtf8()));
    Command git = command(empty.path(), {"--git-dir", clone, "--work-tree", ".", "-c", "core.excludesFile=.git", "-c",
                                         "core.ignoreCase=false", "check-ignore", "--no-index", "--stdin", "-z"});
    for (const QString &path : paths)
        git.input += "./" + path.toUtf8() + '\0'; // or a leading colon would be read as an option
    const Finished finished = TRY(execute(git));
    if (finished.exitCode != 0 && finished.exitCode != 1)
        return fail(Tr::tr("Git failed: %1").arg(finished.complaint()), Tr::tr("Mend that, then run again."));
    QStringList matched;
    for (const QString &path : QString::fromUtf8(finished.output).split(QChar(), Qt::SkipEmptyParts))
        matched << path.sliced(2);
    return matched;
}

Result<QMap<QString, QString>> filtersOf(const QString &clone, const QString &tree, const QStringList &paths)
{
    const QTemporaryDir scratch;
    QString output;
    for (const QStringList &arguments :
         {QStringList{"read-tree", tree}, {"check-attr", "--cached", "--stdin", "-z", "filter"}}) {
        Command git = command(clone, arguments);
        git.environment.insert("GIT_INDEX_FILE", scratch.filePath("index"));
        git.input = paths.join(QChar()).toUtf8();
        output = TRY(run(git));
    }
    QMap<QString, QString> filters;
    const QStringList fields = output.split(QChar()); // path, attribute, value
    for (qsizetype i = 0; i + 2 < fields.size(); i += 3) {
        if (!QStringList{"unspecified", "unset", "set"}.contains(fields[i + 2]))
            filters[fields[i]] = fields[i + 2];
    }
    return filters;
}

} // namespace steward::git
