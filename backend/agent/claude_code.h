#pragma once

#include "agent/agent.h"

namespace steward {

// What Claude Code's stream of events has said so far.
struct ClaudeStream {
    AgentReply reply;
    QString error;
    QStringList activity;
    bool finished = false;
    QHash<QString, double> estimates; // of each message's cost, for a turn that never gets to report it

    void read(const QByteArray &line);
};

class ClaudeCode : public Agent {
public:
    explicit ClaudeCode(QString program) : m_program(std::move(program)) {}

    QString name() const override { return "Claude Code"; }
    Result<> checkLogin() const override;
    Result<AgentReply> take(const AgentTask &task, const std::stop_token &stop) const override;

private:
    QString m_program;
};

} // namespace steward
