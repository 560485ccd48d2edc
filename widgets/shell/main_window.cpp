#include "widgets/shell/main_window.h"

#include "audit/summary.h"
#include "widgets/common/window_state.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/settings_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QSplitter>

namespace steward {

MainWindow::MainWindow(Engine &engine, QString theme)
    : m_engine(engine), m_theme(std::move(theme)), m_feed(engine, m_inbox), m_starts(startActions())
{
    m_teamActions = {teamAction(tr("Team rules"), Qt::CTRL | Qt::Key_T, TeamPage::Rules),
                     teamAction(tr("Reviewers"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, TeamPage::Reviewers)};
    m_inboxPane = new InboxPane(m_inbox, m_feed, m_teamActions[0], m_teamActions[1]);
    m_welcome = new WelcomePage(m_starts);
    m_page = new PullPage(engine, m_inbox, m_feed);
    auto *notice = new Card;
    auto *dismiss = new QAction(tr("Dismiss"), this);
    notice->setTone(Tone::Bad);
    notice->setLayout(row({m_noticeText, actionButton(dismiss)}, 8, {14, 8, 8, 8}));
    m_noticeText->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_notice = holding(row({notice}, 0, {20, 12, 20, 0}));
    m_notice->hide();
    m_page->hide();
    m_right = column({m_notice, m_welcome, m_page});
    m_right->setStretch(1, 1);
    m_right->setStretch(2, 1);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_inboxPane);
    splitter->addWidget(holding(m_right));
    splitter->setStretchFactor(1, 1);
    rememberSizes(splitter, "inbox", {280, 1160});
    setCentralWidget(splitter);
    addMenus();
    followTheme(); // last, since a style sheet makes every move of a widget costly
    setWindowTitle("PR Steward");
    setWindowIcon(QIcon(":/icons/pr-steward.png"));
    setMinimumSize(1000, 640);
    resize(1440, 860);
    restoreGeometry(remembered().value("geometry").toByteArray());
    m_inboxPane->setFocus();

    connect(dismiss, &QAction::triggered, m_notice, &QWidget::hide);
    connect(&engine, &Engine::refused, this, &MainWindow::complain);
    connect(&m_feed, &InboxFeed::failed, this, &MainWindow::complain);
    connect(&m_inbox, &InboxModel::news, this, &MainWindow::announce);
    connect(m_inboxPane, &InboxPane::selected, this, [this](const QStringList &keys) {
        m_notice->hide();
        if (m_team)
            m_team->hide();
        m_welcome->hide();
        m_page->select(keys);
        m_page->show();
    });
    connect(&m_feed, &InboxFeed::stateChanged, this, [this] {
        for (QAction *action : std::as_const(m_teamActions))
            action->setEnabled(!m_feed.settings().repositories.isEmpty());
        m_welcome->setFirstStart(m_feed.settings().repositories.isEmpty());
        if (!m_feed.isLoading() && std::exchange(m_theme, m_feed.settings().theme) != m_feed.settings().theme)
            followTheme();
    });
    connect(&m_desktop, &Desktop::schemeChanged, this, &MainWindow::followTheme);
    connect(&m_desktop, &Desktop::notificationClicked, this, [this](const QString &key) {
        open();
        m_inboxPane->select(key);
    });
}

// The panes go before the models that they show.
MainWindow::~MainWindow()
{
    delete takeCentralWidget();
}

QList<QAction *> MainWindow::startActions()
{
    const auto start = [this](const QString &text, const QString &needs, const std::function<void()> &act) {
        auto *action = new QAction(text, this);
        action->setStatusTip(needs);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    return {start(tr("Open the sample project"), tr("Five pull requests to try it on. Needs no account and no model."),
                  [this] { m_feed.addSample(); }),
            start(tr("Add a GitHub repository…"), tr("Lists its open pull requests. Uses your gh login, or GH_TOKEN."),
                  [this] {
                      const QString name =
                          QInputDialog::getText(this, tr("Add a GitHub repository"), tr("Its link, or OWNER/REPO:"));
                      if (!name.trimmed().isEmpty())
                          m_feed.addGitHubRepository(name);
                  }),
            start(tr("Open a local repository…"), tr("Treats each branch as a pull request against the main branch."),
                  [this] {
                      if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a local repository"));
                          !folder.isEmpty())
                          m_feed.addLocalRepository(folder);
                  })};
}

QAction *MainWindow::teamAction(const QString &text, const QKeySequence &keys, TeamPage::Tab tab)
{
    auto *action = new QAction(text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [=, this] {
        if (!m_team)
            m_right->addWidget(m_team = new TeamPage(m_engine, m_feed), 1);
        const Target near = m_page->isVisible() ? m_page->target() : Target();
        m_page->select({}); // so that no key acts on a pull request that is out of sight
        m_inboxPane->deselect();
        for (QWidget *other : std::initializer_list<QWidget *>{m_notice, m_welcome, m_page})
            other->hide();
        m_team->show();
        m_team->open(tab, near);
    });
    return action;
}

void MainWindow::addMenus()
{
    const PullHeader *header = m_page->header();
    PullTabs *tabs = m_page->tabs();
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions(m_starts);
    file->addAction(tr("Refresh"), Qt::Key_F5, &m_feed, &InboxFeed::refresh);
    file->addSeparator();
    file->addAction(tr("Settings…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { (new SettingsDialog(m_engine, m_feed, m_starts, this))->open(); });
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *pull = menuBar()->addMenu(tr("&Pull request"));
    pull->addActions({header->run, header->dryRun, header->startOver, header->stop, header->sendBack, header->post});
    pull->addSeparator();
    pull->addActions({header->merge, header->publish, header->browse});
    pull->addAction(tr("Export the audit log…"), tabs, &PullTabs::exportLog);

    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("Filter or paste a PR link"), Qt::CTRL | Qt::Key_K, m_inboxPane, &InboxPane::focusFilter);
    view->addAction(tr("Next pull request"), Qt::ALT | Qt::Key_Down, this, [this] { m_inboxPane->step(1); });
    view->addAction(tr("Previous pull request"), Qt::ALT | Qt::Key_Up, this, [this] { m_inboxPane->step(-1); });
    view->addSeparator();
    for (const PullTabs::Tab tab :
         {PullTabs::Audit, PullTabs::Findings, PullTabs::Plan, PullTabs::Diff, PullTabs::Activity})
        view->addAction(tabs->titleOf(tab), Qt::CTRL | Qt::Key(Qt::Key_1 + int(tab)), tabs, [=] { tabs->enter(tab); });
    view->addAction(tr("Find"), QKeySequence::Find, tabs, &PullTabs::find);
    view->addSeparator();
    view->addActions(m_teamActions);

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Commands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandPalette(this, commands()); });
    help->addAction(tr("Keyboard shortcuts"), Qt::Key_F1, this,
                    [this] { showShortcutSheet(this, commands() + findChild<DiffPane *>()->actions()); });
}

QList<QAction *> MainWindow::commands() const
{
    QList<QAction *> actions;
    for (const QAction *menu : menuBar()->actions())
        actions += menu->menu()->actions();
    actions.removeIf([](const QAction *action) { return action->isSeparator(); });
    return actions;
}

void MainWindow::open(const Wanted &wanted)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    if (!wanted.link.isEmpty() || !wanted.branch.isEmpty())
        m_feed.openPull(wanted);
}

void MainWindow::followTheme()
{
    applyTheme(m_theme.isEmpty() ? m_desktop.isDark() : m_theme == "dark");
    m_page->refresh();
    if (m_team)
        m_team->refresh();
}

void MainWindow::complain(const Halt &halt)
{
    m_noticeText->setText(symbolOf(Tone::Bad) + "  " + revealed(halt.text()));
    m_notice->show();
}

void MainWindow::announce(const Run &run)
{
    if (isActiveWindow())
        return;
    QApplication::alert(this);
    m_desktop.notify(run.target.key(), revealed(run.pull.title).simplified(), run.target.name() + ": " + headline(run));
}

void MainWindow::closeEvent(QCloseEvent * /*event*/)
{
    m_page->flush();
    remembered().setValue("geometry", saveGeometry());
}

} // namespace steward
