#include "engine/listings.h"

#include "domain/json.h"
#include "forge/forge.h"
#include "forge/github_reader.h"
#include "forge/local_branch.h"
#include "git/repository.h"
#include "storage/files.h"

namespace steward {
namespace {

QString listingFile(const Paths &paths, const Target &repository)
{
    return paths.cache + "/listings/" + digest(repository.repositoryKey()) + ".json";
}

Result<QList<ListedPull>> keep(const Paths &paths, const Target &repository, const QList<ListedPull> &pulls)
{
    Json kept = Json::array();
    for (const auto &[target, pull, openedAt, checks] : pulls)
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

} // namespace

QList<Result<QList<ListedPull>>> listPulls(const Paths &paths, const QList<Target> &batch, const std::stop_token &stop)
{
    using Lists = QList<Result<QList<ListedPull>>>;
    const Result<Lists> read = [&]() -> Result<Lists> {
        if (batch.first().isLocal())
            return Lists{LocalBranch(batch.first(), stop).list()};
        return listPullRequests(*TRY(openClient(batch.first(), TRY(loadSettings(paths)), stop)), batch);
    }();
    Lists lists = read ? *read : Lists(batch.size(), Halted(read.error()));
    for (qsizetype i = 0; i < batch.size(); ++i)
        lists[i] = lists[i].and_then([&](const QList<ListedPull> &pulls) { return keep(paths, batch[i], pulls); });
    return lists;
}

Result<QList<ListedPull>> listPulls(const Paths &paths, const Target &repository, const std::stop_token &stop)
{
    return listPulls(paths, QList{repository}, stop).first();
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
