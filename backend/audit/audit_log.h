#pragma once

#include "domain/run.h"

namespace steward {

// The run as Markdown, conclusion first. `linked` turns findings and places into steward: links for the window.
QString auditLog(const Run &run, bool linked = false);

} // namespace steward
