#pragma once

#include "audit/merge_card.h"
#include "domain/contract.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>

namespace steward {

class RichText;

// Shows what would be written on the pull request, before it is.
class PostDialog : public QDialog {
    Q_OBJECT

public:
    PostDialog(LiveState live, QWidget *parent);

    Posting wanted() const;

private:
    void preview();

    LiveState m_live;
    QCheckBox *m_summary;
    QCheckBox *m_replies;
    QCheckBox *m_resolve;
    RichText *m_preview;
    QPushButton *m_post;
};

} // namespace steward
