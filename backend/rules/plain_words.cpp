#include "rules/plain_words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace steward {
namespace {

constexpr qsizetype maxCharacters = 300;
constexpr qsizetype maxLines = 3;
constexpr qsizetype maxNumbers = 2;
constexpr qsizetype maxCommas = 4;

QRegularExpression whole(const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)));
}

} // namespace

std::optional<QStringList> filesInPlainWords(const QString &remark)
{
    // A secret can be an ordinary word, so whatever speaks of one is out.
    static const QRegularExpression delicate(
        R"(pass(w|ph|co|\b)|pwd|secret|token|credential|\b(pw|pin|keys?|log ?in|sign ?in|ssn|salary|private|confidential)\b|)"
        "パスワード|暗証|合言葉|秘密|機密|トークン|鍵|キー|ログイン|住所|給与|さん|様|氏",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression piece(
        R"([\p{Han}\p{Hiragana}\p{Katakana}ー]+|[^\s\p{Han}\p{Hiragana}\p{Katakana}ー、。「」]+)");
    static const QRegularExpression punctuation(R"(^[(`"“‘']+|[()`"”’'.,:;!?！？]+$)");
    static const QRegularExpression word =
        whole(R"(\p{Ll}{1,15}(['’-]\p{Ll}{1,15})?|I(['’]\w\w?)?|[\p{Han}\p{Hiragana}\p{Katakana}ー]+|[—–-]?)");
    static const QRegularExpression opening = whole(R"(\p{Lu}\p{Ll}{0,14}(['’-]\p{Ll}{1,15})?)");
    static const QRegularExpression codeName = whole(
        R"([A-Z]?[a-z]{2,12}([A-Z][a-z]{1,12}){1,3}|_?[a-z]{1,12}(_[a-z]{1,12}){1,3}|[A-Z]{2,5}s?|[A-Z]{2,12}(_[A-Z]{2,12}){1,3})");
    static const QRegularExpression file = whole(R"(([a-z_.-]{1,24}/){0,5}[A-Za-z_-]{0,24}\.[a-z]{1,8})");
    static const QRegularExpression host(R"(\.(com|net|org|io|dev|internal|local|corp|jp)\b)");
    static const QRegularExpression number = whole(R"(\d{1,3}%?)");
    if (remark.size() > maxCharacters || remark.count('\n') >= maxLines || remark.count(',') > maxCommas ||
        remark.contains('\t') || remark.contains(delicate) || remark.contains(host))
        return std::nullopt;
    QStringList files;
    qsizetype numbers = 0;
    for (const QRegularExpressionMatch &match : piece.globalMatch(remark)) {
        const QString text = match.captured().remove(punctuation);
        const QString before = remark.first(match.capturedStart()).remove(' ');
        const bool opensSentence = before.isEmpty() || QStringView(u".!?\n").contains(before.back());
        if (text.contains(file))
            files << text;
        else if (text.contains(number)
                     ? ++numbers > maxNumbers
                     : !text.contains(word) && !text.contains(codeName) && !(opensSentence && text.contains(opening)))
            return std::nullopt;
    }
    return files;
}

bool isKeyFile(const QString &path)
{
    const QFileInfo file(path);
    return file.fileName().startsWith(".env") ||
           QStringList{"env", "pem", "key", "netrc", "npmrc"}.contains(file.suffix());
}

} // namespace steward
