#pragma once

#include "domain/result.h"

#include <QStringList>

namespace steward {

struct VerifyCommand {
    QString run;
    QStringList paths; // empty for every change
};

// What is written on the pull request.
struct Posting {
    bool summary = false;
    bool replies = false;
    bool resolve = false;

    bool any() const { return summary || replies || resolve; }
};

// A repository's terms: the front matter for the app, the prose for the agent.
struct Contract {
    QStringList setup;
    bool saysHowToVerify = false;
    QList<VerifyCommand> verify;
    QStringList hosted;
    QString agent;
    QString model;
    QString language = "en";
    QString label = "pr-steward";
    int splitThreshold = 4;
    int budgetCeiling = 200;
    double costLimit = 20;
    double timeLimitMinutes = 120;
    double commandMinutes = 30;
    double checksMinutes = 90;
    double noChecksMinutes = 2;
    double remoteMinutes = 10;
    bool askBeforePush = false;
    QStringList readable;
    QStringList reviewBots;
    Posting posting;
    int maxRules = 30;
    QString prose;
};

// `name` is the file, for messages.
Result<Contract> parseContract(const QByteArray &bytes, const QString &name);

} // namespace steward
