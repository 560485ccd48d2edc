#pragma once

#include "domain/run.h"

namespace steward {

constexpr int maxRounds = 3;
constexpr int maxPushes = 3;

// Whether the app has seen, at that commit, that a covered finding is resolved.
bool resolvedAt(const Finding &finding, const QString &commit);

// Why the journal does not support delivering the current commit. Empty when it does.
QStringList objections(const Run &run);

// What a person has to clear away in the hosted checks, and what is still awaited.
struct HostedState {
    QList<HostedCheck> failed;
    QStringList needApproval;
    QStringList pending;
    QStringList missing;
    QStringList skippedButNeeded;
};

// `needed` must pass. `expected` must report, as they did on the reviewed head.
HostedState judgeHosted(const QList<HostedCheck> &checks, const QStringList &needed, const QStringList &expected);

} // namespace steward
