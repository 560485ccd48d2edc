#pragma once

#include "domain/contract.h"
#include "domain/json.h"
#include "process/sandbox.h"
#include "storage/settings.h"

namespace steward {

// One turn: a new process, with a prompt that is complete by itself.
struct AgentTask {
    QString stage;
    QString conversation;
    QString session; // to resume; empty for a fresh context
    QString prompt;
    Json input;
    Json schema;
    QString model;
    Sandbox sandbox; // with the checkout in it
    QString state; // a folder that lasts as long as the conversation
    double sessionCost = 0;
    double maxCost = 0;
    std::chrono::milliseconds timeout{};
    std::function<void(const QString &)> onActivity;
};

struct AgentReply {
    Json answer; // not validated yet; null if there was none
    QString session;
    double cost = 0;
    bool capped = false; // it ran into the cost or time limit
    std::optional<Halt> halt; // what ended it early, kept apart so that its cost is still recorded
};

// Holds no state, so parallel reviewers share one.
class Agent {
public:
    Agent() = default;
    virtual ~Agent() = default;
    Q_DISABLE_COPY_MOVE(Agent)

    virtual QString name() const = 0;
    virtual Result<> checkLogin() const = 0;
    virtual Result<AgentReply> take(const AgentTask &task, const std::stop_token &stop) const = 0;
};

// `choice` is claude, codex or command:PATH. Fails if the program is not there.
Result<std::unique_ptr<Agent>> openAgent(const QString &choice);
// The same choice with an absolute path, so that it holds from any folder.
Result<QString> settleAgentChoice(const QString &choice);

struct ChosenAgent {
    QString choice;
    std::shared_ptr<const Agent> agent;
    QString model;
    bool scripted = false;
};
// The first that is set of `wish`, the contract's, the repository's and the user's.
Result<ChosenAgent> chooseAgent(const QString &wish, const Contract &contract, const Settings &settings,
                                const Target &target);
Halted invalidTwice(const Agent &agent, const QString &stage, const QStringList &faults);

} // namespace steward
