#pragma once

#include "agent/agent.h"

namespace steward {

// Any program that reads a turn on standard input and prints its answer as the last line.
class CommandAgent : public Agent {
public:
    explicit CommandAgent(QString program) : m_program(std::move(program)) {}

    QString name() const override { return m_program.section('/', -1); }
    Result<> checkLogin() const override { return {}; }
    Result<AgentReply> take(const AgentTask &task, const std::stop_token &stop) const override;

private:
    QString m_program;
};

} // namespace steward
