#include "audit/audit_log.h"

#include "audit/markdown.h"
#include "audit/summary.h"
#include "domain/text.h"

#include <QUrl>

namespace steward {
namespace {

using markdown::code;
using markdown::text;

class AuditWriter {
public:
    AuditWriter(const Run &run, bool linked) : m_run(run), m_linked(linked) {}

    QString write()
    {
        conclusion();
        section(Tr::tr("Intake"), intake());
        section(Tr::tr("Findings"), findings());
        section(Tr::tr("Plan"), plans());
        section(Tr::tr("Verification"), verification());
        section(Tr::tr("What was not checked"), bullets(notChecked(m_run), Tr::tr("Nothing was left unchecked.")));
        section(Tr::tr("Asks"), asks());
        section(Tr::tr("Delivery"), delivery());
        section(Tr::tr("Time and cost"), costs());
        return m_blocks.join("\n\n") + '\n';
    }

private:
    static QString field(const QString &name, const QString &value) { return "- **" + name + ":** " + value; }
    static QString commit(const QString &id) { return code(shortId(id)); }

    static QStringList bullets(const QStringList &items, const QString &otherwise = {})
    {
        QStringList lines;
        for (const QString &item : items)
            lines << "- " + text(item);
        if (lines.isEmpty() && !otherwise.isEmpty())
            lines << otherwise;
        return lines;
    }

    QString link(const QString &shown, const QString &kind, const QString &name) const
    {
        return m_linked
                   ? QString("[%1](steward:%2/%3)").arg(shown, kind, QString::fromLatin1(QUrl::toPercentEncoding(name)))
                   : shown;
    }

    QString findingLinks(QStringList ids) const
    {
        for (QString &id : ids)
            id = link(text(id), "finding", id);
        return ids.join(", ");
    }

    QString quoted(const Quote &quote) const
    {
        const QString place = quote.path + ':' + QString::number(quote.line);
        return link(code(place), "file", place) + ' ' + code(firstPart(quote.text, 200)) +
               (quote.matches ? "" : " (" + Tr::tr("not found there") + ')');
    }

    void section(const QString &title, const QStringList &lines)
    {
        if (!lines.isEmpty())
            m_blocks << "## " + title << lines.join('\n').trimmed();
    }

    void conclusion()
    {
        const Run &run = m_run;
        m_blocks << "# " + text(run.pull.title.isEmpty() ? run.target.name() : run.pull.title);
        m_blocks << ("**" + text(Tr::tr("%1.").arg(headline(run))) + "** " +
                     text(run.cause + ' ' + run.next + ' ' + outcomeInBrief(run)))
                        .trimmed();
        QStringList lines;
        if (!run.gate.reason.isEmpty())
            lines << field(Tr::tr("Value"), text(run.gate.reason));
        QStringList open;
        for (const Finding &finding : run.findingsThat(&Finding::open))
            open << finding.id;
        const bool cleared = !run.cleared.isEmpty() && run.cleared == run.heads.current &&
                             std::ranges::none_of(run.candidates, &Candidate::pending);
        QString noneOpen = cleared ? Tr::tr("none") : Tr::tr("not reviewed yet");
        if (run.state == State::Stale)
            noneOpen = text(run.cause);
        lines << field(Tr::tr("Blockers"), open.isEmpty() ? noneOpen : findingLinks(open));
        if (const QStringList risks = remainingRisks(run); cleared || !risks.isEmpty())
            lines << field(Tr::tr("Remaining risk"), risks.isEmpty() ? Tr::tr("none found") : text(risks.join(' ')));
        if (const QStringList points = notFollowed(run); !points.isEmpty())
            lines << field(Tr::tr("Not followed"), {}).trimmed() << "  " + bullets(points).join("\n  ");
        if (const QString life = lifeInBrief(run); !life.isEmpty())
            lines << field(Tr::tr("So far"), life);
        if (!run.heads.reviewed.isEmpty())
            lines << field(Tr::tr("Reviewed head"), code(run.heads.reviewed))
                  << field(Tr::tr("Final head"), code(run.heads.remote));
        m_blocks << lines.join('\n');
    }

