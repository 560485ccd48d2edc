#include "widgets/pull/evidence_pane.h"

#include "audit/markdown.h"
#include "audit/summary.h"
#include "domain/text.h"

#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>

namespace steward {
namespace {

constexpr qsizetype commentsShown = 12;

class InertBrowser : public QTextBrowser {
protected:
    QVariant loadResource(int /*type*/, const QUrl & /*name*/) override { return QByteArray(""); }
};

QString escaped(const QString &text)
{
    return revealed(text).toHtmlEscaped();
}

QString headed(const QString &title, const QString &html)
{
    return html.isEmpty() ? QString() : "<p class='section'>" + escaped(title.toUpper()) + "</p>" + html;
}

QString paragraph(const QString &text)
{
    return text.isEmpty() ? QString() : "<p>" + escaped(text) + "</p>";
}

QString boxed(const QString &head, const QString &body)
{
    return "<table class='box' width='100%' cellspacing='0' cellpadding='8'><tr><td class='box'>" + head + body +
           "</td></tr></table>";
}

QString preformatted(const QString &text)
{
    return text.isEmpty() ? QString() : "<pre>" + escaped(text) + "</pre>";
}

QString toned(Tone tone, const QString &text)
{
    return QString("<b style='color: %1'>%2 %3</b>").arg(colours().ink(tone).name(), symbolOf(tone), escaped(text));
}

QString muted(const QString &text)
{
    return "<span class='muted'>" + escaped(text) + "</span>";
}

QString probeBox(const Check &check)
{
    if (check.commit.isEmpty())
        return {};
    const Tone absent = check.passed() ? Tone::Good : Tone::Warning;
    return boxed(toned(check.showsProblem() ? Tone::Bad : absent, probeResult(check)) +
                     muted(" · " + shortId(check.commit) + " · " + duration(check.ms)),
                 preformatted(lastPart(check.output, 1200)));
}

QString quoteBoxes(const QList<Quote> &quotes, const QString &commit)
{
    QString html;
    for (const Quote &quote : quotes) {
        const QString place = muted(quote.path + ':' + QString::number(quote.line) + " · ");
        html += boxed(place + (quote.matches ? muted(EvidencePane::tr("matches %1").arg(shortId(commit)))
                                             : toned(Tone::Bad, EvidencePane::tr("not in the file"))),
                      preformatted(firstPart(quote.text, 1200)));
    }
    return html;
}

QString commentBoxes(const Run &run, const Finding &finding)
{
    QString html;
    for (const QString &id : finding.candidates.mid(0, commentsShown)) {
        const Candidate &comment = *run.candidate(id);
        QString head = "<b>" +
                       escaped(comment.authorKind == AuthorKind::Steward ? Tr::tr("own review") : comment.author) +
                       "</b>" + muted(" · " + id);
        if (comment.url.startsWith("http"))
            head += muted(" · ") +
                    QString("<a href=\"%1\">%2</a>").arg(comment.url.toHtmlEscaped(), EvidencePane::tr("open"));
        html += boxed(head, markdown::toHtml(firstPart(comment.body, 6000)));
    }
    if (const qsizetype more = finding.candidates.size() - commentsShown; more > 0)
        html += paragraph(EvidencePane::tr("and %1 more").arg(more));
    return html;
}

} // namespace

EvidencePane::EvidencePane()
    : m_text(new InertBrowser), m_probe(new QPushButton(tr("Run again"))), m_place(new QPushButton(tr("Show in diff"))),
      m_overrule(new QPushButton(tr("Overrule…")))
{
    m_text->setAccessibleName(tr("Evidence"));
    m_text->setOpenLinks(false);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->document()->setDocumentMargin(14);
    m_overrule->setMenu(new QMenu(this));
    for (const Verdict verdict : {Verdict::Accepted, Verdict::Rejected, Verdict::Tolerated, Verdict::Deferred})
        m_overrule->menu()->addAction(tr("Rule it %1").arg(titleOf(verdict)), this,
                                      [=, this] { emit overruled(m_findingId, verdict); });
    setLayout(column({sidePanel(column({m_text, row({m_probe, m_place, m_overrule, Stretch()}, 6, {14, 8, 8, 12})}))}));

    connect(m_text, &QTextBrowser::anchorClicked, this, [](const QUrl &url) {
        if (url.scheme().startsWith("http"))
            QDesktopServices::openUrl(url);
    });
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

    QString again = m_probing ? paragraph(tr("Running…")) : QString();
    if (m_again && !m_probing)
        again = *m_again ? probeBox(**m_again) : paragraph(m_again->error().text());
    const QString seen =
        probeBox(finding.before) + probeBox(finding.after) + quoteBoxes(finding.quotes, finding.commit) +
        quoteBoxes(finding.resolvedAt.isEmpty() ? QList<Quote>() : finding.resolution, finding.resolvedAt);
    const Colours &c = colours();
    const QString style = QString("p.title { font-size: 15px; font-weight: 600; margin: 0 } p.section { font-size: "
                                  "11px; font-weight: 600; color: %1; margin: 14px 0 2px }"
                                  "p { margin: 3px 0 } .muted { color: %1 } pre, code { font-family: 'JetBrains Mono'; "
                                  "font-size: 12px; white-space: pre-wrap }"
                                  "pre { margin: 4px 0 0 } table.box { margin-top: 5px; border-collapse: collapse } "
                                  "td.box { background: %2; border: 1px solid %3 }")
                              .arg(c.muted.name(), c.page.name(), c.line.name());
    const QString html =
        "<style>" + style + "</style><p class='title'>" + escaped(finding.id + " · " + finding.title) + "</p>" +
        headed(tr("Impact"), paragraph(finding.impact)) +
        headed(tr("Why %1").arg(titleOf(finding.verdict)), paragraph(finding.reason)) +
        headed(tr("Resolved when"),
               finding.verdict == Verdict::Accepted ? paragraph(finding.resolvedWhen) : QString()) +
        headed(tr("Just now"), again) +
        headed(tr("Evidence"), seen.isEmpty() ? paragraph(tr("None that the app could check.")) : seen) +
        headed(tr("Raised by"), commentBoxes(m_run, finding)) +
        headed(tr("Probe"), preformatted(firstPart(finding.probe, 4000)));
    if (std::exchange(m_html, html) == html)
        return;
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setHtml(html);
    m_text->verticalScrollBar()->setValue(scrolled);
}

} // namespace steward
