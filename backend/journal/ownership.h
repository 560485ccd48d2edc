#pragma once

#include "storage/paths.h"

#include <QFile>

#include <memory>

namespace steward {

// The right to work on one pull request. The kernel takes it back when its holder dies.
class Ownership {
public:
    // Empty when another thread or process has it.
    static Result<std::optional<Ownership>> take(const Paths &paths, const Target &target);
    static bool isTaken(const Paths &paths, const Target &target);

private:
    std::unique_ptr<QFile> m_file;
};

} // namespace steward
