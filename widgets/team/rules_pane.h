#pragma once

#include "models/rules_model.h"
#include "widgets/common/parts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/row_list.h"

#include <QComboBox>
#include <QPushButton>

namespace steward {

// The list of proposals and rules, and beside it the chosen one's evidence, trial and exact diff.
class RulesPane : public QWidget {
    Q_OBJECT

public:
    RulesPane();

    void present(const Board &board, const QString &emptyText);
    void setBusy(bool busy);
    void refresh();

signals:
    // With the diff that was on screen.
    void promoted(const QString &proposal, const QString &retire, const QString &diff);
    void declined(const QString &proposal);

private:
    void choose();

    RulesModel m_model;
    RowList *m_list;
    RichText *m_detail;
    QComboBox *m_retire = new QComboBox;
    QPushButton *m_promote = new QPushButton;
    QPushButton *m_decline;
    QWidget *m_buttons;
    QString m_diff;
    bool m_busy = false;
    ClickGuard m_guard;
};

} // namespace steward
