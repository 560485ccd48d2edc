#pragma once

#include <QSet>
#include <QString>

namespace steward {

// The packages that a manifest names; nothing for any other file.
QSet<QString> dependenciesIn(const QString &path, const QByteArray &content);

} // namespace steward
