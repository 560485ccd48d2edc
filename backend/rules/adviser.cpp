#include "rules/adviser.h"

#include "agent/answers.h"
#include "journal/journal.h"
#include "stages/briefing.h"
#include "storage/files.h"

namespace steward {

Adviser::~Adviser()
{
    std::ignore = removeTree(folder().toUtf8());
}

Result<> Adviser::prepare()
{
    TRY(checkSandbox());
    const git::Checkout checkout(m_desk.clone.path(), folder() + "/checkout");
    TRY(checkout.create(m_desk.base));
    checkout.enter(m_sandbox);
    m_chosen = TRY(chooseAgent(m_wish, m_desk.contract, m_desk.settings, m_desk.repository));
    return {};
}

bool Adviser::nearsItsLimits() const
{
    return m_cost > 0.8 * m_costLimit || double(now() - m_began) > 0.8 * m_desk.contract.timeLimitMinutes * 60'000;
}

Result<Json> Adviser::ask(const QString &stage, Json input)
{
    if (!m_chosen.agent)
        TRY(prepare());
    maskSecretsIn(input);
    QStringList faults;
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (isSpent())
            return fail(Tr::tr("The extraction has reached its cost limit of $%1.").arg(m_costLimit, 0, 'f', 2),
                        Tr::tr("Run it again to go on from there."));
        AgentTask task{.stage = stage,
                       .conversation = QString("%1-%2-%3").arg(stage).arg(m_began).arg(++m_turns),
                       .input = input,
                       .schema = answerSchema(stage),
                       .model = m_chosen.model,
                       .sandbox = m_sandbox};
        task.schema["properties"].erase("ask"); // nobody is asked for a reason
        if (!faults.isEmpty())
            task.input["faults_in_your_last_answer"] = faults.mid(0, 20);
        task.prompt = TRY(promptForRules(m_desk.clone, m_desk.base, m_desk.contract, stage, task.input));
        task.state = folder() + '/' + task.conversation;
        TRY(makePrivateFolder(task.state));
        task.maxCost = m_costLimit - m_cost;
        task.timeout = std::chrono::milliseconds(qint64(m_desk.contract.timeLimitMinutes * 60'000));
        task.onActivity = [](const QString &) {};
        AgentReply reply = TRY(m_chosen.agent->take(task, m_desk.stop));
        m_cost += reply.cost;
        if (reply.cost > 0)
            TRY(TRY(Journal::open(m_desk.paths))->addCost(m_desk.repository, reply.cost));
        if (reply.halt)
            return Halted(*reply.halt);
        if (reply.answer.is_object())
            reply.answer.erase("ask");
        faults = tidyAnswer(reply.answer, task.schema);
        if (faults.isEmpty())
            return reply.answer;
    }
    return invalidTwice(*m_chosen.agent, stage, faults);
}

} // namespace steward
