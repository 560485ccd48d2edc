#include "widgets/pull/pull_page.h"

#include "domain/people.h"
#include "engine/driver.h"
#include "engine/lookups.h"
#include "engine/merging.h"
#include "engine/rechecking.h"
#include "models/inbox_feed.h"
#include "widgets/pull/confirm_dialog.h"
#include "widgets/pull/post_dialog.h"

#include <QDesktopServices>
#include <QInputDialog>

namespace steward {

PullPage::PullPage(Engine &engine, InboxModel &inbox, InboxFeed &feed)
    : m_engine(engine), m_inbox(inbox), m_feed(feed), m_tabs(new PullTabs(engine, m_history))
{
    m_sample->setText(tr("Sample project: the agent's answers are scripted. Tests, probes and pushes really run."));
    m_history->setAccessibleName(tr("Runs"));
    m_history->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QBoxLayout *whole = column({column({m_header, m_stages, m_ask, m_status, m_sample}, 8, {20, 14, 20, 2}), m_tabs});
    whole->setStretch(1, 1);
    setLayout(whole);

    connect(&inbox, &InboxModel::entryChanged, this, [this](const QString &key) {
        if (key == m_keys.value(0))
            refresh();
    });
    connect(m_history, &QComboBox::activated, this, &PullPage::refresh);
    connect(&m_liveClock, &QTimer::timeout, this, &PullPage::checkLive);
    connect(m_ask, &AskCard::answered, &engine, &Engine::answer);
    connect(m_ask, &AskCard::findingWanted, m_tabs, &PullTabs::openFinding);
    connect(&engine, &Engine::refused, m_ask, &AskCard::reopen);
    connectActions();
}

void PullPage::connectActions()
{
    connect(m_header->run, &QAction::triggered, this, [this] { runSelected({}); });
    connect(m_header->dryRun, &QAction::triggered, this, [this] { runSelected({.dryRun = true}); });
    connect(m_header->startOver, &QAction::triggered, this, [this] { runSelected({.fresh = true}); });
    connect(m_header, &PullHeader::stopWanted, this, &PullPage::offerToStop);
    connect(m_header->browse, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(m_shown.entry.target.url()); });
    connect(m_header->sendBack, &QAction::triggered, this, [this] {
        const QString id = m_shown.run.id;
        const QString note = QInputDialog::getMultiLineText(
            this, tr("Send back"), tr("What should it look at again? Your note is triaged like a comment."));
        if (!note.trimmed().isEmpty())
            m_engine.sendBack(id, note);
    });
    connect(m_header->post, &QAction::triggered, this, &PullPage::offerToPost);
    connect(m_header->publish, &QAction::triggered, this, [this] {
        m_engine.inBackground(
            this, [paths = m_engine.paths(), id = m_shown.run.id] { return openAsPullRequest(paths, id); },
            [this](const Result<Target> &opened) {
                if (opened)
                    m_feed.openPull({opened->url()});
                else
                    emit m_engine.refused(opened.error());
            });
    });
    connect(m_header, &PullHeader::mergeWanted, this, &PullPage::offerToMerge);
}

void PullPage::offerToStop()
{
    const auto stop = [this, id = m_shown.run.id] {
        m_ask->reopen();
        m_engine.cancel(id);
    };
    if (m_shown.run.countdown) { // nothing has been done yet
        stop();
        return;
    }
    auto *dialog = new ConfirmDialog(tr("Stop this run?"),
                                     tr("It can't be resumed. What it has pushed stays, and nothing more is pushed."),
                                     {}, tr("Stop it"), this);
    connect(dialog, &QDialog::accepted, this, stop);
    dialog->open();
}

void PullPage::offerToMerge(const QString &commit, const QString &method)
{
    const QStringList objections = objectionsTo(m_shown.live && *m_shown.live ? (*m_shown.live)->run : m_shown.run);
    const auto merge = [=, this, id = m_shown.run.id] {
        m_shown.live.reset(); // no second click while it is on its way
        refresh();
        m_engine.inBackground(
            this, [=, paths = m_engine.paths()] { return mergePullRequest(paths, id, commit, method, objections); },
            [this](const Result<LiveState> &merged) {
                if (!merged)
                    emit m_engine.refused(merged.error());
                checkLive();
            });
    };
    if (objections.isEmpty()) {
        merge();
        return;
    }
    auto *dialog = new ConfirmDialog(tr("Merge over this?"), tr("The audit does not settle what is below."), objections,
                                     tr("Merge anyway"), this);
    connect(dialog, &QDialog::accepted, this, merge);
    dialog->open();
}

