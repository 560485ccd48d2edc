#pragma once

#include "models/inbox_feed.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace steward {

class RulesPane;
class ScoreChart;
struct Board;
struct RulesPlace;

// What is about a whole repository: its team rules, and how its review bots have done.
class TeamPage : public QWidget {
    Q_OBJECT

public:
    enum Tab { Rules, Reviewers };

    TeamPage(Engine &engine, InboxFeed &feed);

    // On the repository of `near`, if that is one of the user's.
    void open(Tab tab, const Target &near);
    void refresh();

private:
    void load();
    // `task` blocks, and returns what to tell the person. The board is read again after it.
    void work(const QString &doing, const std::function<Result<QString>(const RulesPlace &)> &task);
    void present(const Result<Board> &board, const Result<QString> &outcome);
    void importFiles();

    Engine &m_engine;
    InboxFeed &m_feed;
    QList<KnownRepository> m_known;
    int m_requests = 0; // only the newest one's result is shown
    QComboBox *m_repository = new QComboBox;
    QLabel *m_facts = plainLabel("muted");
    QLabel *m_news = plainLabel();
    Card *m_card = new Card;
    QTabBar *m_tabs = new QTabBar;
    QStackedWidget *m_stack = new QStackedWidget;
    QWidget *m_tools;
    QPushButton *m_tally;
    RulesPane *m_rules;
    ScoreChart *m_chart;
};

} // namespace steward
