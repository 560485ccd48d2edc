#include "widgets/pull/ask_card.h"
#include "widgets/common/rich_text.h"

#include <QAction>
#include <QRegularExpression>
#include <QShortcut>

namespace steward {
namespace {

constexpr int undoSeconds = 3;
constexpr int tallestContext = 110;

QString withFindingLinks(const QString &text, const Run &run)
{
    static const QRegularExpression word(R"(\b)");
    QStringList words = text.split(word);
    for (QString &one : words)
        one = run.finding(one) ? QString("<a href='%1'>%1</a>").arg(one) : html::escaped(one);
    return "<div style='white-space: pre-wrap'>" + words.join(QString()) + "</div>";
}

} // namespace

AskCard::AskCard()
{
    setTone(Tone::Warning);
    setAccessibleName(tr("Ask"));
    QBoxLayout *choices = row({}, 10, {0, 4, 0, 2});
    for (int i = 0; i < int(m_buttons.size()); ++i) {
        ChoiceButton *button = m_buttons.at(i) = new ChoiceButton;
        choices->addWidget(button, 1);
        connect(button, &ChoiceButton::clicked, this,
                [this, i] { hold({m_askId, QString::number(i + 1)}, m_choices.index(i).data().toString()); });
        connect(new QShortcut(Qt::Key_1 + i, button), &QShortcut::activated, button, &ChoiceButton::click);
    }
    m_context->setAccessibleName(tr("Grounds"));
    m_context->setStyleSheet("background: transparent");
    m_context->document()->setDocumentMargin(0);
    m_context->setOpenLinks(false);
    connect(m_context, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) { emit findingWanted(url.path()); });
    m_words->setPlaceholderText(tr("Answer in your own words…"));
    m_words->setAccessibleName(m_words->placeholderText());
    connect(m_words, &QLineEdit::returnPressed, this, [this] {
        if (const QString words = m_words->text().trimmed(); !words.isEmpty())
            hold({m_askId, {}, words}, words);
    });
    auto *undo = new QAction(tr("Undo"), this);
    undo->setShortcuts({QKeySequence::Undo, Qt::Key_Escape});
    connect(undo, &QAction::triggered, this, &AskCard::reopen);
    m_undo = actionButton(undo);
    m_heldText->setMinimumHeight(30);
    connect(&m_countdown, &QTimer::timeout, this, &AskCard::tick);
    setLayout(column({m_question, m_context, choices, row({m_words, m_heldText, m_undo})}, 6, {16, 14, 16, 12}));
}

void AskCard::setRun(const Run &run)
{
    m_choices.setRun(run);
    const Ask ask = run.openAsk() ? *run.openAsk() : Ask();
    if (ask.id == m_askId)
        return;
    flush();
    m_askId = ask.id;
    m_guard.arm();
    m_question->setText(revealed(ask.question).simplified());
    m_context->setHtml(withFindingLinks(ask.context, run));
    m_words->clear();
    for (int i = 0; i < int(m_buttons.size()); ++i) {
        const QModelIndex choice = m_choices.index(i);
        const QString label = QString("%1  %2").arg(i + 1).arg(choice.data().toString());
        m_buttons.at(i)->setWords(i == 0 ? label + " · " + tr("Recommended") : label,
                                  choice.data(DetailRole).toString(), i == 0);
        m_buttons.at(i)->setVisible(choice.isValid());
    }
    setHolding(false);
    fitContext();
}

void AskCard::hold(const Answer &answer, const QString &label)
{
    if (!m_guard.lets())
        return;
    m_held = answer;
    m_heldLabel = label;
    m_secondsLeft = undoSeconds + 1;
    m_countdown.start(1000);
    setHolding(true);
    tick();
}

void AskCard::tick()
{
    m_heldText->setText(tr("Answering “%1” in %2 s").arg(m_heldLabel, QString::number(--m_secondsLeft)));
    if (m_secondsLeft == 0)
        flush();
}

void AskCard::flush()
{
    if (!m_countdown.isActive())
        return;
    m_countdown.stop();
    m_undo->hide();
    m_heldText->setText(tr("Answered “%1”").arg(m_heldLabel));
    emit answered(m_held);
}

void AskCard::reopen()
{
    m_countdown.stop();
    setHolding(false);
}

void AskCard::setHolding(bool holding)
{
    const Ask *ask = m_choices.run().openAsk();
    m_heldText->setVisible(holding);
    m_undo->setVisible(holding);
    if (holding)
        m_undo->setFocus();
    m_words->setVisible(!holding && ask && !ask->wordsAction.isEmpty());
    for (ChoiceButton *button : m_buttons)
        button->setEnabled(!holding);
}

// Long grounds scroll, so that the choices stay in sight.
void AskCard::fitContext()
{
    m_context->document()->setTextWidth(width() - 32);
    const int height = int(m_context->document()->size().height());
    m_context->setFixedHeight(std::min(height, tallestContext));
    m_context->setVerticalScrollBarPolicy(height > tallestContext ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_context->setFocusPolicy(height > tallestContext ? Qt::StrongFocus : Qt::ClickFocus);
}

void AskCard::resizeEvent(QResizeEvent * /*event*/)
{
    fitContext();
}

} // namespace steward
