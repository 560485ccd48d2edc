#include "widgets/pull/evidence_pane.h"

#include "audit/markdown.h"
#include "audit/summary.h"
#include "domain/text.h"

#include <QMenu>
#include <QScrollBar>

namespace steward {
namespace {

constexpr qsizetype commentsShown = 12;

QString probeBox(const Check &check)
{
    if (check.commit.isEmpty())
        return {};
    const Tone absent = check.passed() ? Tone::Good : Tone::Warning;
    return html::boxed(html::toned(check.showsProblem() ? Tone::Bad : absent, probeResult(check)) +
                       html::muted(" · " + shortId(check.commit) + " · " + duration(check.ms)) +
                       html::preformatted(lastPart(check.output, 1200)));
}

QString quoteBoxes(const QList<Quote> &quotes, const QString &commit)
{
    QString boxes;
    for (const Quote &quote : quotes) {
        const QString place = html::muted(quote.path + ':' + QString::number(quote.line) + " · ");
        boxes += html::boxed(place +
                             (quote.matches ? html::muted(EvidencePane::tr("matches %1").arg(shortId(commit)))
                                            : html::toned(Tone::Bad, EvidencePane::tr("not in the file"))) +
                             html::preformatted(firstPart(quote.text, 1200)));
    }
    return boxes;
}

QString commentBoxes(const Run &run, const Finding &finding)
{
    QString boxes;
    for (const QString &id : finding.candidates.mid(0, commentsShown)) {
        const Candidate &comment = *run.candidate(id);
        QString head =
            "<b>" + html::escaped(comment.authorKind == AuthorKind::Steward ? Tr::tr("own review") : comment.author) +
            "</b>" + html::muted(" · " + id);
        head += html::webLink(comment.url, EvidencePane::tr("open"));
        boxes += html::boxed(head + markdown::toHtml(firstPart(comment.body, 6000)));
    }
    if (const qsizetype more = finding.candidates.size() - commentsShown; more > 0)
        boxes += html::paragraph(Tr::tr("and %1 more").arg(more));
    return boxes;
}

} // namespace

EvidencePane::EvidencePane()
    : m_text(new RichText(tr("Evidence"))), m_probe(new QPushButton(tr("Run again"))),
      m_place(new QPushButton(tr("Show in diff"))), m_overrule(new QPushButton(tr("Overrule…")))
{
    m_overrule->setMenu(new QMenu(this));
    for (const Verdict verdict : {Verdict::Accepted, Verdict::Rejected, Verdict::Tolerated, Verdict::Deferred})
        m_overrule->menu()->addAction(tr("Rule it %1").arg(titleOf(verdict)), this,
                                      [=, this] { emit overruled(m_findingId, verdict); });
    setLayout(column({sidePanel(column({m_text, row({m_probe, m_place, m_overrule, Stretch()}, 6, {14, 8, 8, 12})}))}));

    connect(m_place, &QPushButton::clicked, this,
            [this] { emit placeWanted(placeOf(m_run, *m_run.finding(m_findingId))); });
    connect(m_probe, &QPushButton::clicked, this, [this] {
        m_probing = true;
        render();
        emit probeWanted(m_findingId);
    });
}

void EvidencePane::present(const Run &run, const QString &findingId)
{
    if (run.id != m_run.id || findingId != m_findingId) {
        m_again.reset();
        m_probing = false;
        m_text->verticalScrollBar()->setValue(0);
    }
    m_run = run;
    m_findingId = findingId;
    render();
}

void EvidencePane::presentProbe(const QString &runId, const QString &findingId, const Result<Check> &check)
{
    if (runId != m_run.id || findingId != m_findingId)
        return;
    m_again = check;
    m_probing = false;
    render();
}

void EvidencePane::render()
{
    const Finding finding = m_run.finding(m_findingId) ? *m_run.finding(m_findingId) : Finding();
    const bool idle = m_run.state != State::Running;
    m_probe->setEnabled(!finding.probe.isEmpty() && idle && !m_probing);
    m_place->setEnabled(!placeOf(m_run, finding).isEmpty());
    m_overrule->setEnabled(!finding.candidates.isEmpty() && idle && m_run.state != State::Stale &&
                           m_run.state != State::Cancelled);

    QString again = m_probing ? html::paragraph(tr("Running…")) : QString();
    if (m_again && !m_probing)
        again = *m_again ? probeBox(**m_again) : html::paragraph(m_again->error().text());
    const QString seen =
        probeBox(finding.before) + probeBox(finding.after) + quoteBoxes(finding.quotes, finding.commit) +
        quoteBoxes(finding.resolvedAt.isEmpty() ? QList<Quote>() : finding.resolution, finding.resolvedAt);
    m_text->present(
        html::title(finding.id + " · " + finding.title) + html::headed(tr("Impact"), html::paragraph(finding.impact)) +
        html::headed(tr("Why %1").arg(verdictOf(finding)), html::paragraph(finding.reason)) +
        html::headed(tr("Resolved when"),
                     finding.verdict == Verdict::Accepted ? html::paragraph(finding.resolvedWhen) : QString()) +
        html::headed(tr("Team rule"), html::paragraph(finding.rule)) + html::headed(tr("Just now"), again) +
        html::headed(tr("Evidence"), seen.isEmpty() ? html::paragraph(tr("None that the app could check.")) : seen) +
        html::headed(tr("Raised by"), commentBoxes(m_run, finding)) +
        html::headed(tr("Probe"), html::preformatted(firstPart(finding.probe, 4000))));
}

} // namespace steward