void PullPage::offerToPost()
{
    const auto post = [this, id = m_shown.run.id](const Posting &wanted) {
        m_engine.inBackground(
            this,
            [=, paths = m_engine.paths(), stop = m_engine.closing()] { return postOnDemand(paths, id, wanted, stop); },
            [this](const Result<Run> &run) {
                if (!run)
                    emit m_engine.refused(run.error());
            });
    };
    m_engine.inBackground(
        this,
        [paths = m_engine.paths(), id = m_shown.run.id, stop = m_engine.closing()] { return recheck(paths, id, stop); },
        [=, this](const Result<LiveState> &live) {
            if (!live) {
                emit m_engine.refused(live.error());
            } else if (!findChild<PostDialog *>()) {
                auto *dialog = new PostDialog(*live, this);
                connect(dialog, &QDialog::accepted, this, [=] { post(dialog->wanted()); });
                dialog->open();
            }
        });
}

void PullPage::runSelected(const RunOptions &options)
{
    for (const QString &key : std::as_const(m_keys)) {
        if (const InboxEntry *entry = m_inbox.entry(key); entry->isStartable())
            m_engine.run(entry->target, options);
    }
}

void PullPage::select(const QStringList &keys)
{
    m_keys = keys;
    if (keys.isEmpty()) {
        flush();
        m_liveFor.clear();
        for (QAction *action : m_header->findChildren<QAction *>(Qt::FindDirectChildrenOnly))
            action->setEnabled(false);
    }
    refresh();
}

void PullPage::refresh()
{
    const InboxEntry *entry = m_inbox.entry(m_keys.value(0));
    if (!entry)
        return;
    m_shown.entry = *entry;
    m_shown.selected = m_keys.size();
    const Run newest = entry->run ? *entry->run : Run();
    if (const QString subject = m_keys.first() + ' ' + newest.id; std::exchange(m_historyFor, subject) != subject)
        loadHistory();
    m_shown.earlier = m_history->currentIndex() > 0;
    const Run &run = m_shown.run = m_shown.earlier ? m_earlier.at(m_history->currentIndex() - 1) : newest;

    const bool live = run.concluded && !run.dryRun && (run.state == State::Ready || (!m_shown.earlier && !run.moved()));
    if (const QString subject = live ? QString("%1 %2 %3").arg(run.id).arg(run.step).arg(int(run.state)) : QString();
        std::exchange(m_liveFor, subject) != subject) {
        m_shown.live.reset();
        checkLive();
    }
    const bool asking = run.openAsk() && run.wait == Wait::Answer;
    layout()->setEnabled(false); // or each widget that appears would lay the page out again
    m_header->present(m_shown);
    m_stages->setRun(run);
    m_ask->setRun(asking ? run : Run());
    m_status->present(run, entry->queued, m_shown.live);
    m_status->setVisible(!asking);
    m_ask->setVisible(asking);
    m_sample->setVisible(run.agent.isEmpty() ? m_feed.settings().about(entry->target).sample : run.scripted);
    m_tabs->present(*entry, run);
    layout()->setEnabled(true);
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

void PullPage::checkLive()
{
    m_liveClock.stop();
    if (m_liveFor.isEmpty())
        return;
    m_engine.inBackground(
        this,
        [paths = m_engine.paths(), id = m_shown.run.id, stop = m_engine.closing()] { return recheck(paths, id, stop); },
        [this, subject = m_liveFor](const Result<LiveState> &live) {
            if (subject != m_liveFor)
                return;
            m_shown.live = live;
            const qint64 limited = live ? 0 : live.error().until - now();
            m_liveClock.start(
                int(std::max<qint64>(limited, live && live->snapshot.merge.state == "UNKNOWN" ? 5000 : 30'000)));
            refresh();
        });
}

void PullPage::loadHistory()
{
    m_earlier.clear();
    showHistory();
    if (!m_shown.entry.run)
        return;
    m_engine.inBackground(
        this, [paths = m_engine.paths(), key = m_keys.first()] { return loadRuns(paths, key); },
        [this, subject = m_historyFor](const Result<QList<Run>> &runs) {
            if (subject != m_historyFor || !runs)
                return;
            m_earlier = *runs;
            m_earlier.removeIf([this](const Run &run) { return run.id == m_shown.entry.run->id; });
            showHistory();
        });
}

void PullPage::showHistory()
{
    m_history->clear();
    m_history->addItem(tr("Latest run"));
    for (const Run &run : std::as_const(m_earlier))
        m_history->addItem(tr("Run %1, %2").arg(run.id, clockTime(run.startedAt)));
    m_history->setVisible(!m_earlier.isEmpty());
}

} // namespace steward
