#pragma once

#include <QString>

namespace steward {

// Names what a failed check reported: the same for the same failures, whatever passed beside them and however long it
// took. Whatever else differs makes another name. Empty if the output says too little to tell failures apart.
QString signatureOfFailures(const QString &output, int exitCode);

} // namespace steward
