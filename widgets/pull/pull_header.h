#pragma once

#include "models/inbox_model.h"
#include "widgets/common/parts.h"

#include <QAction>
#include <QMenu>

namespace steward {

// What the page shows: a pull request, one of its runs, and what the forge says now.
struct Shown {
    InboxEntry entry;
    Run run; // with no id if there is none
    bool earlier = false;
    qsizetype selected = 0;
    std::optional<Result<LiveState>> live;
};

// The pull request's name, and what can be done with it now. One action is the primary one.
class PullHeader : public QWidget {
    Q_OBJECT

public:
    PullHeader();
    void present(const Shown &shown);

    QAction *const run;
    QAction *const dryRun;
    QAction *const startOver;
    QAction *const stop;
    QAction *const sendBack;
    QAction *const post;
    QAction *const merge;
    QAction *const publish;
    QAction *const browse;

signals:
    void stopWanted();
    // With the commit that the button named.
    void mergeWanted(const QString &commit, const QString &method);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QAction *addCommand(const QString &text, const QKeySequence &keys = {});
    void presentMerge(const Shown &shown);
    static QString mergeTitle(const QString &method, const QString &commit);

    QLabel *m_title = new ElidedLabel("title");
    QLabel *m_facts = new ElidedLabel("muted");
    QMap<QAction *, QToolButton *> m_buttons;
    QToolButton *m_methods = new QToolButton;
    QString m_mergeCommit;
    QString m_mergeMethod;
    ClickGuard m_guard;
};

} // namespace steward
