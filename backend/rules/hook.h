#pragma once

#include "domain/result.h"
#include "storage/paths.h"

namespace steward {

// Takes one payload of a coding agent's hook. When the agent rewrites a file of its own after a person
// has spoken, that is kept as a correction. Only then does it start a process. It reads no transcript.
Result<> handleHook(const Paths &paths, const QByteArray &payload);
// A change of direction that touched no file. Returns the corrections file.
Result<QString> noteCorrection(const Paths &paths, const QString &folder, const QString &words,
                               const QString &artifact);

} // namespace steward
