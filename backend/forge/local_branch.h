#pragma once

#include "forge/forge.h"

namespace steward {

// Takes any folder of a repository. With a branch but no base, the base is the repository's main branch.
Result<Target> localTarget(const QString &folder, const QString &branch = {}, const QString &base = {});
// The file in which a person or a tool may leave review comments for a branch.
QString commentsFile(const QString &gitFolder, const QString &branch);

// A branch of a repository on this machine, stewarded like a pull request.
class LocalBranch : public Forge {
public:
    LocalBranch(Target target, std::stop_token stop);

    Result<QList<ListedPull>> list() override;
    Result<Snapshot> read(Depth depth) override;
    Result<PullRequest> fetch(const git::Repository &clone, PullRequest pull) override;
    Result<QList<HeadId>> heads(const git::Repository &clone, const PullRequest &pull) override;
    Result<QString> push(const git::Repository &clone, const PullRequest &pull, const QString &expected,
                         const QString &commit) override;
    Result<> fetchSubmodule(const git::Repository &clone, const QString &url) override;
    Result<QString> fetchBranches(const git::Repository &clone) override;
    Result<QList<MergedChange>> merged(const git::Repository &clone, const QString &base, int count) override;
    Result<Target> open(const git::Repository &clone, const PullRequest &pull) override;

    // It has no hosted checks, no labels and nothing to close.
    QString logOf(const HostedCheck & /*check*/) override { return {}; }
    Result<bool> setLabel(const QString & /*label*/, bool /*on*/) override { return false; }
    Result<> close() override { return {}; }
    Result<> holdMerge(const MergeTerms & /*terms*/) override { return {}; }

private:
    Result<QString> git(const QStringList &arguments) const;
    Result<QString> checkoutOfBranch() const;

    Target m_target;
    std::stop_token m_stop;
};

} // namespace steward
