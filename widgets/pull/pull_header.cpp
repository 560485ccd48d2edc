#include "widgets/pull/pull_header.h"

#include "audit/posts.h"
#include "domain/secrets.h"
#include "widgets/common/window_state.h"

namespace steward {
namespace {

QString factsOf(const Shown &shown)
{
    const PullRequest &pull = shown.entry.pull;
    const Run &run = shown.run;
    const Target &target = shown.entry.target;
    QStringList facts{target.isLocal() ? target.repositoryName() : target.name()};
    if (!pull.headBranch.isEmpty())
        facts << pull.headBranch + " → " + pull.baseBranch;
    if (const QString head = shown.earlier ? run.heads.remote : pull.head; !head.isEmpty())
        facts << PullHeader::tr("head %1").arg(shortId(head));
    if (run.size.files > 0)
        facts << PullHeader::tr("%n file(s)", nullptr, run.size.files) +
                     QString(" +%1 −%2").arg(run.size.added).arg(run.size.removed);
    if (run.dryRun)
        facts << PullHeader::tr("dry run");
    return revealed(facts.join(" · "));
}

} // namespace

PullHeader::PullHeader()
    : run(addCommand(tr("Run"), Qt::CTRL | Qt::Key_R)), dryRun(addCommand(tr("Dry run"))),
      startOver(addCommand(tr("Start over"))), stop(addCommand(tr("Stop run"), Qt::CTRL | Qt::Key_Period)),
      sendBack(addCommand(tr("Send back…"), Qt::CTRL | Qt::Key_B)), post(addCommand(tr("Post…"), Qt::CTRL | Qt::Key_P)),
      merge(addCommand(tr("Merge"), Qt::CTRL | Qt::Key_M)), publish(addCommand(tr("Push and open a pull request"))),
      browse(addCommand(tr("Open on GitHub"), Qt::CTRL | Qt::Key_G))
{
    QBoxLayout *bar = row({column({m_title, m_facts}, 3)});
    bar->setStretch(0, 1);
    for (QAction *action : {browse, post, sendBack, stop, run, publish, merge}) {
        m_buttons[action] =
            actionButton(action, action == run || action == merge || action == publish ? "primary" : "plain");
        bar->addWidget(m_buttons[action]);
    }
    m_methods->setProperty("role", "plain");
    m_methods->setText("▾");
    m_methods->setAccessibleName(tr("Merge method"));
    m_methods->setPopupMode(QToolButton::InstantPopup);
    m_methods->setMenu(new QMenu(this));
    bar->addWidget(m_methods);
    setLayout(bar);
    for (QAction *action : {sendBack, post})
        action->setIconText(action->text());
    connect(stop, &QAction::enabledChanged, this, [this] { m_guard.arm(); }); // it appears where Run was
    connect(stop, &QAction::triggered, this, [this] {
        if (m_guard.lets())
            emit stopWanted();
    });
    connect(merge, &QAction::triggered, this, [this] {
        if (m_guard.lets())
            emit mergeWanted(QString(m_mergeCommit), QString(m_mergeMethod)); // copies, as the receiver redraws this
    });
}

QAction *PullHeader::addCommand(const QString &text, const QKeySequence &keys)
{
    auto *action = new QAction(text, this);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    action->setEnabled(false);
    return action;
}

QString PullHeader::mergeTitle(const QString &method, const QString &commit)
{
    const QMap<QString, QString> titles{{"squash", tr("Squash and merge %1")},
                                        {"rebase", tr("Rebase and merge %1")},
                                        {"queue", tr("Add %1 to the merge queue")}};
    return titles.value(method, tr("Merge %1")).arg(shortId(commit));
}

void PullHeader::present(const Shown &shown)
{
    const InboxEntry &entry = shown.entry;
    const Run &current = shown.run;
    m_title->setText(
        revealed(maskSecrets(entry.pull.title.isEmpty() ? entry.target.name() : entry.pull.title)).simplified());
    m_title->setToolTip(plainTip(m_title->text()));
    m_facts->setText(factsOf(shown));

    const bool several = shown.selected > 1;
    const bool own = !current.id.isEmpty() && !shown.earlier && !several;
    const bool idle = several || entry.isStartable();
    const bool ready = own && current.state == State::Ready && !current.dryRun && entry.pull.open;
    const bool untriaged = !current.unread.isEmpty();
    if (several)
        run->setText(tr("Run %1 selected").arg(shown.selected));
    else if (entry.run && entry.run->wait == Wait::Start)
        run->setText(tr("Start now"));
    else if (!entry.run || entry.run->dryRun)
        run->setText(tr("Run"));
    else
        run->setText(entry.run->state == State::Failed ? tr("Resume") : tr("Run again"));
    for (QAction *action : {run, dryRun, startOver})
        action->setEnabled(idle);
    stop->setText(current.countdown ? tr("Skip") : tr("Stop run"));
    stop->setEnabled(own && current.resumable() && !current.stopRequested);
    sendBack->setEnabled(own && entry.pull.open && !current.gate.verdict.isEmpty() &&
                         (current.state == State::Ready || current.state == State::Blocked));
    post->setEnabled(own && whyNotPostable(current).isEmpty());
    publish->setEnabled(ready && entry.target.isLocal() && !current.scripted);
    browse->setEnabled(!entry.target.isLocal() && !several);
    for (const auto &[action, button] : m_buttons.asKeyValueRange())
        button->setVisible(action->isEnabled());
    m_buttons[run]->setVisible(idle && (!ready || untriaged));
    m_buttons[merge]->setVisible(ready && !entry.target.isLocal());
    resizeEvent(nullptr);
    presentMerge(shown);
}

// In a narrow window the title needs the room; the menu still has the link.
void PullHeader::resizeEvent(QResizeEvent * /*event*/)
{
    m_buttons[browse]->setVisible(browse->isEnabled() && (width() > 1000 || !post->isEnabled()));
}

void PullHeader::presentMerge(const Shown &shown)
{
    const bool offered = m_buttons[merge]->isVisibleTo(this);
    const bool known = offered && shown.live && *shown.live;
    const MergeTerms terms = known ? (*shown.live)->snapshot.merge : MergeTerms();
    const QStringList methods = terms.usesQueue ? QStringList{"queue"} : terms.methods;
    const QString preferred = methods.size() > 1 ? remembered().value("mergeMethod").toString() : QString();
    const bool allowed = known && mayMerge(**shown.live) && !methods.isEmpty();
    if (allowed && (m_mergeCommit != shown.run.heads.current || !merge->isEnabled()))
        m_guard.arm();
    m_mergeCommit = shown.run.heads.current;
    m_mergeMethod = methods.contains(preferred) ? preferred : methods.value(0);
    merge->setText(offered ? mergeTitle(m_mergeMethod, m_mergeCommit) : tr("Merge"));
    merge->setEnabled(allowed);
    m_methods->setVisible(methods.size() > 1);
    m_methods->menu()->clear();
    for (const QString &method : methods) {
        // Choosing only changes the button.
        m_methods->menu()->addAction(mergeTitle(method, m_mergeCommit), this, [this, method] {
            remembered().setValue("mergeMethod", method);
            m_mergeMethod = method;
            merge->setText(mergeTitle(method, m_mergeCommit));
        });
    }
}

} // namespace steward
