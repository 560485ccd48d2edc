#include "domain/events.h"

namespace steward {
namespace {

using namespace event;

// Ids are a letter and a position. An id that names nothing changes nothing.
template <class T, class Edit> void edit(QList<T> &items, const QString &id, const Edit &change)
{
    const qsizetype index = QStringView(id).mid(1).toInt() - 1;
    if (index >= 0 && index < items.size())
        change(items[index]);
}

struct Fold {
    Run &run;
    qint64 at;

    StageCost &spent() const { return run.spent.at(size_t(run.stage)); }

    void noteFinishedChecks() const
    {
        for (const HostedCheck &check : std::as_const(run.hosted)) {
            // A workflow that is queued again stands under its own name.
            if (check.outcome != Outcome::Pending)
                run.finishedChecks << check.identity() << check.workflow + '/' + check.workflow;
        }
        run.finishedChecks.removeDuplicates();
    }

    void forgetHostedChecks() const
    {
        run.hosted.clear();
        run.finishedChecks.clear();
    }

    void operator()(const Started &e) const
    {
        run.target = e.target;
        run.dryRun = e.dryRun;
        run.fresh = e.fresh;
        run.startedAt = run.stepStartedAt = at;
    }
    void operator()(const Scheduled &e) const
    {
        run.countdown = e.countdown;
        run.automatic = true;
        run.followsUp = e.countdown.followsUp;
    }
    void operator()(const Admitted &e) const
    {
        if (run.countdown && run.openAsk())
            run.asks.last().withdrawn = true;
        if (run.countdown)
            run.atAsk = false;
        run.countdown.reset();
        run.automatic &= !e.byPerson;
        run.fromOutsider |= e.fromOutsider;
        if (!run.openAsk())
            (*this)(StateChanged{State::Running});
    }
    void operator()(const Inherited &e) const
    {
        run.predecessor = e.predecessor;
        run.life = e.life;
        run.decisions = e.decisions;
    }
    void operator()(const Posted &e) const
    {
        run.posted.removeAll(e.what);
        run.posted << e.what;
    }
    void operator()(const AgentChosen &e) const
    {
        run.agent = e.agent;
        run.scripted = e.scripted;
        run.agentPinned = e.pinned;
        run.language = e.language;
    }
    void operator()(const StageEntered &e) const
    {
        run.stage = e.stage;
        run.stepStartedAt = at;
        ++run.step;
        run.concluded = false;
        run.outdated.clear();
        run.atAsk = false;
        (*this)(StateChanged{State::Running});
    }
    void operator()(const StateChanged &e) const
    {
        run.state = e.state;
        run.cause = e.cause;
        run.next = e.next;
        run.wait = e.wait;
        run.waitUntil = e.until;
        run.interrupted = e.interrupted;
        if (e.state == State::Stale) // a check that failed since must pass before it is ready again
            run.finishedChecks.clear();
        if (e.state == State::Ready) {
            run.concluded = true;
            run.life.readyHead = run.startAwaited = run.heads.remote;
            noteFinishedChecks();
        }
        if (!run.resumable() && run.openAsk())
            run.asks.last().withdrawn = true;
    }
    void operator()(const StopRequested &e) const { run.stopRequested = e.requested; }
    void operator()(const Acted &e) const { run.activity.append({at, run.stage, e.text}); }
    void operator()(const PullRead &e) const
    {
        // A deleted branch has nothing left to say about itself.
        if (e.pull.open || run.pull.title.isEmpty())
            run.pull = e.pull;
        run.pull.open = e.pull.open;
    }
    void operator()(const Prepared &e) const
    {
        run.heads = e.heads;
        run.auditedBase = run.pull.baseBranch;
        run.preparedAt = at;
        run.countedInLife = {};
        run.size = e.size;
        run.conflictSummary = e.conflictSummary;
        run.confirmed.clear();
        forgetHostedChecks();
        run.usage = e.usage;
        run.pushIntent.clear();
        if (e.newBase) {
            run.gate = {};
            run.ownReview = run.verified = run.cleared = {};
        }
    }
    void operator()(const IntakeRead &e) const
    {
        run.gaps = e.gaps;
        run.expectedChecks = e.checks;
    }
    void operator()(const CandidatesAdded &e) const { run.candidates += e.candidates; }
    void operator()(const CandidateDismissed &e) const
    {
        edit(run.candidates, e.candidate, [&](Candidate &candidate) {
            candidate.dismissal = e.reason;
            if (e.notice)
                candidate.kind = CandidateKind::Notice;
        });
    }
    void operator()(const Gated &e) const { run.gate = e.gate; }
    void operator()(const FindingRecorded &e) const
    {
        const bool isNew = !run.finding(e.finding.id);
        if (isNew)
            run.findings.append(e.finding);
        edit(run.findings, e.finding.id, [&](Finding &finding) { finding = e.finding; });
        for (const QString &id : e.finding.candidates) {
            edit(run.candidates, id, [&](Candidate &candidate) {
                if (!candidate.findings.contains(e.finding.id))
                    candidate.findings << e.finding.id;
                if (isNew && e.finding.carriedFrom.isEmpty()) // it has taken them over
                    candidate.doubts.clear();
            });
        }
    }
    void operator()(const FindingOutdated &e) const
    {
        edit(run.findings, e.finding, [&](Finding &finding) {
            for (const QString &id : std::exchange(finding.candidates, {})) {
                edit(run.candidates, id, [&](Candidate &candidate) {
                    candidate.findings.removeAll(finding.id);
                    if (e.inDoubt)
                        candidate.doubts << finding.id;
                    candidate.reopened = !candidate.findings.isEmpty() || !candidate.dismissal.isEmpty();
                });
            }
            finding.verdict = Verdict::Superseded;
            finding.fixedIn.clear();
            finding.reason = e.reason;
            finding.after = {};
        });
    }
    void operator()(const BreadthSeen &e) const { run.broad = e.broad; }
    void operator()(const Planned &e) const
    {
        run.plans.append(e.plan);
        run.effort.plans += int(e.plan.live());
        for (const Change &change : e.plan.changes) {
            for (const QString &id : change.findings)
                edit(run.findings, id, [&](Finding &finding) { finding.plan = int(run.plans.size()); });
        }
        for (const LeftOut &left : e.plan.leftOut)
            edit(run.findings, left.finding, [&](Finding &finding) { finding.leftOut = left.reason; });
    }
    void operator()(const Reviewed &e) const { run.ownReview = e.commit; }
    void operator()(const Approved &e) const { run.approved += e.decisions; }
    void operator()(const SentBack &e) const
    {
        run.effort = {};
        run.activity.append({at, run.stage, e.note});
        if (run.openAsk())
            run.asks.last().withdrawn = true;
    }
    void operator()(const BudgetRaised &e) const
    {
        if (!run.plans.isEmpty())
            run.plans.last().budget = e.budget;
    }
    void operator()(const Fixed &e) const
    {
        run.heads.current = e.commit;
        run.usage = e.usage;
        if (!run.plans.isEmpty()) {
            run.plans.last().summary = e.summary;
            run.plans.last().commitMessage = e.commitMessage;
        }
    }
    void operator()(const FixWithdrawn &e) const
    {
        run.heads.current = run.heads.anchor();
        run.usage = e.usage;
        for (Plan &plan : run.plans) {
            if (plan.live() && !plan.pushed())
                plan.withdrawn = e.reason;
        }
        for (Finding &finding : run.findings) {
            if (finding.plan != 0 && !run.plans.value(finding.plan - 1).live()) {
                finding.plan = 0;
                finding.after = {};
                finding.resolvedAt.clear();
            }
        }
    }
    void operator()(const RoundStarted &e) const
    {
        run.rounds.append(e.round);
        ++run.effort.rounds;
        run.effort.bredBlockers += int(e.round.bredBlocker);
    }
    void operator()(const CheckRan &e) const { run.checks.append(e.check); }
    void operator()(const Verified &e) const
    {
        run.verified = e.commit;
        run.verification = e.checks;
    }
    void operator()(const Cleared &e) const
    {
        run.cleared = e.commit;
        run.risks = e.risks;
    }
    void operator()(const Waived &e) const
    {
        if (!e.what.isEmpty() && !run.waivers.contains(e.what))
            run.waivers.append(e.what);
        run.waived += e.keys;
    }
    void operator()(const PushIntended &e) const { run.pushIntent = e.commit; }
    void operator()(const Pushed &e) const
    {
        run.heads.remote = e.commit;
        run.pushes.append(e.commit);
        ++run.effort.pushes;
        run.pushedAt = at;
        run.atAsk = false;
        run.pushIntent.clear();
        forgetHostedChecks();
        run.life.pushes << e.commit;
        for (Plan &plan : run.plans) {
            if (!plan.live() || plan.pushed())
                continue;
            plan.pushedAs = e.commit;
            // Both figures are of the whole fix so far, so they replace what its earlier pushes counted.
            const int budget = run.budget().maxAddedLines;
            run.life.addedLines +=
                run.usage.chargedLines - std::exchange(run.countedInLife.addedLines, run.usage.chargedLines);
            run.life.budgetLines += budget - std::exchange(run.countedInLife.budgetLines, budget);
        }
    }
    void operator()(const HeadsConfirmed &e) const { run.confirmed = e.heads; }
    void operator()(const HostedRead &e) const
    {
        run.hosted = e.checks;
        run.hostedReadable = e.readable;
        run.neededChecks = e.needed;
    }
    void operator()(const LabelChanged &e) const
    {
        run.label = e.label;
        run.labelRefused = e.refused;
        if (!e.label.isEmpty()) {
            run.labelName = e.label;
            noteFinishedChecks();
        }
    }
    void operator()(const AskOpened &e) const
    {
        if (run.openAsk())
            run.asks.last().withdrawn = true;
        run.asks.append(e.ask);
        run.asks.last().openedAt = at;
        run.atAsk = true;
    }
    void operator()(const AskAnswered &e) const
    {
        if (run.openAsk() && run.asks.last().id == e.ask) {
            run.asks.last().chosen = e.chosen;
            run.asks.last().words = e.words;
        }
    }
    void operator()(const AskWithdrawn &e) const
    {
        for (Ask &ask : run.asks)
            ask.withdrawn |= ask.id == e.ask;
    }
    void operator()(const LimitsRenewed &e) const { run.limitsFrom = e.from; }
    void operator()(const TurnTaken &e) const
    {
        run.turns.append(e.turn);
        run.atAsk = false;
        spent().cost += e.turn.cost;
        run.life.cost += e.turn.cost;
    }
    void operator()(const CandidatesReopened &e) const
    {
        for (const QString &id : e.candidates)
            edit(run.candidates, id, [&](Candidate &candidate) { candidate.reopened = e.reopened; });
    }
    void operator()(const Sighted &e) const { run.sightings.append(e.finding); }
    void operator()(const StartAwaited &e) const { run.startAwaited = e.commit; }
    void operator()(const UnreadSeen &e) const { run.unread = e.points; }
    void operator()(const RequestsRead &e) const { run.requests = e.requests; }
    void operator()(const GuidanceRead &e) const { run.guidanceFaults = e.faults; }
    void operator()(const AuditOutdated &e) const
    {
        run.outdated = e.cause;
        run.baseMoved = e.baseMoved;
    }
};

} // namespace

void fold(Run &run, const Event &event, qint64 at)
{
    const Fold apply{run, at};
    // Time counts only while the run works. A run that was left running died at its last event.
    const auto *change = std::get_if<StateChanged>(&event);
    const bool restarts = (change && change->state == State::Running) || std::holds_alternative<StopRequested>(event);
    if (run.state == State::Running && run.updatedAt != 0 && !restarts)
        apply.spent().ms += std::max<qint64>(0, at - run.updatedAt);
    run.updatedAt = at;
    std::visit(apply, event);
}

} // namespace steward
