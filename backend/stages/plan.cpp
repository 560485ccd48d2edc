#include "domain/readiness.h"
#include "stages/asking.h"
#include "stages/consulting.h"
#include "stages/fixing.h"
#include "stages/stages.h"

namespace steward::stage {
namespace {

Plan planIn(const Json &answer)
{
    Plan plan{.rootCause = textAt(answer, "root_cause"),
              .alternatives = textsAt(answer, "alternatives"),
              .sensitive = textsAt(answer, "sensitive"),
              .checks = textsAt(answer, "checks"),
              .budget = {textsAt(answer, "budget/files"), countAt(answer, "budget/max_added_lines"),
                         textsAt(answer, "budget/will_not_add"), textsAt(answer, "budget/dependencies")}};
    for (const Json &change : listAt(answer, "changes"))
        plan.changes.append(
            {nameAt<ChangeKind>(change, "kind"), textAt(change, "summary"), textsAt(change, "findings")});
    for (const Json &left : listAt(answer, "left_out"))
        plan.leftOut.append({textAt(left, "finding"), textAt(left, "reason").trimmed()});
    for (QString &path : plan.budget.files) {
        path = path.endsWith('/') ? path : repositoryPath(path);
        if (steersTools(path))
            plan.sensitive << Tr::tr("Changing %1, which agents, CI or git take orders from").arg(path);
    }
    return plan;
}

QStringList coverageFaults(const Plan &plan, const QList<Finding> &open)
{
    QStringList faults;
    QStringList covered;
    QStringList left;
    for (const Change &change : plan.changes) {
        covered += change.findings;
        if (change.findings.isEmpty())
            faults << QString("The change “%1” answers no finding.").arg(change.summary);
    }
    for (const LeftOut &item : plan.leftOut) {
        left << item.finding;
        if (item.reason.isEmpty())
            faults << item.finding + " is left out without a reason.";
    }
    for (const Finding &finding : open) {
        if ((covered.removeAll(finding.id) > 0) == (left.removeAll(finding.id) > 0))
            faults << finding.id + " must be either covered by a change or left out.";
    }
    for (const QString &id : covered + left)
        faults << id + " is not among input.findings.";
    if (!plan.changes.isEmpty() && plan.budget.files.isEmpty())
        faults << "The budget names no file.";
    for (const QString &path : plan.budget.files) {
        if (path.endsWith('/') || path.contains('*'))
            faults << path + " is not a file. The budget names each file exactly.";
    }
    return faults;
}

Json planInput(const Job &job, const QList<Finding> &open)
{
    const Run &run = job.run;
    QStringList setbacks;
    for (const Round &round : run.rounds)
        setbacks << round.reason;
    Json earlier = Json::array();
    for (const Plan &plan : run.plans) {
        earlier.push_back(describe(plan));
        earlier.back()["taken_back_because"] = orNull(plan.withdrawn);
    }
    return {{"findings", describeEach(open)},
            {"approved", run.approved},
            {"budget_ceiling", job.contract.budgetCeiling},
            {"lines_already_added", run.usage.chargedLines},
            {"earlier_plans", earlier},
            {"setbacks", setbacks}};
}

// False if the person wants another plan.
Result<bool> approve(Job &job, const QString &decision, Ask question)
{
    if (job.run.approved.contains(decision))
        return true;
    question.choices << stopChoice();
    question.wordsAction = "replan";
    if (TRY(ask(job, job.key("approve/" + digest(decision)), question)).action != "approve")
        return false;
    TRY(job.record({event::Approved{{decision}}}));
    return true;
}

Result<bool> getApprovals(Job &job, const Plan &plan)
{
    QStringList summary{plan.rootCause};
    for (const Change &change : plan.changes)
        summary << change.summary;
    const Choice yes{"approve", Tr::tr("Approve the plan"),
                     Tr::tr("It is carried out, and you are not asked this again.")};
    QList<std::pair<QString, Ask>> questions;
    for (const LeftOut &left : plan.leftOut) {
        const Finding &finding = *job.run.finding(left.finding);
        if (finding.serious())
            questions.append(
                {"Leaving out " + finding.id,
                 {.question = Tr::tr("The plan leaves out %1, “%2”, a %3. Allow that?")
                                  .arg(finding.id, finding.title, nameOf(finding.priority)),
                  .context = left.reason,
                  .choices = {{"replan", Tr::tr("No, fix it too"), Tr::tr("The agent plans again and must cover it.")},
                              {"approve", Tr::tr("Leave it out"), Tr::tr("It is logged as a remaining risk.")}}}});
    }
    for (const QString &decision : plan.sensitive)
        questions.append({decision,
                          {.question = Tr::tr("The plan makes a decision that is yours: %1").arg(decision),
                           .context = summary.join('\n'),
                           .choices = {yes,
                                       {"replan", Tr::tr("Plan without it"),
                                        Tr::tr("The agent looks for a fix that avoids this decision.")}}}});
    if (const int lines = plan.budget.maxAddedLines; lines > job.contract.budgetCeiling && !plan.changes.isEmpty())
        questions.append({QString("A budget of %1 lines").arg(lines),
                          {.question = Tr::tr("The plan wants up to %1 new lines, and the ceiling is %2. Allow that?")
                                           .arg(lines)
                                           .arg(job.contract.budgetCeiling),
                           .context = summary.join('\n'),
                           .choices = {{"replan", Tr::tr("Plan something smaller"),
                                        Tr::tr("The agent plans again, within the ceiling.")},
                                       yes}}});
    for (const auto &[decision, question] : std::as_const(questions)) {
        if (!TRY(approve(job, decision, question)))
            return false;
    }
    return true;
}

} // namespace

Result<Next> plan(Job &job)
{
    const Run &run = job.run;
    const QList<Finding> open = run.findingsThat(&Finding::open);
    if (open.isEmpty())
        return Next{Stage::Verify};
    if (run.effort.plans >= maxRounds)
        return outOfRounds(open.first().title);
    TRY(requirePushRight(job));

    const bool fresh = open.size() >= job.contract.splitThreshold || run.broad || run.gate.large;
    Plan plan =
        planIn(TRY(consult(job, {.stage = "plan",
                                 .input = planInput(job, open),
                                 .fresh = fresh,
                                 .faultsIn = [&](const Json &answer) { return coverageFaults(planIn(answer), open); }}))
                   .answer);
    plan.fresh = fresh;
    if (!TRY(getApprovals(job, plan)))
        return Next{Stage::Plan};
    return Next{plan.changes.isEmpty() ? Stage::Verify : Stage::Implement, {event::Planned{plan}}};
}

} // namespace steward::stage
