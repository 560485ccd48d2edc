#pragma once

#include "storage/paths.h"

namespace steward {

struct Diagnosis {
    QString subject; // git, sandbox, storage, login or agent
    bool ok = false;
    QString detail; // what was found, and how to mend it
};

// Blocks. `agent` stands in for the one in the settings.
QList<Diagnosis> diagnose(const Paths &paths, const QString &agent = {});

} // namespace steward
