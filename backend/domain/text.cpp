#include "domain/text.h"

#include "domain/secrets.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QRegularExpression>

namespace steward {

QString resourceText(const QString &name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is not built in", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

QString digest(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

QString shortId(const QString &commit)
{
    return commit.left(7);
}

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

qint64 midnight(int daysAhead)
{
    return QDate::currentDate().addDays(daysAhead).startOfDay().toMSecsSinceEpoch();
}

QString clockTime(qint64 time)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(time);
    return moment.toString(moment.date() == QDate::currentDate() ? "HH:mm" : "yyyy-MM-dd HH:mm");
}

QString duration(qint64 ms)
{
    if (ms < 1000)
        return QString::number(ms) + " ms";
    if (ms < 60'000)
        return QString::number(double(ms) / 1000, 'f', ms < 10'000 ? 1 : 0) + " s";
    return QString("%1:%2").arg(ms / 60'000).arg(ms / 1000 % 60, 2, 10, QChar('0'));
}

QString firstPart(const QString &text, qsizetype limit)
{
    const QString masked = maskSecrets(text);
    return masked.size() <= limit ? masked : masked.left(limit) + u'…';
}

QString lastPart(const QString &text, qsizetype limit)
{
    const QString masked = maskSecrets(text);
    return masked.size() <= limit ? masked : u'…' + masked.right(limit);
}

bool isMereApproval(const QString &words)
{
    static const QRegularExpression approval(
        R"(^(?:[^\p{L}\p{N}👎❌⛔🛑🚫?]|\+1|:(?!x:|no_|stop_|thumbsdown)\w+:|(?:lgtm|looks good(?: to me)?|thanks|thank you|thx|good catch|nice|great|perfect|agreed|ok|okay|yes|please|)"
        R"(go ahead|continue|(?:done|fixed|addressed)(?: in [0-9a-f]{7,40})?)\b|ありがとう(?:ございます|ございました)?|(?:対応|修正|了解|承知)(?:しました|です)?|はい|いいですね|お願いします|続けて)*+$)",
        QRegularExpression::CaseInsensitiveOption);
    return words.size() < 100 && words.contains(approval);
}

bool isBidiControl(QChar c)
{
    const char16_t code = c.unicode();
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

QString revealed(const QString &text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar c : text) {
        const char16_t code = c.unicode();
        const bool control = c.category() == QChar::Other_Control && code != '\n' && code != '\t';
        if (code == '\r')
            continue;
        if (control || isBidiControl(c))
            shown += QString("⟨U+%1⟩").arg(QString::number(code, 16).toUpper(), 4, '0');
        else
            shown += c;
    }
    return shown;
}

} // namespace steward
