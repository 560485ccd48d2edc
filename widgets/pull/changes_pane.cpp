#include "widgets/pull/changes_pane.h"

#include "audit/summary.h"
#include "engine/listings.h"
#include "models/run_models.h"

namespace steward {
namespace {

std::pair<QString, int> splitPlace(const QString &place)
{
    const int line = place.section(':', -1).toInt();
    return {line > 0 && place.contains(':') ? place.section(':', 0, -2) : place, line};
}

QList<DiffNote> notesOf(const Run &run)
{
    QList<DiffNote> notes;
    for (const Finding &finding : run.findings) {
        const auto [path, line] = splitPlace(placeOf(run, finding));
        const Sign sign = finding.verdict == Verdict::Accepted ? signOf(finding) : signOf(finding.verdict);
        if (!finding.candidates.isEmpty())
            notes.append({finding.id, finding.title, sign, path, line, finding.commit,
                          finding.quotes.value(0).text.section('\n', 0, 0).trimmed()});
    }
    return notes;
}

} // namespace

ChangesPane::ChangesPane(Engine &engine) : m_engine(engine), m_diff(new DiffPane(m_scope, m_budget))
{
    m_scope->setAccessibleName(tr("Which changes"));
    setFocusProxy(m_diff->view());
    setLayout(column({m_diff}));
    connect(m_scope, &QComboBox::activated, this, &ChangesPane::showScope);
    connect(m_diff, &DiffPane::noteClicked, this, &ChangesPane::findingClicked);
}

void ChangesPane::present(const InboxEntry &entry, const Run &run)
{
    m_target = entry.target;
    m_run = run;
    m_budget->setRun(run);
    m_diff->setNotes(notesOf(run));
    const bool stale = run.state == State::Stale;
    const bool fixed = run.heads.current != run.heads.start;
    // A person's choice stands until there is something else to choose from.
    if (const QString subject = QString("%1 %2 %3 %4").arg(m_target.key(), run.id).arg(fixed).arg(stale);
        std::exchange(m_subject, subject) != subject) {
        m_scope->clear();
        if (stale)
            m_scope->addItem(tr("Since the audit"), SinceAudit);
        if (fixed)
            m_scope->addItem(tr("Steward's changes"), Fix);
        m_scope->addItem(tr("Whole pull request"), Whole);
    }
    const QString wanted = stale || run.heads.current.isEmpty() ? m_target.key() + entry.pull.head : QString();
    if (std::exchange(m_fetchFor, wanted) != wanted) {
        m_fetched.reset();
        // A working run fetches by itself.
        if (!wanted.isEmpty() && (run.id.isEmpty() || run.state != State::Running))
            m_engine.inBackground(
                this,
                [paths = m_engine.paths(), target = m_target, stop = m_engine.closing()] {
                    return fetchHeads(paths, target, stop);
                },
                [=, this](const Result<Heads> &heads) {
                    if (wanted == m_fetchFor) {
                        m_fetched = heads;
                        showScope();
                    }
                });
    }
    showScope();
}

void ChangesPane::showScope()
{
    const auto scope = Scope(m_scope->currentData().toInt());
    const QString clone = m_engine.paths().clone(m_target);
    const Heads &heads = m_run.heads;
    if (scope == Fix || m_fetchFor.isEmpty())
        m_diff->open({clone, scope == Fix ? heads.start : heads.mergeBase, heads.current}, m_target.key());
    else if (!m_fetched || !*m_fetched)
        m_diff->say(m_fetched ? m_fetched->error().text() : tr("Fetching…"));
    else
        m_diff->open({clone, scope == Whole ? (*m_fetched)->mergeBase : heads.remote, (*m_fetched)->reviewed},
                     m_target.key());
}

void ChangesPane::reveal(const QString &place)
{
    const auto [path, line] = splitPlace(place);
    const bool inFix = m_run.usage.files.contains(path) && m_scope->findData(Fix) >= 0;
    m_scope->setCurrentIndex(m_scope->findData(inFix ? Fix : Whole));
    showScope();
    m_diff->reveal(path, line);
}

} // namespace steward
