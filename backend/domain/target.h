#pragma once

#include "domain/result.h"

namespace steward {

// A pull request on GitHub, or a branch of a local repository. With no number and no branch, it
// names the repository alone.
struct Target {
    QString origin; // "https://github.com"; empty for a local repository
    QString repository; // "owner/name", or an absolute path
    int number = 0;
    QString branch;
    QString base;

    bool isLocal() const { return origin.isEmpty(); }
    QString host() const;
    QString repositoryKey() const;
    QString key() const;
    // What the keys of all its repository's targets start with.
    QString keyPrefix() const { return repositoryKey() + (isLocal() ? ':' : '#'); }
    QString repositoryName() const;
    QString name() const;
    QString url() const { return origin + '/' + repository + "/pull/" + QString::number(number); }
};

// Takes a pull request's link or OWNER/REPO#N.
Result<Target> parsePullRequest(const QString &text, const QString &defaultHost);
// Takes a link, a clone address or OWNER/REPO.
Result<Target> parseRepository(const QString &text, const QString &defaultHost);

} // namespace steward
