#include "domain/fix_rules.h"

#include "domain/dependencies.h"
#include "domain/secrets.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace steward {
namespace {

QSet<int> addedLineNumbers(const FileDiff &diff)
{
    QSet<int> numbers;
    for (const Hunk &hunk : diff.hunks) {
        for (int i = 0; i < hunk.added; ++i)
            numbers << hunk.newStart + i;
    }
    return numbers;
}

QByteArrayList linesIn(const QByteArray &file, const QList<Hunk> &hunks, int Hunk::*start, int Hunk::*count)
{
    const QByteArrayList all = file.split('\n');
    QByteArrayList lines;
    for (const Hunk &hunk : hunks)
        lines += all.mid(hunk.*start - 1, hunk.*count);
    return lines;
}

bool isUtf8(const QByteArray &bytes)
{
    return bytes.isValidUtf8();
}

bool changesEncoding(const FileDiff &diff, const QByteArrayList &removed, const QByteArrayList &added)
{
    const QByteArray bom = "\xEF\xBB\xBF";
    const auto isWideUtf8 = [](const QByteArray &line) {
        return isUtf8(line) && std::ranges::any_of(line, [](char c) { return uchar(c) > 127; });
    };
    if (diff.before.startsWith(bom) != diff.after.startsWith(bom))
        return true;
    if (isUtf8(diff.before))
        return !isUtf8(diff.after);
    return !std::ranges::all_of(removed, isUtf8) && std::ranges::any_of(added, isWideUtf8);
}

bool changesLineEndings(const FileDiff &diff, const QByteArrayList &removed, const QByteArrayList &added)
{
    const auto uses = [](const QByteArray &file) {
        const qsizetype crlf = file.count("\r\n");
        return std::pair(crlf > 0, crlf < file.count('\n'));
    };
    const auto [hadCrlf, hadLf] = uses(diff.before);
    const auto [hasCrlf, hasLf] = uses(diff.after);
    if (hadCrlf != hadLf)
        return hadCrlf ? hasLf : hasCrlf;
    const QSet<QByteArray> gone(removed.begin(), removed.end());
    return hadCrlf && std::ranges::any_of(added, [&](const QByteArray &line) {
               return line.size() > 1 && gone.contains(line.endsWith('\r') ? line.chopped(1) : line + '\r');
           });
}

bool linksOut(const FileDiff &diff)
{
    // Going down and then up again can leave through another link, which cleanPath can't see.
    static const QRegularExpression downThenUp(R"((^|/)(?!\.\.?/)[^/]+/\.\.(/|$))");
    const QString target = QString::fromUtf8(diff.after);
    const QStringList parts = QDir::cleanPath(diff.path + "/../" + target).split('/');
    return target.startsWith('/') || parts.contains("..") || parts.contains(".git") || target.contains(downThenUp);
}

QStringList hazardsIn(const FixedFile &file, const QString &home)
{
    static const QRegularExpression product(
        R"((^|/)(node_modules|__pycache__|CMakeFiles|\.pytest_cache|\.mypy_cache|\.venv)/|\.(o|obj|so|a|class|py[co]|orig|rej|swp)$|(^|/)(\.DS_Store|CMakeCache\.txt|\.coverage)$)");
    const FileDiff &diff = file.diff;
    if (diff.newMode == FileMode::Absent || diff.newBlob == file.fromBase.oldBlob)
        return {};
    QStringList found;
    if (diff.newMode == FileMode::Link && linksOut(diff))
        found << Tr::tr("%1 is a link that leaves the repository.").arg(diff.path);
    if (diff.binary || ((diff.oldMode == FileMode::Absent || diff.oldPath != diff.path) && diff.path.contains(product)))
        found << Tr::tr("%1 is a binary file or a build product.").arg(diff.path);
    for (const SecretHit &hit : findSecrets(diff))
        found
            << Tr::tr("%1:%2 holds what looks like a secret (%3).").arg(hit.path, QString::number(hit.line), hit.kind);

    const QByteArrayList removed = linesIn(diff.before, diff.hunks, &Hunk::oldStart, &Hunk::removed);
    const QByteArrayList added = linesIn(diff.after, diff.hunks, &Hunk::newStart, &Hunk::added);
    const QRegularExpression personal(R"((?<![\w.}/-]))" + QRegularExpression::escape(home) + '/');
    if (QString::fromUtf8(added.join('\n')).contains(personal) && !QString::fromUtf8(diff.before).contains(personal))
        found << Tr::tr("%1 names a path in this user's home folder.").arg(diff.path);
    if (diff.oldMode != FileMode::Absent && changesEncoding(diff, removed, added))
        found << Tr::tr("The encoding of %1 was changed.").arg(diff.path);
    if (changesLineEndings(diff, removed, added))
        found << Tr::tr("The line endings of %1 were changed or mixed.").arg(diff.path);
    return found;
}

QStringList unplannedDependencies(const FixedFile &file, const Budget &budget)
{
    const QString &path = file.diff.path;
    const QSet<QString> added = dependenciesIn(path, file.diff.after) - dependenciesIn(path, file.diff.before) -
                                dependenciesIn(path, file.fromBase.before);
    QStringList names;
    for (const QString &name : added) {
        if (!budget.dependencies.contains(name, Qt::CaseInsensitive))
            names << name;
    }
    names.sort();
    return names;
}

} // namespace

