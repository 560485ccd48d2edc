#pragma once

#include <QString>

namespace steward {

QString resourceText(const QString &name);
QString digest(const QString &text);
QString shortId(const QString &commit);
qint64 now();
// The local time of day, with the date unless it is today.
qint64 midnight(int daysAhead);
QString clockTime(qint64 time);
// "40 ms", "1.2 s", "3:07".
QString duration(qint64 ms);

// At most `limit` characters, with a mark at the cut. Secrets are masked first, since a cut one
// would no longer be recognised.
QString firstPart(const QString &text, qsizetype limit);
QString lastPart(const QString &text, qsizetype limit);

// Whether the words are only thanks, praise or "done".
bool isMereApproval(const QString &words);

bool isBidiControl(QChar c);
// Makes control and bidirectional characters visible, for screens and terminals.
QString revealed(const QString &text);

} // namespace steward
