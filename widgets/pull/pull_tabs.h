#pragma once

#include "models/inbox_model.h"
#include "widgets/pull/activity_pane.h"
#include "widgets/pull/audit_pane.h"
#include "widgets/pull/changes_pane.h"
#include "widgets/pull/evidence_pane.h"
#include "widgets/pull/findings_pane.h"
#include "widgets/pull/plan_pane.h"

#include <QStackedWidget>
#include <QTabBar>

namespace steward {

// The five views of a run, with the evidence beside those that name findings. Only the one in sight is kept current.
class PullTabs : public QWidget {
    Q_OBJECT

public:
    enum Tab { Audit, Findings, Plan, Diff, Activity };

    // `corner` stands at the end of the tabs' row.
    PullTabs(Engine &engine, QWidget *corner);
    void present(const InboxEntry &entry, const Run &run);
    void open(Tab tab) { m_bar->setCurrentIndex(tab); }
    // Opens it, and takes the keyboard there.
    void enter(Tab tab);
    QString titleOf(Tab tab) const { return m_titles.at(tab); }
    void openFinding(const QString &findingId);
    void find();
    void exportLog();

private:
    void refresh();

    void openPlace(const QString &place);

    Engine &m_engine;
    InboxEntry m_entry;
    Run m_run;
    QString m_findingId;
    bool m_chosen = false; // the person picked the tab
    QStringList m_titles;
    QTabBar *m_bar = new QTabBar;
    QStackedWidget *m_stack = new QStackedWidget;
    AuditPane *m_audit;
    FindingsPane *m_findings = new FindingsPane;
    PlanPane *m_plan = new PlanPane;
    ChangesPane *m_diff;
    ActivityPane *m_activity = new ActivityPane;
    EvidencePane *m_evidence = new EvidencePane;
};

} // namespace steward
