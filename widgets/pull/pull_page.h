#pragma once

#include "widgets/pull/ask_card.h"
#include "widgets/pull/pull_header.h"
#include "widgets/pull/pull_tabs.h"
#include "widgets/pull/stage_bar.h"
#include "widgets/pull/status_card.h"

namespace steward {

class InboxFeed;

// The selected pull request. It turns the person's clicks into calls of the engine.
class PullPage : public QWidget {
    Q_OBJECT

public:
    PullPage(Engine &engine, InboxModel &inbox, InboxFeed &feed);

    void select(const QStringList &keys);
    void refresh();
    // Sends an answer that is still waiting to be undone.
    void flush() { m_ask->flush(); }
    const Target &target() const { return m_shown.entry.target; }
    PullHeader *header() const { return m_header; }
    PullTabs *tabs() const { return m_tabs; }

private:
    void connectActions();
    void offerToPost();
    void offerToStop();
    void offerToMerge(const QString &commit, const QString &method);
    void runSelected(const RunOptions &options);
    void checkLive();
    void loadHistory();
    void showHistory();

    Engine &m_engine;
    InboxModel &m_inbox;
    InboxFeed &m_feed;
    QStringList m_keys;
    Shown m_shown;
    QString m_liveFor;
    QString m_historyFor;
    QList<Run> m_earlier;
    QTimer m_liveClock;
    PullHeader *m_header = new PullHeader;
    StageBar *m_stages = new StageBar;
    QLabel *m_sample = plainLabel("muted");
    AskCard *m_ask = new AskCard;
    StatusCard *m_status = new StatusCard;
    QComboBox *m_history = new QComboBox;
    PullTabs *m_tabs;
};

} // namespace steward
