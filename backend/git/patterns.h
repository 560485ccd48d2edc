#pragma once

#include "domain/result.h"

#include <QStringList>

namespace steward::git {

// The paths that a .gitignore of these patterns would match, as git itself decides it. A path that ends in a slash is a
// folder. The patterns may also start with ./ and hold {a,b}.
Result<QStringList> matching(const QString &clone, const QStringList &patterns, const QStringList &paths);

} // namespace steward::git
