#include "widgets/inbox/welcome_page.h"

#include "widgets/common/choice_button.h"

#include <QAction>

namespace steward {

WelcomePage::WelcomePage(const QList<QAction *> &starts) : m_starts(holding(column({}, 10, {0, 12, 0, 0})))
{
    for (QAction *start : starts) {
        auto *button = new ChoiceButton;
        button->setWords(start->iconText(), start->statusTip(), start == starts.first());
        connect(button, &ChoiceButton::clicked, start, &QAction::trigger);
        m_starts->layout()->addWidget(button);
    }
    QWidget *middle = holding(column({Stretch(), m_title, m_words, m_starts, Stretch(), Stretch()}, 8));
    middle->setFixedWidth(480);
    setLayout(row({Stretch(), middle, Stretch()}));
    setFirstStart(true);
}

void WelcomePage::setFirstStart(bool first)
{
    m_starts->setVisible(first);
    m_title->setText(first ? tr("Welcome to PR Steward") : tr("Pick a pull request"));
    m_words->setText(
        first
            ? tr("It reads every comment on a pull request, checks which are real, makes one small fix and proves it. "
                 "You answer its questions and merge.")
            : tr("Choose one in the inbox, or paste a link into the box above it. Hold Ctrl to run several at once."));
}

} // namespace steward
