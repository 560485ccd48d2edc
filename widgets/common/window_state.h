#pragma once

#include "storage/paths.h"

#include <QSettings>

class QSplitter;

namespace steward {

// Sizes and view choices that come back at the next start. Losing them loses no work.
QSettings remembered();
// Gives the splitter its last sizes, or else these, and remembers each move.
void rememberSizes(QSplitter *splitter, const QString &name, const QList<int> &sizes);

} // namespace steward
