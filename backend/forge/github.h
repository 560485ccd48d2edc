#pragma once

#include "forge/forge.h"
#include "forge/github_client.h"
#include "git/program.h"

namespace steward {

class GitHub : public Forge {
public:
    GitHub(const Target &target, const QString &token, const std::stop_token &stop);

    Result<QList<ListedPull>> list() override;
    Result<Snapshot> read(Depth depth) override;
    QString logOf(const HostedCheck &check) override;
    Result<PullRequest> fetch(const git::Repository &clone, PullRequest pull) override;
    Result<QList<HeadId>> heads(const git::Repository &clone, const PullRequest &pull) override;
    Result<QString> push(const git::Repository &clone, const PullRequest &pull, const QString &expected,
                         const QString &commit) override;
    Result<> fetchSubmodule(const git::Repository &clone, const QString &url) override;
    Result<bool> setLabel(const QString &label, bool on) override;
    Result<> close() override;
    Result<> holdMerge(const MergeTerms &terms) override;
    Result<QString> fetchBranches(const git::Repository &clone) override;
    Result<QList<MergedChange>> merged(const git::Repository &clone, const QString &base, int count) override;
    Result<Target> open(const git::Repository &clone, const PullRequest &pull) override;

    // Merges, or joins the merge queue. GitHub refuses both unless the head is `commit`.
    Result<> merge(const MergeTerms &terms, const QString &commit, const QString &method);

private:
    git::Remote remote(const QString &repository) const;
    QString pullRef() const;
    Result<> mergeStack(Json request);

    Target m_target;
    QString m_token;
    std::stop_token m_stop;
    GitHubClient m_client;
};

} // namespace steward
