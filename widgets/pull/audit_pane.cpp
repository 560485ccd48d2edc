#include "widgets/pull/audit_pane.h"

#include "audit/audit_log.h"
#include "audit/markdown.h"
#include "storage/files.h"
#include "widgets/pull/audit_view.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QHideEvent>
#include <QPushButton>
#include <QRegularExpression>

namespace steward {
namespace {

QString withContents(const QString &log)
{
    static const QRegularExpression heading("<h2>(.*?)</h2>");
    QString contents = "<a href='#top'>" + AuditPane::tr("Conclusion") + "</a>";
    QString body;
    qsizetype copied = 0;
    for (const auto &match : heading.globalMatch(log)) {
        const QString id = digest(match.captured(1));
        contents += QString("<a href='#%1'>%2</a>").arg(id, match.captured(1));
        body += log.sliced(copied, match.capturedStart() - copied) +
                QString("<h2 id='%1'>%2</h2>").arg(id, match.captured(1));
        copied = match.capturedEnd();
    }
    return "<nav>" + contents + "</nav><main>" + body + log.sliced(copied) + "</main>";
}

} // namespace

AuditPane::AuditPane(Engine &engine) : m_engine(engine), m_find(new FindBox(tr("Find in the log")))
{
    auto *save = new QPushButton(tr("Export…"));
    m_find->setFixedWidth(200);
    m_bar = holding(row({m_find, save}));
    m_empty->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_empty->setMargin(38);
    setLayout(column({m_empty}));
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &AuditPane::render);
    connect(save, &QPushButton::clicked, this, &AuditPane::exportLog);
    connect(m_find, &FindBox::textChanged, this, [this] { search(true); });
    connect(m_find, &FindBox::stepped, this, &AuditPane::search);
}

void AuditPane::setRun(const Run &run)
{
    // A working run's changes can wait to be shown together. The first page waits for the window to be painted.
    if (run.id != m_run.id || (m_view && m_view->isHidden() && !m_soon.isActive()))
        m_soon.start(m_view ? 20 : 60);
    else if (!m_soon.isActive())
        m_soon.start(run.state == State::Running ? 700 : 0);
    m_empty->setText(run.id.isEmpty() ? tr("The audit log appears here once a run has started.") : QString());
    if (run.id != m_run.id && m_view) { // another run's log must not stay in sight
        m_view->hide();
        m_empty->show();
    }
    m_run = run;
}

// Bringing the web view back wakes Chromium, which is too much for the frame that switches to this pane.
void AuditPane::hideEvent(QHideEvent *event)
{
    if (m_view && !event->spontaneous()) {
        m_view->hide();
        m_empty->show();
    }
}

void AuditPane::render()
{
    const int rendering = ++m_renderings;
    if (m_run.id.isEmpty())
        return;
    m_engine.inBackground(
        this, [run = m_run] { return withContents(markdown::toHtml(auditLog(run, true))); },
        [=, this](const QString &html) {
            if (rendering != m_renderings || m_run.id.isEmpty())
                return;
            if (!m_view) {
                m_view = new AuditView;
                m_view->setAccessibleName(tr("Audit log"));
                connect(m_view, &AuditView::linkClicked, this, &AuditPane::follow);
                layout()->addWidget(m_view);
                setFocusProxy(m_view);
            }
            m_view->present(m_run.id, "<style>" + themed("audit.css") + "</style>" + html);
            m_empty->hide();
            m_view->show();
        });
}

void AuditPane::follow(const QUrl &url)
{
    const QString kind = url.path().section('/', 0, 0);
    const QString name = url.path().section('/', 1);
    if (url.scheme().startsWith("http"))
        QDesktopServices::openUrl(url);
    else if (kind == "finding")
        emit findingWanted(name);
    else if (kind == "file")
        emit placeWanted(name);
}

void AuditPane::search(bool forward)
{
    if (m_view)
        m_view->findText(m_find->text(), forward ? QWebEnginePage::FindFlags() : QWebEnginePage::FindBackward);
}

void AuditPane::exportLog()
{
    const Run run = m_run;
    const QString file = QFileDialog::getSaveFileName(this, tr("Export the audit log"),
                                                      QString("audit-%1.md").arg(run.id), "Markdown (*.md)");
    if (file.isEmpty())
        return;
    m_engine.inBackground(
        this, [=] { return writeFile(file, auditLog(run).toUtf8()); },
        [this](const Result<> &written) {
            if (!written)
                emit m_engine.refused(written.error());
        });
}

} // namespace steward
