#include "widgets/pull/status_card.h"

#include "audit/summary.h"
#include "domain/text.h"

namespace steward {

StatusCard::StatusCard()
{
    setAccessibleName(tr("Status"));
    m_signs->setTextFormat(Qt::RichText);
    setLayout(column({m_title, m_words, m_signs, m_caveats}, 7, {16, 14, 16, 14}));
}

void StatusCard::say(Tone tone, const QString &title, const QString &words, const QList<Sign> &signs,
                     const QStringList &caveats)
{
    setTone(tone);
    setAccessibleDescription(title);
    QStringList marks;
    for (const Sign &sign : signs)
        marks << QString("<span style='color: %1; white-space: pre'>%2 %3     </span>")
                     .arg(colours().ink(sign.tone).name(), symbolOf(sign.tone), sign.text.toHtmlEscaped());
    for (const auto &[label, text] : {std::pair(m_title, title),
                                      {m_words, revealed(firstPart(words, 700)).simplified()},
                                      {m_signs, marks.join(' ')},
                                      {m_caveats, revealed(caveats.join('\n'))}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
}

void StatusCard::present(const Run &stored, bool queued, const std::optional<Result<LiveState>> &live)
{
    // What a look has just found reaches the journal's follower a moment later.
    const Run &run = live && *live && (*live)->run.updatedAt > stored.updatedAt ? (*live)->run : stored;
    const QString message = run.cause + ' ' + run.next;
    if (run.id.isEmpty())
        say(Tone::Plain, tr("Not run yet"),
            tr("A run reads every comment, checks which are real, and pushes one small, verified fix if any is "
               "needed."));
    else if (queued && run.state == State::Running)
        say(Tone::Plain, tr("Queued"), tr("It starts when one of the running pull requests finishes or has to wait."));
    else if (run.state == State::Running)
        say(Tone::Plain, headline(run),
            run.activity.isEmpty() ? tr("Starting…") : firstPart(run.activity.last().text, 110));
    else if (run.state == State::Ready && !run.dryRun)
        presentReady(run, live);
    else if (run.state == State::Failed || run.state == State::Blocked)
        say(Tone::Bad, headline(run), message);
    else
        say(run.state == State::Stale ? Tone::Warning : Tone::Plain, headline(run),
            run.cause.isEmpty() ? outcomeInBrief(run) : message);
}

void StatusCard::presentReady(const Run &run, const std::optional<Result<LiveState>> &live)
{
    QStringList caveats;
    const QStringList declined = notFollowed(run);
    for (const QString &point : declined.mid(0, 3))
        caveats << Tr::tr("Not followed: %1").arg(firstPart(point, 200));
    if (declined.size() > 3)
        caveats << tr("The audit log lists more that people asked for and did not get.");
    if (const QStringList risks = remainingRisks(run); !risks.isEmpty())
        caveats << tr("Risk: %1").arg(firstPart(risks.join(' '), 300).simplified());
    if (const QStringList gaps = notChecked(run); !gaps.isEmpty())
        caveats << tr("Not checked: %1").arg(firstPart(gaps.join(' '), 300).simplified());
    if (!run.posted.isEmpty())
        caveats << firstPart(run.posted.mid(std::max<qsizetype>(0, run.posted.size() - 3)).join(' '), 300);
    QString words = outcomeInBrief(run);
    if (const QString life = lifeInBrief(run); !life.isEmpty())
        words += ' ' + life;
    if (const auto plan = std::ranges::find_if(run.plans, &Plan::live); plan != run.plans.end())
        words += ' ' + tr("Root cause: %1").arg(plan->rootCause);

    const Snapshot snapshot = live && *live ? (*live)->snapshot : Snapshot();
    if (!live)
        say(Tone::Plain, tr("Audited; checking that it still holds…"), words, recordedSigns(run), caveats);
    else if (!*live)
        say(Tone::Warning, tr("Audited, but its current state can't be read"), live->error().text(), recordedSigns(run),
            caveats);
    else if (!snapshot.pull.open)
        say(Tone::Plain, snapshot.merge.merged ? tr("Merged") : tr("Closed"), words);
    else if (snapshot.merge.queued)
        say(Tone::Plain, tr("In the merge queue; not merged yet"), words, {}, caveats);
    else if (!mayMerge(**live))
        say(snapshot.merge.allowed ? Tone::Bad : Tone::Warning,
            snapshot.merge.allowed ? tr("This can't be merged now") : headline(run), words, mergeSigns(**live),
            caveats);
    else
        say(needsSecondLook(run) ? Tone::Warning : Tone::Good, headline(run), words, mergeSigns(**live), caveats);
}

} // namespace steward
