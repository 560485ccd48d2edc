#include "domain/readiness.h"
#include "stages/asking.h"
#include "stages/base_failure.h"
#include "stages/commands.h"
#include "stages/consulting.h"
#include "stages/fixing.h"
#include "stages/old_tests.h"
#include "stages/stages.h"

namespace steward::stage {
namespace {

// Finds out who brought a failure. No detour means that the base has it too, and a person let it pass.
Result<Detour> traceFailure(Job &job, Bench &bench, const Check &failed)
{
    const Heads heads = job.run.heads;
    if (failed.outcome == Outcome::NotRun) {
        const Check setup = *TRY(bench.workspaceAt(heads.current))->failedSetup;
        if (!heads.hasUnpushedFix() || TRY(bench.workspaceAt(heads.anchor()))->failedSetup)
            return setupFailure(setup);
        return TRY(planAgain(job, failureOf(setup)));
    }
    const bool contracted = std::ranges::count(job.contract.verify, failed.command, &VerifyCommand::run) > 0 ||
                            TRY(teamChecks(job)).contains(failed.command);
    if (heads.hasUnpushedFix() &&
        (!contracted || TRY(bench.run(failed.command, heads.anchor(), failed.command)).passed()))
        return TRY(planAgain(job, failureOf(failed)));
    if (!contracted)
        return TRY(blameThePullRequest(job, failed));
    return settleAgainstBase(job, bench, failed);
}

// The finding with its probe's result on the current commit.
Result<Finding> probeAgain(Job &job, Bench &bench, Finding finding)
{
    const QString commit = job.run.heads.current;
    finding.after = TRY(bench.run(finding.probe, commit, finding.title));
    if (finding.after.outcome != Outcome::Failed || finding.after.showsProblem() || finding.probeRewritten)
        return finding;
    const Json input{
        {"finding", describe(finding)}, {"output", finding.after.output}, {"before_commit", finding.commit}};
    const QString probe = textAt(
        TRY(consult(job,
                    {.stage = "probe", .name = finding.id, .input = input, .fresh = true, .conversation = finding.id}))
            .answer,
        "probe");
    if (const Check before = TRY(bench.run(probe, finding.commit, finding.title)); before.showsProblem()) {
        finding.probe = probe;
        finding.probeRewritten = true;
        finding.before = before;
        finding.after = TRY(bench.run(probe, commit, finding.title));
    }
    return finding;
}

// A problem that was found absent, or fixed earlier, must not come with the fix.
Result<Detour> lookForRelapses(Job &job, Bench &bench)
{
    const Heads heads = job.run.heads;
    for (const Finding &finding : QList(job.run.findings)) {
        if (!finding.before.passed() || finding.candidates.isEmpty() || finding.ruledByPerson ||
            !heads.hasUnpushedFix())
            continue;
        const Check check = TRY(bench.run(finding.probe, heads.current, finding.title));
        if (check.showsProblem())
            return TRY(planAgain(
                job, Tr::tr("The fix made a new problem: %1").arg(finding.title + '\n' + lastPart(check.output, 600))));
    }
    return Detour();
}

} // namespace

Result<Next> verify(Job &job)
{
    const Run &run = job.run;
    const QString commit = run.heads.current;
    TRY(settleCommands(job, run.heads));
    const QStringList commands = TRY(commandsToRun(job));
    QList<Finding> probed = run.findingsThat(&Finding::covered);
    probed.removeIf([&](const Finding &finding) { return !finding.reproduced() || resolvedAt(finding, commit); });
    if (run.verified == commit && probed.isEmpty() &&
        std::ranges::equal(commands, run.verification, {}, {}, &Check::command))
        return Next{Stage::Blockers};

    // The contract's commands come first, so that no script of the agent's has run in their checkout.
    Bench bench(job, commands);
    event::Verified verified{commit};
    QStringList passed;
    for (const QString &command : commands) {
        Check &check = verified.checks.emplace_back(TRY(bench.runTwice(command, commit)));
        check.extra = std::ranges::count(job.contract.verify, command, &VerifyCommand::run) == 0;
        if (check.passed() && !check.extra)
            passed << command;
        if (check.passed())
            TRY(forgetWaivers(job, command));
        else if (const Detour detour = TRY(traceFailure(job, bench, check)))
            return *detour;
    }
    Events events;
    QList<Finding> unresolved;
    QStringList reasons;
    for (const Finding &covered : std::as_const(probed)) {
        const Finding finding = TRY(probeAgain(job, bench, covered));
        const QString reason = Tr::tr("The probe of %1 ends with %2 on %3: %4")
                                   .arg(finding.id, QString::number(finding.after.exitCode), shortId(commit),
                                        lastPart(finding.after.output, 600));
        if (finding.after.outcome == Outcome::NotRun)
            return *TRY(traceFailure(job, bench, finding.after));
        if (!finding.after.passed() && !finding.after.showsProblem() && run.heads.hasUnpushedFix())
            return planAgain(job, reason);
        events.emplace_back(event::FindingRecorded{finding});
        if (!finding.after.passed()) {
            unresolved << finding;
            reasons << reason;
        }
    }
    if (!unresolved.isEmpty())
        return planMore(job, reasons.join('\n'), unresolved, events);
    if (const Detour detour = TRY(lookForRelapses(job, bench)))
        return *detour;
    if (const Detour detour = TRY(verifyUnderOldTests(job, bench, passed)))
        return *detour;
    events.emplace_back(verified);
    return Next{Stage::Blockers, events};
}

} // namespace steward::stage
