#pragma once

#include "process/process.h"

namespace steward::git {

// The git program in `folder`, with the user's settings, but no hooks and no prompts.
Command command(const QString &folder, const QStringList &arguments);
// Its trimmed output, or its complaint as the halt.
Result<QString> run(const Command &command, const std::stop_token &stop = {});

// Another repository, as seen from the app's clone.
struct Remote {
    QString url;
    QString origin; // the only place that is given the token
    QString token;

    Result<> fetch(const QString &clone, const QStringList &refspecs, const std::stop_token &stop) const;
    Result<> fetchEverything(const QString &clone, const std::stop_token &stop) const;
    Result<QString> defaultBranch(const QString &clone, const std::stop_token &stop) const;
    // Empty when there is no such ref.
    Result<QString> tip(const QString &clone, const QString &ref, const std::stop_token &stop) const;
    // Moves the branch only if it still is at `expected`. It can't be stopped, so its outcome is known.
    Result<> push(const QString &clone, const QString &branch, const QString &expected, const QString &commit) const;

private:
    Command command(const QString &clone, const QStringList &arguments) const;
};

} // namespace steward::git
