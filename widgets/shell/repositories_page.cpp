#include "widgets/shell/repositories_page.h"

#include "domain/contract.h"
#include "storage/files.h"

#include <QFileInfo>
#include <QMenu>

namespace steward {
namespace {

// An empty one is removed, so that the repository's own counts again.
Result<> storeContract(const QString &file, const QByteArray &text)
{
    if (text.trimmed().isEmpty())
        return removeTree(file.toUtf8());
    TRY(parseContract(text, QFileInfo(file).fileName()));
    return writeFile(file, text);
}

} // namespace

RepositoriesPage::RepositoriesPage(Engine &engine, InboxFeed &feed, const QList<QAction *> &adding)
    : m_engine(engine), m_feed(feed), m_remove(new QPushButton(tr("Remove"))),
      m_watch(new QCheckBox(tr("Watch: start runs on new pull requests, and extract rules weekly")))
{
    auto *add = new QPushButton(tr("Add…"));
    add->setMenu(new QMenu(this));
    add->menu()->addActions(adding);
    auto *example = new QPushButton(tr("Insert the template"));
    auto *save = new QPushButton(tr("Save contract"));
    m_list->setAccessibleName(tr("Repositories"));
    m_list->setFixedWidth(210);
    m_editor->setAccessibleName(tr("Private contract"));
    m_editor->setProperty("role", "code");
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(true);
    m_contract = holding(column({m_watch,
                                 plainLabel("muted", tr("Your private contract. It wins over .steward/PROJECT.md on "
                                                        "the base branch; leave it empty to use that.")),
                                 m_editor, m_outcome, row({example, Stretch(), save})},
                                8));
    setLayout(row({column({m_list, row({add, m_remove})}, 8), m_contract}, 16, {0, 16, 0, 0}));

    connect(&feed, &InboxFeed::stateChanged, this, &RepositoriesPage::showRepositories);
    connect(m_list, &QListWidget::currentRowChanged, this, &RepositoriesPage::loadContract);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { m_feed.removeRepository(m_repositories.at(m_list->currentRow()).target); });
    connect(m_watch, &QCheckBox::clicked, this,
            [this](bool watched) { m_feed.setWatched(m_repositories.at(m_list->currentRow()).target, watched); });
    connect(example, &QPushButton::clicked, this, [this] { m_editor->insertPlainText(resourceText("contract.md")); });
    connect(save, &QPushButton::clicked, this, &RepositoriesPage::saveContract);
    connect(m_editor, &QPlainTextEdit::modificationChanged, this, &RepositoriesPage::showSaved);
    showRepositories();
    loadContract();
}

bool RepositoriesPage::hasUnsavedText() const
{
    return m_editor->document()->isModified() || !m_drafts.isEmpty();
}

void RepositoriesPage::showSaved()
{
    m_outcome->setText(m_editor->document()->isModified() ? tr("Not saved yet.") : QString());
}

void RepositoriesPage::showRepositories()
{
    const auto key = [](const KnownRepository &known) { return known.target.repositoryKey(); };
    if (std::ranges::equal(m_repositories, m_feed.settings().repositories, {}, key, key))
        return;
    m_list->clear();
    m_repositories = m_feed.settings().repositories;
    for (const KnownRepository &known : std::as_const(m_repositories))
        m_list->addItem(known.target.repositoryName());
    m_list->setCurrentRow(0);
}

void RepositoriesPage::loadContract()
{
    if (m_editor->document()->isModified())
        m_drafts[m_file] = m_editor->toPlainText();
    const int chosen = m_list->currentRow();
    m_remove->setEnabled(chosen >= 0);
    m_watch->setVisible(!m_repositories.value(chosen).target.isLocal());
    m_watch->setChecked(m_feed.settings().about(m_repositories.value(chosen).target).watched);
    m_contract->setEnabled(false);
    m_editor->setPlainText({});
    m_file = chosen < 0 ? QString() : m_engine.paths().contract(m_repositories.at(chosen).target);
    m_engine.inBackground(
        this, [file = m_file] { return readFile(file).value_or(QByteArray()); },
        [this, file = m_file](const QByteArray &text) {
            if (file != m_file || file.isEmpty())
                return;
            m_editor->setPlainText(m_drafts.value(file, QString::fromUtf8(text)));
            m_editor->document()->setModified(m_drafts.remove(file));
            showSaved();
            m_contract->setEnabled(true);
        });
}

void RepositoriesPage::saveContract()
{
    m_engine.inBackground(
        this, [file = m_file, text = m_editor->toPlainText().toUtf8()] { return storeContract(file, text); },
        [this](const Result<> &stored) {
            m_editor->document()->setModified(!stored);
            m_outcome->setText(stored ? symbolOf(Tone::Good) + ' ' + tr("Saved.")
                                      : symbolOf(Tone::Bad) + ' ' + stored.error().cause);
        });
}

} // namespace steward
