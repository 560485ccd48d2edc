#include "storage/paths.h"

#include <QStandardPaths>

namespace steward {

Paths Paths::standard()
{
    const auto under = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/pr-steward";
    };
    return {under(QStandardPaths::GenericDataLocation), under(QStandardPaths::GenericConfigLocation),
            under(QStandardPaths::GenericCacheLocation)};
}

} // namespace steward
