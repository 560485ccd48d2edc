#pragma once

#include "domain/run.h"
#include "storage/settings.h"

#include <memory>
#include <stop_token>

namespace steward {

namespace git {
class Repository;
}

constexpr const char *branchRefs = "refs/steward/branches/";

// Where a pull request lives: GitHub, or a local repository. One Forge serves one target and thread.
class Forge {
public:
    enum class Depth { Pull, Everything };

    Forge() = default;
    virtual ~Forge() = default;
    Q_DISABLE_COPY_MOVE(Forge)

    // The repository's open pull requests.
    virtual Result<QList<ListedPull>> list() = 0;
    virtual Result<Snapshot> read(Depth depth) = 0;
    // The end of a failed check's log, or nothing.
    virtual QString logOf(const HostedCheck &check) = 0;

    // Brings both branches into the clone, and returns the pull request with the tips that git saw.
    virtual Result<PullRequest> fetch(const git::Repository &clone, PullRequest pull) = 0;
    // Every place that should name the head, other than the app's own clone.
    virtual Result<QList<HeadId>> heads(const git::Repository &clone, const PullRequest &pull) = 0;
    // Moves the head branch only if it is at `expected`. Returns what a person must clear away first, if anything.
    virtual Result<QString> push(const git::Repository &clone, const PullRequest &pull, const QString &expected,
                                 const QString &commit) = 0;
    // Fetches from an address in .gitmodules, which may be relative to this repository's.
    virtual Result<> fetchSubmodule(const git::Repository &clone, const QString &url) = 0;

    // False if this user may not.
    virtual Result<bool> setLabel(const QString &label, bool on) = 0;
    virtual Result<> close() = 0;
    // Takes it out of the merge queue, or else turns auto-merge off.
    virtual Result<> holdMerge(const MergeTerms &terms) = 0;

    // Brings all branches into the clone, under `branchRefs`. Returns the name of the default one.
    virtual Result<QString> fetchBranches(const git::Repository &clone) = 0;
    // The newest that went into `base`, with their commits in the clone.
    virtual Result<QList<MergedChange>> merged(const git::Repository &clone, const QString &base, int count) = 0;
    // Publishes a commit as the pull's head branch, which may only be new or behind it, and opens a pull request.
    virtual Result<Target> open(const git::Repository &clone, const PullRequest &pull) = 0;
};

Result<std::unique_ptr<Forge>> openForge(const Target &target, const Settings &settings,
                                         const std::stop_token &stop = {});

// Where the clone keeps a target's "head" or "base".
QString cloneRef(const Target &target, const QString &side);

} // namespace steward
