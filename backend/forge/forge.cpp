#include "forge/forge.h"

#include "forge/github.h"
#include "forge/local_branch.h"

namespace steward {

Result<std::unique_ptr<Forge>> openForge(const Target &target, const Settings &settings, const std::stop_token &stop)
{
    if (target.isLocal())
        return std::make_unique<LocalBranch>(target, stop);
    return std::make_unique<GitHub>(target, TRY(findToken(target, settings)), stop);
}

QString cloneRef(const Target &target, const QString &side)
{
    return "refs/steward/" + digest(target.key()) + '/' + side;
}

} // namespace steward