    QStringList intake() const
    {
        if (m_run.stage <= Stage::Intake && m_run.candidates.isEmpty())
            return {};
        QStringList lines{text(intakeInBrief(m_run)), {}};
        for (const Candidate &candidate : m_run.candidates) {
            if (!candidate.dismissal.isEmpty())
                lines << "- " + Tr::tr("%1 from %2 was dismissed: %3")
                                    .arg(candidate.id, text(candidate.author), text(candidate.dismissal));
        }
        return lines;
    }

    QStringList findings() const
    {
        QStringList lines;
        for (const Finding &finding : m_run.findings) {
            const QString verdict =
                finding.ruledByPerson ? Tr::tr("%1 by a person").arg(verdictOf(finding)) : verdictOf(finding);
            lines << QString("- **%1 %2** · %3 · %4 · %5")
                         .arg(findingLinks({finding.id}), text(finding.title), nameOf(finding.priority), verdict,
                              titleOf(proofOf(finding)));
            QString account =
                text(finding.verdict == Verdict::Accepted ? finding.symptom + ' ' + finding.impact : finding.reason);
            if (!finding.candidates.isEmpty())
                account +=
                    ' ' +
                    Tr::tr("Raised by %1 (%2).").arg(text(sourcesOf(m_run, finding)), finding.candidates.join(", "));
            if (!finding.carriedFrom.isEmpty())
                account += ' ' + Tr::tr("Carried over from run %1.").arg(finding.carriedFrom);
            if (!finding.rule.isEmpty())
                account += ' ' + Tr::tr("Rests on the team rule %1.").arg(code(finding.rule));
            lines << "  - " + account;
            for (const Quote &quote : finding.quotes)
                lines << "  - " + quoted(quote);
            for (const Check &probe : {finding.before, finding.after}) {
                if (!probe.commit.isEmpty())
                    lines << "  - " + Tr::tr("%1 at %2").arg(probeResult(probe), commit(probe.commit)) +
                                 (probe.output.isEmpty() ? "" : ": " + code(lastPart(probe.output, 200)));
            }
            if (finding.probeRewritten)
                lines << "  - " + Tr::tr("The fix broke the first probe, so it was rewritten.");
            for (const Quote &quote : finding.resolvedAt.isEmpty() ? QList<Quote>() : finding.resolution)
                lines << "  - " + Tr::tr("Resolved at %1: %2").arg(commit(finding.resolvedAt), quoted(quote));
        }
        return lines;
    }

    QStringList plans() const
    {
        QStringList lines;
        for (const Plan &plan : m_run.plans) {
            lines << field(Tr::tr("Root cause"), text(plan.rootCause));
            for (const Change &change : plan.changes)
                lines << QString("  - *%1* %2 (%3)")
                             .arg(titleOf(change.kind), text(change.summary), findingLinks(change.findings));
            for (const LeftOut &left : plan.leftOut)
                lines << "  - " + Tr::tr("Left out %1: %2").arg(findingLinks({left.finding}), text(left.reason));
            for (const QString &alternative : plan.alternatives)
                lines << "  - " + Tr::tr("Turned down: %1").arg(text(alternative));
            if (!plan.withdrawn.isEmpty())
                lines << "  - **" + Tr::tr("Taken back:") + "** " + text(firstPart(plan.withdrawn, 400));
        }
        if (const Budget budget = m_run.budget(); !budget.files.isEmpty()) {
            QString used = Tr::tr("%1 of %2 lines, in %3 of %4 files.")
                               .arg(m_run.usage.chargedLines)
                               .arg(budget.maxAddedLines)
                               .arg(m_run.usage.size.files)
                               .arg(budget.files.size());
            if (!budget.willNotAdd.isEmpty())
                used += ' ' + Tr::tr("Will not add: %1").arg(text(budget.willNotAdd.join("; ")));
            lines << field(Tr::tr("Budget"), used);
        }
        return lines;
    }

