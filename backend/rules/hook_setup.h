#pragma once

#include "domain/result.h"

#include <QStringList>

namespace steward {

// Adds the hook to a checkout's settings for Claude Code and Codex, and keeps all that is there. Returns the files.
Result<QStringList> installHooks(const QString &root);

} // namespace steward
