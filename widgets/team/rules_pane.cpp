#include "widgets/team/rules_pane.h"

#include "rules/changes.h"
#include "rules/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/window_state.h"

#include <QScrollBar>
#include <QSplitter>

namespace steward {
namespace {

constexpr qsizetype recordsShown = 20;

QString recordBoxes(const QList<Record> &records)
{
    QString boxes;
    for (const Record &record : records.mid(0, recordsShown))
        boxes += html::boxed(html::muted(sourceOf(record)) + html::webLink(record.source, RulesPane::tr("open")) +
                             html::paragraph(firstPart(record.words, 600)));
    return records.size() > recordsShown
               ? boxes + html::paragraph(Tr::tr("and %1 more").arg(records.size() - recordsShown))
               : boxes;
}

QString diffBoxes(const QString &diff)
{
    QString boxes;
    for (const QString &file : ('\n' + diff).split("\ndiff --git ", Qt::SkipEmptyParts)) {
        QStringList lines;
        for (const QString &line : file.sliced(file.indexOf("\n@@") + 1).split('\n', Qt::SkipEmptyParts)) {
            const Tone removed = line.startsWith('-') ? Tone::Bad : Tone::Plain;
            const Tone tone = line.startsWith('+') ? Tone::Good : removed;
            lines << (tone == Tone::Plain
                          ? html::muted(line)
                          : QString("<span style='color: %1; background: %2'>%3</span>")
                                .arg(colours().ink(tone).name(), colours().wash(tone).name(), html::escaped(line)));
        }
        boxes += html::boxed("<b>" + html::escaped(file.section('\n', 0, 0).section(" b/", -1)) + "</b><pre>" +
                             lines.join('\n') + "</pre>");
    }
    return boxes;
}

QString pageOf(const Offer &offer, const Result<RulesChange> &change)
{
    const Proposal &proposal = offer.proposal;
    QString trial = html::paragraph(trialInBrief(proposal));
    for (const Hit &hit : proposal.hits)
        trial += html::boxed(html::toned(hit.objected ? Tone::Good : Tone::Warning, placeOf(hit)) +
                             html::preformatted(hit.text));
    if (proposal.kind == RuleKind::Check && proposal.operation != Operation::Retire)
        trial += html::boxed(html::toned(Tone::Bad, RulesPane::tr("Fails on")) +
                             html::preformatted(proposal.offending.trimmed())) +
                 html::boxed(html::toned(Tone::Good, RulesPane::tr("Passes on")) +
                             html::preformatted(proposal.corrected.trimmed()));
    return html::title(proposal.text) + html::paragraph(Tr::tr("%1.").arg(titleOf(proposal)) + ' ' + offer.grounds) +
           html::headed(RulesPane::tr("For"), recordBoxes(offer.support)) +
           html::headed(RulesPane::tr("Against"), recordBoxes(offer.against)) +
           html::headed(RulesPane::tr("Trial"), trial) +
           html::headed(RulesPane::tr("The change"),
                        change ? diffBoxes(change->diff) : html::paragraph(change.error().text()));
}

QString pageOf(const Rule &rule)
{
    QString evidence;
    for (const QString &link : rule.evidence)
        evidence +=
            "<p>" + html::escaped(link) + html::webLink(link.section(' ', 0, 0), RulesPane::tr("open")) + "</p>";
    return html::title(rule.text) +
           html::paragraph(rule.id + " · " + RulesPane::tr("added %1").arg(rule.added.toString(Qt::ISODate)) + " · " +
                           fareOf(rule)) +
           html::headed(RulesPane::tr("Drawn from"), evidence) +
           html::headed(RulesPane::tr("Fired by"), html::paragraph(rule.firedBy.join(", "))) +
           html::headed(RulesPane::tr("Objected to by"), html::paragraph(rule.objectedBy.join(", ")));
}

} // namespace

RulesPane::RulesPane()
    : m_list(new RowList(tr("Team rules"), RowList::twoLines, &m_model)), m_detail(new RichText(tr("Evidence"))),
      m_decline(new QPushButton(tr("Decline")))
{
    m_promote->setProperty("role", "primary");
    m_retire->setAccessibleName(tr("Rule to retire"));
    m_retire->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_retire->setMinimumContentsLength(16);
    m_buttons = holding(row({m_promote, m_decline, m_retire, Stretch()}, 6, {14, 8, 14, 12}));
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(sidePanel(column({m_detail, m_buttons})));
    splitter->setStretchFactor(1, 1);
    rememberSizes(splitter, "rules", {380, 700});
    setLayout(column({splitter}));
    setFocusProxy(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &RulesPane::choose);
    connect(m_retire, &QComboBox::activated, this, &RulesPane::refresh);
    connect(m_promote, &QPushButton::clicked, this, [this] {
        if (m_guard.lets())
            emit promoted(m_model.offerAt(m_list->currentIndex())->proposal.id, m_retire->currentData().toString(),
                          QString(m_diff));
    });
    connect(m_decline, &QPushButton::clicked, this, [this] {
        if (m_guard.lets())
            emit declined(m_model.offerAt(m_list->currentIndex())->proposal.id);
    });
}

void RulesPane::present(const Board &board, const QString &emptyText)
{
    m_model.setBoard(board);
    m_list->setEmptyText(emptyText);
    m_guard.arm(); // the next proposal comes up under the button that was just clicked
    if (m_model.flags(m_model.index(1)) != Qt::NoItemFlags)
        m_list->setCurrentIndex(m_model.index(1));
    choose();
}

void RulesPane::setBusy(bool busy)
{
    m_busy = busy;
    refresh();
}

void RulesPane::choose()
{
    const Offer *offer = m_model.offerAt(m_list->currentIndex());
    m_retire->clear();
    if (offer && needsRoom(m_model.board(), *offer)) {
        m_retire->addItem(tr("Choose a rule to retire…"));
        for (const Rule &rule : m_model.board().rules) {
            if (rule.kind == RuleKind::Judgement)
                m_retire->addItem(tr("Retire %1").arg(rule.id), rule.id);
        }
    }
    m_detail->verticalScrollBar()->setValue(0);
    refresh();
}

void RulesPane::refresh()
{
    const Offer *offer = m_model.offerAt(m_list->currentIndex());
    const Rule *rule = m_model.ruleAt(m_list->currentIndex());
    m_buttons->setVisible(offer != nullptr);
    m_detail->parentWidget()->setVisible(offer || rule);
    if (rule)
        m_detail->present(pageOf(*rule));
    if (!offer)
        return;
    const Result<RulesChange> change = changeFor(m_model.board(), *offer, m_retire->currentData().toString());
    m_diff = change ? change->diff : QString();
    m_detail->present(pageOf(*offer, change));
    m_retire->setVisible(m_retire->count() > 0);
    m_promote->setText(offer->proposal.operation == Operation::Retire ? tr("Retire") : tr("Promote"));
    m_promote->setEnabled(change && !m_busy);
    m_decline->setEnabled(!m_busy);
}

} // namespace steward
