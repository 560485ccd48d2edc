#pragma once

#include "domain/result.h"

#include <QMap>
#include <QStringList>

namespace steward::git {

// The paths that a .gitignore of these patterns would match, as git itself decides it. A path that ends in a slash is a
// folder. The patterns may also start with ./ and hold {a,b}.
Result<QStringList> matching(const QString &clone, const QStringList &patterns, const QStringList &paths);

// The filter that the tree's attributes name, for each of the paths that has one.
Result<QMap<QString, QString>> filtersOf(const QString &clone, const QString &tree, const QStringList &paths);

} // namespace steward::git
