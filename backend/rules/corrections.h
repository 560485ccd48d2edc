#pragma once

#include "storage/paths.h"

// Where a person's corrections are written: with the branch if they are plainly harmless, and else in private.
namespace steward {

constexpr const char *correctionsFolder = ".ai/corrections";

// Returns the file that took it. `artifact` is a path in the checkout at `root`, or "none".
Result<QString> appendCorrection(const Paths &paths, const QString &root, const QString &artifact, const QString &words,
                                 const QString &change);
// What a checkout's private corrections are filed under.
Result<Target> repositoryOfCheckout(const QString &root);

} // namespace steward
