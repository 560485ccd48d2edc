#include "stages/asking.h"
#include "stages/committing.h"
#include "stages/consulting.h"
#include "stages/fixing.h"
#include "stages/stages.h"

#include <QDir>

namespace steward::stage {
namespace {

struct Attempt {
    Advice advice;
    QList<FixedFile> fix;
    QStringList refusals; // nobody can allow these
    QStringList overruns;

    QStringList problems() const { return refusals + overruns; }
};

// `earlier` is the attempt that was sent back, whose files the agent finds as it left them.
Result<Attempt> attemptFix(Job &job, const Attempt *earlier)
{
    const Run &run = job.run;
    Plan plan = run.plans.last();
    plan.budget = run.budget();
    QList<Finding> findings = run.findings;
    findings.removeIf([&](const Finding &finding) { return finding.plan != run.plans.size(); });
    Consultation consultation{.stage = "implement",
                              .name = earlier ? "again" : "first",
                              .input = {{"plan", describe(plan)}, {"findings", describeEach(findings)}},
                              .fresh = plan.fresh,
                              .keepsEdits = true};
    consultation.input["recent_subjects"] = TRY(recentSubjects(job)).mid(0, 10);
    consultation.faultsIn = [](const Json &answer) {
        return safeCommitMessage(textAt(answer, "commit_message")).isEmpty()
                   ? QStringList{"The commit message is empty."}
                   : QStringList();
    };
    if (earlier) {
        consultation.input["problems"] = earlier->problems().mid(0, 50);
        consultation.workspace = [&](Job &own) -> Result<Workspace> {
            Workspace workspace = TRY(agentWorkspace(own, "agent", run.heads.start, run.heads.current));
            TRY(workspace.checkout.restore(workspace.commit, earlier->advice.tree, git::Checkout::Keep::Setup));
            return workspace;
        };
    }
    Attempt attempt{TRY(consult(job, consultation))};
    attempt.fix = TRY(fixIn(job, run.heads, attempt.advice.tree));
    attempt.refusals = hazards(attempt.fix, QDir::homePath());
    if (attempt.advice.tree == TRY(job.clone.treeId(run.heads.current)))
        attempt.refusals << Tr::tr("No file was changed.");
    const Unfiltered unfiltered = TRY(unfilteredIn(job, attempt.fix, attempt.advice.tree));
    attempt.refusals += unfiltered.refusals;
    attempt.overruns = overruns(attempt.fix, plan.budget) + unfiltered.doubts;
    return attempt;
}

Ask whatNow(const Attempt &attempt)
{
    const Choice replan{"replan", Tr::tr("Plan again"),
                        Tr::tr("These edits are dropped, and the agent looks for another fix.")};
    Ask question{
        .question = Tr::tr("The fix can't be used, even after a second try. What now?"),
        .context = attempt.problems().mid(0, 50).join('\n'),
        .choices = {replan,
                    {"retry", Tr::tr("Try the same plan again"), Tr::tr("The agent starts over from clean files.")},
                    stopChoice()},
        .wordsAction = "retry"};
    if (attempt.refusals.isEmpty()) {
        question.question = Tr::tr("The fix goes past its budget, even after a second try. Allow it?");
        question.choices[1] = {"allow", Tr::tr("Allow this fix"),
                               Tr::tr("The budget is widened to fit it, and it is verified as usual.")};
    }
    return question;
}

} // namespace

Result<Next> implement(Job &job)
{
    Attempt attempt = TRY(attemptFix(job, nullptr));
    if (!attempt.problems().isEmpty())
        attempt = TRY(attemptFix(job, &attempt));

    Events events;
    if (!attempt.problems().isEmpty()) {
        const QString action = TRY(ask(job, job.key("fix"), whatNow(attempt))).action;
        if (action == "retry")
            return Next{Stage::Implement};
        if (action == "replan")
            return Next{Stage::Plan, {TRY(withdrawal(job, attempt.problems().mid(0, 5).join(' ')))}};
        events.emplace_back(event::BudgetRaised{widenedFor(attempt.fix, job.run.budget())});
    }
    const QString anchor = job.run.heads.anchor();
    const QString message = textAt(attempt.advice.answer, "commit_message");
    Run withMessage = job.run;
    withMessage.plans.last().commitMessage = message;
    const bool undoesAll = attempt.advice.tree == TRY(job.clone.treeId(anchor));
    const QString commit =
        undoesAll ? anchor : TRY(commitTree(job, attempt.advice.tree, {anchor}, unpushedMessage(withMessage)));
    events.emplace_back(event::Fixed{commit, textAt(attempt.advice.answer, "summary"), message, measure(attempt.fix)});
    return Next{Stage::Verify, events};
}

} // namespace steward::stage
