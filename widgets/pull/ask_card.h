#pragma once

#include "engine/claims.h"
#include "models/run_models.h"
#include "widgets/common/choice_button.h"
#include "widgets/common/parts.h"

#include <QLineEdit>
#include <QTextBrowser>
#include <QTimer>

namespace steward {

// The open Ask. An answer is held back for a few seconds, so that it can be undone.
class AskCard : public Card {
    Q_OBJECT

public:
    AskCard();
    void setRun(const Run &run);
    // Sends an answer that is being held, since the person is leaving.
    void flush();
    // For when the answer was refused.
    void reopen();

signals:
    void answered(const steward::Answer &answer);
    void findingWanted(const QString &findingId);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void hold(const Answer &answer, const QString &label);
    void tick();
    void setHolding(bool holding);
    void fitContext();

    AskModel m_choices;
    QString m_askId;
    QLabel *m_question = plainLabel("heading");
    QTextBrowser *m_context = new QTextBrowser;
    std::array<ChoiceButton *, 4> m_buttons{};
    QLineEdit *m_words = new QLineEdit;
    QLabel *m_heldText = new ElidedLabel("");
    QToolButton *m_undo;
    ClickGuard m_guard;
    QTimer m_countdown;
    Answer m_held;
    QString m_heldLabel;
    int m_secondsLeft = 0;
};

} // namespace steward
