#pragma once

#include "widgets/inbox/inbox_pane.h"
#include "widgets/inbox/welcome_page.h"
#include "widgets/pull/pull_page.h"
#include "widgets/shell/desktop.h"
#include "widgets/team/team_page.h"

#include <QMainWindow>

namespace steward {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // `theme` is the one in the settings, known before they are read again in the background.
    MainWindow(Engine &engine, QString theme);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    // Comes to the front, on the pull request that was asked for, if any.
    void open(const Wanted &wanted = {});

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QList<QAction *> startActions();
    void addMenus();
    QList<QAction *> commands() const;
    QAction *teamAction(const QString &text, const QKeySequence &keys, TeamPage::Tab tab);
    void followTheme();
    void complain(const Halt &halt);
    void announce(const Run &run);

    Engine &m_engine;
    Desktop m_desktop;
    QString m_theme;
    InboxModel m_inbox;
    InboxFeed m_feed;
    QList<QAction *> m_starts;
    QList<QAction *> m_teamActions;
    InboxPane *m_inboxPane;
    WelcomePage *m_welcome;
    PullPage *m_page;
    TeamPage *m_team = nullptr; // made when first needed
    QBoxLayout *m_right;
    QWidget *m_notice;
    QLabel *m_noticeText = plainLabel();
};

} // namespace steward