Usage measure(const QList<FixedFile> &fix)
{
    Usage usage;
    for (const FixedFile &file : fix) {
        usage.size.add(file.diff);
        usage.files << file.diff.path;
        if (file.diff.oldPath != file.diff.path)
            usage.files << file.diff.oldPath;
        usage.chargedLines += int((addedLineNumbers(file.diff) & addedLineNumbers(file.fromBase)).size());
    }
    return usage;
}

QStringList overruns(const QList<FixedFile> &fix, const Budget &budget)
{
    QStringList found;
    const Usage usage = measure(fix);
    for (const QString &path : usage.files) {
        if (!budget.files.contains(path))
            found << Tr::tr("%1 is outside the plan's files.").arg(path);
    }
    for (const FixedFile &file : fix) {
        for (const QString &name : unplannedDependencies(file, budget))
            found << Tr::tr("%1 gains the unplanned dependency %2.").arg(file.diff.path, name);
    }
    if (const int lines = usage.chargedLines; lines > budget.maxAddedLines)
        found << Tr::tr("The fix adds %n line(s), and the budget is %1.", nullptr, lines).arg(budget.maxAddedLines);
    return found;
}

Budget widenedFor(const QList<FixedFile> &fix, Budget budget)
{
    const Usage usage = measure(fix);
    budget.maxAddedLines = std::max(budget.maxAddedLines, usage.chargedLines);
    budget.files += usage.files;
    budget.files.removeDuplicates();
    for (const FixedFile &file : fix)
        budget.dependencies += unplannedDependencies(file, budget);
    return budget;
}

QStringList hazards(const QList<FixedFile> &fix, const QString &home)
{
    QStringList found;
    for (const FixedFile &file : fix)
        found += hazardsIn(file, home);
    return found;
}

bool steersTools(const QString &path)
{
    static const QRegularExpression steering(
        R"((^|/)(\.github/(workflows|actions)/|\.(steward|claude|codex|agents|husky|githooks|circleci)/|)"
        R"((CLAUDE\.md|AGENTS\.md|REVIEW\.md|CODEOWNERS|\.mcp\.json|\.gitattributes|\.gitmodules|\.gitlab-ci\.yml|\.envrc)$))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(steering);
}

QString safeCommitMessage(QString message)
{
    static const QRegularExpression closes(
        R"(\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?=(?:[\w.-]+/[\w.-]+)?#\d|GH-\d|https?://\S+/(?:issues|pull)/\d))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression skips(R"(\[((?:skip|no) (?:ci|actions)|(?:ci|actions) skip)\]|\b(skip-checks):)",
                                          QRegularExpression::CaseInsensitiveOption);
    return maskSecrets(message.remove(QChar()).replace(closes, "See ").replace(skips, R"((\1\2))")).trimmed();
}

} // namespace steward
