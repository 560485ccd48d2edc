#pragma once

#include <QString>

namespace steward {

// Takes "en" or "ja", or nothing to follow the desktop. Call it before any thread starts.
void installLanguage(const QString &language);

} // namespace steward
