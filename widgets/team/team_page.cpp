#include "widgets/team/team_page.h"

#include "engine/lookups.h"
#include "rules/gathering.h"
#include "rules/tending.h"
#include "rules/wording.h"
#include "widgets/common/theme.h"
#include "widgets/team/rules_pane.h"
#include "widgets/team/score_chart.h"

#include <QFileDialog>
#include <QScrollArea>

namespace steward {
namespace {

QString sentAs(const QString &link)
{
    return link.isEmpty() ? link : Tr::tr("The change is in %1. It counts once that is merged.").arg(link);
}

} // namespace

TeamPage::TeamPage(Engine &engine, InboxFeed &feed)
    : m_engine(engine), m_feed(feed), m_tally(new QPushButton(tr("Send the counts"))), m_rules(new RulesPane),
      m_chart(new ScoreChart)
{
    auto *import = new QPushButton(tr("Import notes…"));
    auto *extract = new QPushButton(tr("Extract proposals"));
    m_tools = holding(row({m_tally, import, extract}));
    m_repository->setAccessibleName(tr("Repository"));
    m_repository->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_repository->setProperty("role", "title");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Team rules"));
    m_tabs->addTab(tr("Reviewers"));
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_chart);
    scroller->setWidgetResizable(true);
    m_stack->addWidget(m_rules);
    m_stack->addWidget(scroller);
    m_card->setLayout(row({m_news}, 0, {16, 10, 16, 10}));
    QBoxLayout *whole =
        column({column({row({m_repository, Stretch(), m_tools}), m_facts, m_card, row({m_tabs, Stretch()})}, 8,
                       {20, 14, 20, 0}),
                rule(), m_stack});
    whole->setStretch(2, 1);
    setLayout(whole);

    connect(m_repository, &QComboBox::activated, this, &TeamPage::load);
    connect(m_tabs, &QTabBar::currentChanged, this, &TeamPage::load);
    connect(import, &QPushButton::clicked, this, &TeamPage::importFiles);
    connect(extract, &QPushButton::clicked, this, [this] {
        work(tr("The agent is reading the new records…"),
             [](const RulesPlace &place) { return extractRules(place).map(offersInBrief); });
    });
    connect(m_tally, &QPushButton::clicked, this,
            [this] { work(tr("Sending…"), [](const RulesPlace &place) { return sendTally(place).map(sentAs); }); });
    connect(m_rules, &RulesPane::promoted, this, [this](const QString &id, const QString &retire, const QString &diff) {
        work(tr("Sending…"),
             [=](const RulesPlace &place) { return promoteProposal(place, id, retire, diff).map(sentAs); });
    });
    connect(m_rules, &RulesPane::declined, this, [this](const QString &id) {
        work(tr("Loading…"), [id](const RulesPlace &place) {
            return declineProposal(place, id).map(
                [] { return Tr::tr("Declined. It returns only with new evidence."); });
        });
    });
}

void TeamPage::open(Tab tab, const Target &near)
{
    const QString last = m_known.value(m_repository->currentIndex()).target.repositoryKey();
    m_known = m_feed.settings().repositories;
    m_repository->clear();
    for (const KnownRepository &known : std::as_const(m_known))
        m_repository->addItem(known.target.repositoryName(), known.target.repositoryKey());
    m_repository->setCurrentIndex(
        std::max(0, m_repository->findData(near.repository.isEmpty() ? last : near.repositoryKey())));
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(tab);
    load();
    m_stack->currentWidget()->setFocus();
}

void TeamPage::refresh()
{
    m_rules->refresh();
}

void TeamPage::load()
{
    const KnownRepository known = m_known.value(m_repository->currentIndex());
    const int request = ++m_requests;
    m_stack->setCurrentIndex(m_tabs->currentIndex());
    m_tools->setVisible(m_tabs->currentIndex() == Rules);
    m_card->hide();
    if (m_tabs->currentIndex() == Rules) {
        m_facts->setText(tr("Loading…"));
        m_tally->hide();
        m_rules->present({}, {});
        // The sample's agent is scripted, and costs nothing.
        work({}, [known](const RulesPlace &place) {
            return known.sample ? extractRules(place, false, known.agent).map([](const Board &) { return QString(); })
                                : QString();
        });
        return;
    }
    m_facts->setText(tr("What became of each bot's points, over the last run of each pull request on this machine."));
    m_engine.inBackground(
        this, [known, paths = m_engine.paths()] { return judgedRuns(paths, known.target).map(scorecard); },
        [=, this](const Result<QList<Score>> &scores) {
            if (request == m_requests)
                scores ? m_chart->present(*scores) : emit m_engine.refused(scores.error());
        });
}

void TeamPage::work(const QString &doing, const std::function<Result<QString>(const RulesPlace &)> &task)
{
    m_news->setText(doing);
    m_card->setTone(Tone::Plain);
    m_card->setVisible(!doing.isEmpty());
    m_tools->setEnabled(false);
    m_rules->setBusy(true);
    const RulesPlace place{
        m_engine.paths(), m_known.value(m_repository->currentIndex()).target, {}, m_engine.closing()};
    m_engine.inBackground(
        this,
        [=] {
            const Result<QString> outcome = task(place);
            return std::pair(readBoard(place), outcome);
        },
        [this, request = ++m_requests](const std::pair<Result<Board>, Result<QString>> &done) {
            if (request == m_requests)
                present(done.first, done.second);
            else if (!done.second)
                emit m_engine.refused(done.second.error());
        });
}

void TeamPage::present(const Result<Board> &board, const Result<QString> &outcome)
{
    const Board shown = board.value_or(Board());
    QStringList faults = shown.problems.mid(0, 3);
    if (!outcome || !board)
        faults.prepend(outcome ? board.error().text() : outcome.error().text());
    QStringList lines{outcome.value_or(QString())};
    for (const QString &fault : std::as_const(faults))
        lines << symbolOf(Tone::Bad) + "  " + fault;
    for (const QString &withheld : shown.withheld.mid(0, 3))
        lines << Tr::tr("Not offered: %1").arg(withheld);
    m_news->setText(revealed(lines.join('\n').trimmed()));
    m_card->setTone(faults.isEmpty() ? Tone::Plain : Tone::Bad);
    m_card->setVisible(!m_news->text().isEmpty());
    m_facts->setText(board ? recordsInBrief(shown) + '\n' + rulesInBrief(shown) : QString());
    m_tally->setVisible(shown.rules != shown.book.rules);
    m_tools->setEnabled(true);
    m_rules->setBusy(false);
    m_rules->present(
        shown, board
                   ? tr("When two corrections, review comments or notes make the same point, a rule is proposed here.")
                   : QString());
}

void TeamPage::importFiles()
{
    const QStringList files =
        QFileDialog::getOpenFileNames(this, tr("Import meeting notes or documents"), {}, "*.txt *.md *.vtt");
    if (!files.isEmpty())
        work(tr("Loading…"), [files](const RulesPlace &place) {
            return importNotes(place, files).map([](int passages) {
                return Tr::tr("%n passage(s) kept.", nullptr, passages);
            });
        });
}

} // namespace steward
