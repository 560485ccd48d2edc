#pragma once

#include "agent/agent.h"

// What the adapters for Claude Code and Codex share.
namespace steward {

// Where a conversation's state folder stands in the sandbox.
constexpr const char *agentStatePlace = "/steward/agent";
// Where the folder with the user's login stands. The agent's commands can't read it.
constexpr const char *loginPlace = "/steward/login";

// The task's sandbox with the network, the program and the conversation's state in it.
Sandbox sandboxFor(const AgentTask &task, const QString &program);
// Runs the program's own login probe, outside any checkout.
Result<> probeLogin(const QString &program, const QStringList &arguments, const Halted &loggedOut);

} // namespace steward
