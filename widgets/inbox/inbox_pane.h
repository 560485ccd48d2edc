#pragma once

#include "models/inbox_feed.h"
#include "widgets/common/find_box.h"
#include "widgets/common/parts.h"
#include "widgets/common/row_list.h"

namespace steward {

class InboxPane : public QWidget {
    Q_OBJECT

public:
    // The actions lead to the pages about a whole repository.
    InboxPane(InboxModel &inbox, InboxFeed &feed, QAction *rules, QAction *reviewers);

    void select(const QString &key);
    void deselect();
    void step(int direction);
    void focusFilter() { m_filter->open(); }

signals:
    // The one to show comes first.
    void selected(const QStringList &keys);

private:
    void submit();
    void showSync();

    InboxModel &m_inbox;
    InboxFeed &m_feed;
    FindBox *m_filter;
    RowList *m_list;
    QLabel *m_sync = plainLabel("muted");
};

} // namespace steward
