#pragma once

#include "widgets/common/parts.h"

namespace steward {

// Stands where a pull request would, with the ways to get one.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    // Each action's status tip says what it needs.
    explicit WelcomePage(const QList<QAction *> &starts);
    void setFirstStart(bool first);

private:
    QLabel *m_title = plainLabel("title");
    QLabel *m_words = plainLabel("muted");
    QWidget *m_starts;
};

} // namespace steward
