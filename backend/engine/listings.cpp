#include "engine/listings.h"

#include "domain/json.h"
#include "forge/forge.h"
#include "git/repository.h"
#include "storage/files.h"

namespace steward {
namespace {

QString listingFile(const Paths &paths, const Target &repository)
{
    return paths.cache + "/listings/" + digest(repository.repositoryKey()) + ".json";
}

} // namespace

Result<QList<ListedPull>> listPulls(const Paths &paths, const Target &repository, const std::stop_token &stop)
{
    QList<ListedPull> pulls = TRY(TRY(openForge(repository, TRY(loadSettings(paths)), stop))->list());
    Json kept = Json::array();
    for (const auto &[target, pull] : pulls)
        kept.push_back({{"number", target.number},
                        {"title", pull.title},
                        {"author", pull.author},
                        {"url", pull.url},
                        {"head", pull.head},
                        {"branch", pull.headBranch},
                        {"base", pull.baseBranch},
                        {"updated", pull.updatedAt}});
    maskSecretsIn(kept);
    TRY(makePrivateFolder(paths.cache));
    TRY(writeFile(listingFile(paths, repository), toBytes(kept)));
    return pulls;
}

QList<ListedPull> lastListedPulls(const Paths &paths, const Target &repository)
{
    QList<ListedPull> pulls;
    const Json kept = parseJson(readFile(listingFile(paths, repository)).value_or(QByteArray()));
    for (const Json &item : listAt(kept, {})) {
        const PullRequest pull{.title = textAt(item, "title"),
                               .url = textAt(item, "url"),
                               .author = textAt(item, "author"),
                               .baseBranch = textAt(item, "base"),
                               .headBranch = textAt(item, "branch"),
                               .head = textAt(item, "head"),
                               .updatedAt = qint64(numberAt(item, "updated"))};
        pulls.append({repository.isLocal() ? Target{{}, repository.repository, 0, pull.headBranch, pull.baseBranch}
                                           : Target{repository.origin, repository.repository, countAt(item, "number")},
                      pull});
    }
    return pulls;
}

Result<ListedPull> lookUpPull(const Paths &paths, const Target &target, const std::stop_token &stop)
{
    return ListedPull{target,
                      TRY(TRY(openForge(target, TRY(loadSettings(paths)), stop))->read(Forge::Depth::Pull)).pull};
}

Result<Heads> fetchHeads(const Paths &paths, const Target &target, const std::stop_token &stop)
{
    const auto forge = TRY(openForge(target, TRY(loadSettings(paths)), stop));
    const git::Repository clone = TRY(git::Repository::openClone(paths.clone(target)));
    const PullRequest pull = TRY(forge->fetch(clone, TRY(forge->read(Forge::Depth::Pull)).pull));
    const QString mergeBase = TRY(clone.mergeBase(pull.base, pull.head));
    return Heads{.reviewed = pull.head, .mergeBase = mergeBase};
}

} // namespace steward