    QStringList verification() const
    {
        QStringList lines;
        // Until a commit is verified, what has been tried on it.
        const bool verified = m_run.verified == m_run.heads.current;
        for (const Check &check : verified ? m_run.verification : m_run.checks) {
            if (verified || check.commit == m_run.heads.current)
                lines << "- " + Tr::tr("%1: **%2** on %3 in %4")
                                    .arg(code(firstPart(check.command, 120)), titleOf(check.outcome),
                                         commit(check.commit), duration(check.ms));
        }
        for (const HostedCheck &check : m_run.hosted)
            lines << "- " + Tr::tr("Hosted check %1: %2.").arg(text(check.name), "**" + titleOf(check.outcome) + "**");
        for (const Round &round : m_run.rounds)
            lines << "- " + Tr::tr("Another round was needed: %1").arg(text(firstPart(round.reason, 300)));
        return lines;
    }

    QStringList asks() const
    {
        QStringList lines;
        for (const Ask &ask : m_run.asks) {
            const QString unanswered = ask.withdrawn ? Tr::tr("withdrawn") : Tr::tr("open");
            lines << "- " + text(ask.question) + " → " +
                         (ask.answered() && !ask.withdrawn ? "**" + text(titleOf(ask.choice())) + "**" : unanswered);
        }
        for (const Candidate &note : m_run.candidates) {
            if (note.surface == Surface::Note)
                lines << "- " + Tr::tr("You sent the run back: %1").arg(text(note.body));
        }
        return lines;
    }

    QStringList delivery() const
    {
        const Run &run = m_run;
        QStringList lines;
        if (!run.conflictSummary.isEmpty())
            lines << "- " + Tr::tr("Merged the base in %1: %2").arg(commit(run.heads.start), text(run.conflictSummary));
        for (const QString &push : run.pushes)
            lines << "- " + Tr::tr("Pushed %1 to %2.").arg(commit(push), code(run.pull.headBranch));
        if (!run.pushIntent.isEmpty())
            lines << "- " + Tr::tr("A push of %1 was started and not confirmed.").arg(commit(run.pushIntent));
        else if (run.heads.current != run.heads.remote)
            lines << "- " + Tr::tr("%1 has not been pushed.").arg(commit(run.heads.current));
        else if (run.pushes.isEmpty() && !run.active())
            lines << "- " + Tr::tr("Nothing was pushed.");
        QStringList places;
        for (const HeadId &head : run.confirmed)
            places << code(head.place);
        if (!places.isEmpty())
            lines << "- " + Tr::tr("%1 all name %2.").arg(places.join(", "), commit(run.confirmed.first().commit));
        if (!run.label.isEmpty() && run.state == State::Ready)
            lines << "- " + Tr::tr("The label %1 is on.").arg(code(run.label));
        if (run.labelRefused)
            lines << "- " + Tr::tr("The label was left as it is: changing it takes triage rights.");
        return lines + bullets(run.posted);
    }

    QStringList costs() const
    {
        const auto spent = [](const StageCost &part) {
            return duration(part.ms) + (part.cost > 0 ? ", $" + QString::number(part.cost, 'f', 2) : "");
        };
        QStringList stages;
        for (int stage = 0; stage < stageCount; ++stage) {
            if (m_run.spent.at(stage).ms > 0)
                stages << titleOf(Stage(stage)) + ' ' + spent(m_run.spent.at(stage));
        }
        const QString whole = Tr::tr("Run %1 on %2: %3, with %n turn(s) of %4.", nullptr, int(m_run.turns.size()))
                                  .arg(m_run.id, m_run.target.name(), spent(m_run.total()),
                                       m_run.agent.isEmpty() ? Tr::tr("no agent") : agentTitle(m_run));
        return {text(whole), {}, text(stages.join(" · "))};
    }

    const Run &m_run;
    bool m_linked;
    QStringList m_blocks;
};

} // namespace

QString auditLog(const Run &run, bool linked)
{
    return AuditWriter(run, linked).write();
}

} // namespace steward
