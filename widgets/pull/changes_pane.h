#pragma once

#include "engine/engine.h"
#include "models/inbox_model.h"
#include "widgets/diff/diff_pane.h"
#include "widgets/pull/budget_meter.h"

#include <QComboBox>

namespace steward {

// Chooses which of a pull request's diffs to show, and fetches the commits that no run has.
class ChangesPane : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPane(Engine &engine);
    void present(const InboxEntry &entry, const Run &run);
    // Takes "file" or "file:line".
    void reveal(const QString &place);
    void find() { m_diff->find(); }

signals:
    void findingClicked(const QString &findingId);

private:
    enum Scope { Fix, Whole, SinceAudit };

    void showScope();

    Engine &m_engine;
    Target m_target;
    Run m_run;
    QString m_subject;
    QString m_fetchFor;
    std::optional<Result<Heads>> m_fetched;
    QComboBox *m_scope = new QComboBox;
    BudgetMeter *m_budget = new BudgetMeter;
    DiffPane *m_diff;
};

} // namespace steward
