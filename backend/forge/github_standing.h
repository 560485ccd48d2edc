#pragma once

#include "forge/github_client.h"

namespace steward {

// What decides whether a run may start by itself.
struct Standing {
    bool open = true;
    bool draft = false;
    qint64 openedAt = 0;
    QString head;
    QString author; // empty unless it is a person
    QStringList reported; // the bots that are done with the head, by `botName`
};

Result<Standing> readStanding(GitHubClient &client, const Target &target);
// Empty when GitHub doesn't tell this token.
Result<std::optional<bool>> hasWriteAccess(GitHubClient &client, const QString &login);
// The same for each spelling of a bot's login.
QString botName(const QString &login);

} // namespace steward
