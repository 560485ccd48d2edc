#pragma once

#include "agent/agent.h"
#include "git/checkout.h"
#include "rules/desk.h"

namespace steward {

// The agent's turns on rules, in a checkout of the base, within a limit on cost and the contract's on time.
class Adviser {
public:
    // `wish` is an agent in place of the usual one.
    Adviser(const Desk &desk, QString wish, double costLimit)
        : m_desk(desk), m_wish(std::move(wish)), m_costLimit(costLimit)
    {
    }
    ~Adviser();
    Q_DISABLE_COPY_MOVE(Adviser)

    // A valid answer, from a fresh conversation. An invalid one goes back once.
    Result<Json> ask(const QString &stage, Json input);
    // Leaves a fifth for the trial.
    bool nearsItsLimits() const;
    bool isSpent() const { return m_cost >= m_costLimit; }

private:
    Result<> prepare();
    QString folder() const { return m_desk.folder() + "/work"; }

    const Desk &m_desk;
    QString m_wish;
    double m_costLimit;
    ChosenAgent m_chosen;
    Sandbox m_sandbox;
    int m_turns = 0;
    double m_cost = 0;
    qint64 m_began = now();
};

} // namespace steward
