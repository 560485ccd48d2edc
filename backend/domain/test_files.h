#pragma once

#include "domain/file_diff.h"

#include <QStringList>

// Telling the files that judge the code from the code itself.
namespace steward {

// By its name: a test, its data, or a test runner's or linter's settings.
bool judgesCode(const QString &path);
// The files that a command line runs as scripts.
QStringList scriptsRunBy(const QString &command);
// False for a change that only adds tests.
bool mayWeaken(const FileDiff &diff);

} // namespace steward
