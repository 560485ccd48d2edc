#include "domain/secrets.h"

#include "domain/text.h"

#include <QRegularExpression>

namespace steward {
namespace {

// One expression for all kinds, so that a text is read once. Group N is the value of kind N.
struct Patterns {
    QStringList kinds;
    QRegularExpression any;
};

const Patterns &patterns()
{
    static const Patterns loaded = [] {
        QStringList kinds;
        QStringList expressions;
        for (const QString &line : resourceText("secret-patterns.txt").split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('#'))
                continue;
            kinds << line.section(": ", 0, 0);
            expressions << line.section(": ", 1);
        }
        return Patterns{kinds, QRegularExpression(expressions.join('|'))};
    }();
    return loaded;
}

// PCRE refuses a text with half a surrogate pair, which would hide every secret in it.
QString wellFormed(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

} // namespace

QList<SecretHit> findSecrets(const FileDiff &diff)
{
    if (diff.hunks.isEmpty())
        return {};
    QList<SecretHit> hits;
    const QString text = QString::fromUtf8(diff.after);
    int line = 1;
    qsizetype counted = 0;
    for (const auto &match : patterns().any.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        line += int(QStringView(text).sliced(counted, match.capturedStart(group) - counted).count('\n'));
        counted = match.capturedStart(group);
        const int end = line + int(match.capturedView(group).count('\n')) + 1;
        const auto holdsIt = [&](const Hunk &hunk) {
            return hunk.added > 0 && hunk.newStart < end && line < hunk.newStart + hunk.added;
        };
        if (std::ranges::any_of(diff.hunks, holdsIt))
            hits.append({diff.path, line, patterns().kinds.value(group - 1), digest(match.captured(group))});
    }
    return hits;
}

QString maskTypedSecrets(const QString &text)
{
    static const QRegularExpression loose(
        R"((?:(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|パスワード|トークン)s?["']?\s{0,3}(?:[:=：は]|is\s)\s{0,3}["'`]?|bearer\s+)\K(?=[!-~]{0,200}\d)[!#-&(-_a-~]{6,})"
        R"(|(?:://|(?:-u|--user)\s+["']?)[\w.%+-]{1,64}:\K(?!\d+\b)[^\s@/"']+|\b(?=\w{0,200}\d)(?=\w{0,200}[a-z])[a-z0-9]{32,}\b)",
        QRegularExpression::CaseInsensitiveOption);
    return maskSecrets(text).replace(loose, "[secret]");
}

QString maskSecrets(const QString &text)
{
    const QString whole = wellFormed(text);
    QString masked;
    qsizetype copied = 0;
    for (const auto &match : patterns().any.globalMatch(whole)) {
        const int group = match.lastCapturedIndex();
        masked += QStringView(whole).sliced(copied, match.capturedStart(group) - copied);
        masked += "[secret]" + QString(match.capturedView(group).count('\n'), '\n');
        copied = match.capturedEnd(group);
    }
    return copied == 0 ? whole : masked + whole.sliced(copied);
}

} // namespace steward
