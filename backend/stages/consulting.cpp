#include "stages/consulting.h"

#include "agent/agent.h"
#include "agent/answers.h"
#include "stages/asking.h"
#include "stages/countdown.h"
#include "storage/files.h"

#include <QFileInfo>

#include <future>

namespace steward {
namespace {

constexpr int maxQuestions = 5;

// What the run may still spend. Each "carry on" grants the limits afresh.
Result<StageCost> allowance(Job &job)
{
    const double today = TRY(keepToDailyCost(job));
    const StageCost limit{qint64(job.contract.timeLimitMinutes * 60'000), job.contract.costLimit};
    const StageCost spent = job.run.total();
    const StageCost &from = job.run.limitsFrom;
    const StageCost left{limit.ms - spent.ms + from.ms, limit.cost - spent.cost + from.cost};
    if (left.ms > 0 && left.cost > 0)
        return StageCost{left.ms, std::min(left.cost, today)};
    TRY(ask(job, "limits/" + QString::number(from.ms),
            {.question = left.cost > 0 ? Tr::tr("The run has reached its time limit. Carry on?")
                                       : Tr::tr("The run has reached its cost limit. Carry on?"),
             .context = Tr::tr("It has worked for %1 and cost $%2. The contract's “time_limit_minutes” and "
                               "“cost_limit” set the limits.")
                            .arg(duration(spent.ms), QString::number(spent.cost, 'f', 2)),
             .choices = {stopChoice(), {"more", Tr::tr("Carry on"), Tr::tr("The run may use as much again.")}}}));
    TRY(job.record({event::LimitsRenewed{spent}}));
    return allowance(job);
}

QString turnKey(const Job &job, const Consultation &consultation, int questions)
{
    return job.key(consultation.stage + '/' + consultation.name + '/' + QString::number(questions));
}

std::optional<Advice> storedAdvice(const Run &run, const QString &key)
{
    const auto turn = std::ranges::find(run.turns, key, &Turn::key);
    if (turn == run.turns.end())
        return std::nullopt;
    return Advice{parseJson(turn->answer.toUtf8()), turn->tree};
}

Result<AgentTask> taskFor(Job &job, const Consultation &consultation, const Workspace &workspace,
                          const QStringList &faults)
{
    const Sandbox sandbox = TRY(sandboxIn(job, workspace.checkout));
    AgentTask task{.stage = consultation.stage,
                   .conversation = job.run.id + "-main",
                   .input = commonInput(job.run),
                   .schema = answerSchema(consultation.stage),
                   .model = job.model,
                   .sandbox = sandbox};
    if (consultation.fresh)
        task.conversation =
            QString("%1-%2-%3%4").arg(job.run.id).arg(job.run.step).arg(consultation.stage, consultation.conversation);
    task.input.update(consultation.input);
    for (const Rule &rule : std::as_const(job.rules.rules)) {
        if (rule.kind == RuleKind::Judgement || rule.kind == RuleKind::Decision)
            task.input["team_rules"].push_back({{"id", rule.id}, {"text", rule.text.left(1000)}});
    }
    if (!faults.isEmpty())
        task.input["faults_in_your_last_answer"] = faults.mid(0, 20);
    maskSecretsIn(task.input);
    task.prompt = TRY(promptFor(job, task.stage, task.input));
    // Each conversation has a folder of its own, so a fresh one can't read another's transcript.
    task.state = job.folder("conversations/" + task.conversation + '-' + digest(job.run.agent));
    for (const Turn &turn : std::as_const(job.run.turns)) {
        if (turn.conversation != task.conversation || turn.session.isEmpty() || !QFileInfo::exists(task.state))
            continue;
        task.sessionCost = (turn.session == task.session ? task.sessionCost : 0) + turn.cost;
        task.session = turn.session;
    }
    TRY(makePrivateFolder(task.state));
    // A journal that can't take these lines fails the run at the turn's own record.
    task.onActivity = [&job](const QString &text) {
        if (!text.trimmed().isEmpty())
            std::ignore = job.note(text.trimmed());
    };
    return task;
}

// Stores the turn under its key if the answer is usable. An unusable one goes back once.
Result<> takeTurn(Job &job, const Consultation &consultation, const QString &key, StageCost left)
{
    QStringList faults;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Heads &heads = job.run.heads;
        const Workspace workspace =
            TRY(consultation.workspace ? consultation.workspace(job)
                                       : agentWorkspace(job, "agent", heads.start, heads.current));
        AgentTask task = TRY(taskFor(job, consultation, workspace, faults));
        task.maxCost = left.cost;
        task.timeout = std::chrono::milliseconds(left.ms);
        TRY(job.note(Tr::tr("Asking %1: %2").arg(job.agent->name(), task.stage)));
        const qint64 began = now();
        AgentReply reply = TRY(job.agent->take(task, job.stop));

        faults = tidyAnswer(reply.answer, task.schema);
        if (faults.isEmpty() && at(reply.answer, "ask").is_null() && consultation.faultsIn)
            faults = consultation.faultsIn(reply.answer);
        Turn turn{.conversation = task.conversation, .session = reply.session, .cost = reply.cost, .ms = now() - began};
        if (faults.isEmpty() && !reply.halt) {
            turn.key = key;
            turn.answer = QString::fromUtf8(toBytes(reply.answer));
            turn.tree = consultation.keepsEdits ? TRY(workspace.checkout.snapshot(job.run.budget().files)) : QString();
        }
        TRY(job.record({event::TurnTaken{turn}}));
        if (reply.halt)
            return Halted(*reply.halt);
        left = {left.ms - turn.ms, left.cost - turn.cost};
        if (faults.isEmpty() || reply.capped || left.ms <= 0 || left.cost <= 0)
            return {};
    }
    return invalidTwice(*job.agent, consultation.stage, faults);
}

Ask questionIn(const Json &answer)
{
    Ask question{.question = firstPart(textAt(answer, "ask/question"), 500),
                 .context = firstPart(textAt(answer, "ask/context"), 3000),
                 .wordsAction = "agent"};
    if (const QStringList sensitive = textsAt(answer, "sensitive"); !sensitive.isEmpty())
        question.context += '\n' + Tr::tr("The recommended choice also approves: %1").arg(sensitive.join("; "));
    for (const Json &item : listAt(answer, "ask/choices")) {
        const Choice choice{"agent", firstPart(textAt(item, "label"), 200), firstPart(textAt(item, "consequence"), 500),
                            nameAt<Effect>(item, "effect")};
        question.choices.insert(flagAt(item, "recommended") ? 0 : question.choices.size(), choice);
    }
    return question;
}

} // namespace

Result<Advice> consult(Job &job, const Consultation &consultation)
{
    for (int questions = 0; questions <= maxQuestions; ++questions) {
        const QString key = turnKey(job, consultation, questions);
        std::optional<Advice> advice;
        while (!(advice = storedAdvice(job.run, key)))
            TRY(takeTurn(job, consultation, key, TRY(allowance(job))));
        if (at(advice->answer, "ask").is_null())
            return *advice;
        const Ask question = questionIn(advice->answer);
        const bool followed = TRY(ask(job, key, question)).label == question.choices.first().label;
        QStringList settled = textsAt(advice->answer, "sensitive");
        settled.removeIf([&](const QString &decision) { return job.run.approved.contains(decision); });
        if (followed && !settled.isEmpty())
            TRY(job.record({event::Approved{settled}}));
    }
    return block(Tr::tr("The agent keeps asking, after %1 answers in one stage.").arg(maxQuestions + 1),
                 Tr::tr("Write what it needs to know into the description or the contract, then start a new run."));
}

Result<> consultAhead(Job &job, const QList<Consultation> &consultations)
{
    QList<Consultation> waiting = consultations;
    waiting.removeIf([&](const Consultation &one) { return storedAdvice(job.run, turnKey(job, one, 0)).has_value(); });
    if (waiting.isEmpty())
        return {};
    StageCost left = TRY(allowance(job));
    left.cost /= double(waiting.size()); // one that runs out goes on later, with what the others have left
    std::vector<std::future<Result<>>> turns;
    for (const Consultation &consultation : std::as_const(waiting)) {
        const QString key = turnKey(job, consultation, 0);
        turns.push_back(std::async(std::launch::async, [own = job, &consultation, key, left]() mutable -> Result<> {
            Job local = std::move(own); // so that its journal is closed on the thread that opened it
            local.journal = TRY(Journal::open(local.paths));
            local.clone = TRY(git::Repository::open(local.paths.clone(local.run.target)));
            return takeTurn(local, consultation, key, left);
        }));
    }
    Result<> all;
    for (auto &turn : turns) {
        const Result<> taken = turn.get();
        all = all ? taken : all;
    }
    job.run = TRY(job.journal->load(job.run.id));
    return all;
}

} // namespace steward
