#include "widgets/pull/pull_tabs.h"

#include "engine/driver.h"
#include "widgets/common/window_state.h"

#include <QSplitter>

namespace steward {

PullTabs::PullTabs(Engine &engine, QWidget *corner)
    : m_engine(engine), m_titles{tr("Audit log"), tr("Findings"), tr("Plan"), tr("Diff"), tr("Activity")},
      m_audit(new AuditPane(engine)), m_diff(new ChangesPane(engine))
{
    m_bar->setAccessibleName(tr("Views"));
    m_bar->setExpanding(false);
    for (const QString &title : std::as_const(m_titles))
        m_bar->addTab(title);
    for (QWidget *pane : std::initializer_list<QWidget *>{m_audit, m_findings, m_plan, m_diff, m_activity})
        m_stack->addWidget(pane);
    m_stack->setMinimumWidth(420);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_stack);
    splitter->addWidget(m_evidence);
    splitter->setStretchFactor(0, 1);
    rememberSizes(splitter, "evidence", {780, 350});
    QBoxLayout *tabs = row({m_bar, Stretch(), m_audit->tools(), corner}, 8, {20, 0, 20, 0});
    tabs->addStrut(40);
    tabs->setAlignment(m_bar, Qt::AlignBottom);
    QBoxLayout *whole = column({tabs, rule(), splitter});
    whole->setStretch(2, 1);
    setLayout(whole);

    connect(m_bar, &QTabBar::currentChanged, this, [this] {
        m_chosen = true;
        refresh();
    });
    connect(m_audit, &AuditPane::findingWanted, this, &PullTabs::openFinding);
    connect(m_plan->map(), &PlanMap::findingClicked, this, &PullTabs::openFinding);
    connect(m_audit, &AuditPane::placeWanted, this, &PullTabs::openPlace);
    connect(m_evidence, &EvidencePane::placeWanted, this, &PullTabs::openPlace);
    connect(m_findings, &FindingsPane::selected, this, [this](const QString &findingId) {
        m_findingId = findingId;
        m_evidence->present(m_run, findingId);
        m_evidence->setVisible(m_run.finding(findingId) != nullptr);
    });
    connect(m_diff, &ChangesPane::findingClicked, this, [this](const QString &findingId) {
        m_findingId = findingId;
        m_evidence->present(m_run, findingId);
        m_evidence->show();
    });
    connect(m_evidence, &EvidencePane::overruled, this,
            [this](const QString &findingId, Verdict verdict) { m_engine.overrule(m_run.id, findingId, verdict, {}); });
    connect(m_evidence, &EvidencePane::probeWanted, this, [this](const QString &findingId) {
        m_engine.inBackground(
            this,
            [findingId, id = m_run.id, paths = m_engine.paths(), stop = m_engine.closing()] {
                return probeOnDemand(paths, id, findingId, stop);
            },
            [this, findingId, id = m_run.id](const Result<Check> &check) {
                m_evidence->presentProbe(id, findingId, check);
            });
    });
}

void PullTabs::present(const InboxEntry &entry, const Run &run)
{
    const bool other = entry.target.key() != m_entry.target.key() || run.id != m_run.id;
    const bool turned = other || run.state != m_run.state;
    m_entry = entry;
    m_run = run;
    if (other) {
        m_findingId.clear();
        m_chosen = false;
    }
    m_bar->setTabText(Findings, run.findings.isEmpty()
                                    ? titleOf(Findings)
                                    : titleOf(Findings) + ' ' + QString::number(run.findings.size()));
    // Each state opens on what it needs read. A person who has gone elsewhere is left there.
    if (const QSignalBlocker quiet(m_bar); other || (turned && !m_chosen)) {
        if (run.id.isEmpty() || run.countdown)
            open(Diff);
        else if (run.resumable())
            open(run.openAsk() && !run.findings.isEmpty() ? Findings : Activity);
        else
            open(Audit);
    }
    refresh();
}

void PullTabs::refresh()
{
    const auto tab = Tab(m_bar->currentIndex());
    m_stack->setCurrentIndex(tab);
    m_audit->tools()->setVisible(tab == Audit && !m_run.id.isEmpty());
    if (tab == Audit)
        m_audit->setRun(m_run);
    else if (tab == Findings)
        m_findings->setRun(m_run);
    else if (tab == Plan)
        m_plan->setRun(m_run);
    else if (tab == Diff)
        m_diff->present(m_entry, m_run);
    else
        m_activity->setRun(m_run);
    if (tab == Findings)
        m_findingId = m_findings->current();
    else if (m_findingId.isEmpty() && width() > 1000) // a narrow window keeps its room for the diff
        m_findingId = m_run.findings.value(0).id;
    const bool evident = (tab == Findings || tab == Diff) && m_run.finding(m_findingId);
    if (evident)
        m_evidence->present(m_run, m_findingId);
    m_evidence->setVisible(evident);
}

void PullTabs::enter(Tab tab)
{
    open(tab);
    m_stack->currentWidget()->setFocus();
}

void PullTabs::openFinding(const QString &findingId)
{
    open(Findings);
    m_findings->select(findingId);
}

void PullTabs::openPlace(const QString &place)
{
    open(Diff);
    m_diff->reveal(place);
}

void PullTabs::find()
{
    if (m_bar->currentIndex() == Findings) {
        m_findings->find();
    } else if (m_bar->currentIndex() == Diff) {
        m_diff->find();
    } else {
        open(Audit);
        m_audit->find();
    }
}

void PullTabs::exportLog()
{
    open(Audit);
    if (!m_run.id.isEmpty())
        m_audit->exportLog();
}

} // namespace steward
