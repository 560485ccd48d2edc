#pragma once

#include "agent/agent.h"

namespace steward {

// What Codex's stream of events has said so far.
struct CodexStream {
    AgentReply reply;
    QStringList activity;
    bool finished = false;

    void read(const QByteArray &line);
};

// Codex names the reset only in prose, in local time. Without one, the next try is in 15 minutes.
qint64 resetTimeIn(const QString &message, qint64 from);

class Codex : public Agent {
public:
    explicit Codex(QString program) : m_program(std::move(program)) {}

    QString name() const override { return "Codex"; }
    Result<> checkLogin() const override;
    Result<AgentReply> take(const AgentTask &task, const std::stop_token &stop) const override;

private:
    QString m_program;
};

} // namespace steward
