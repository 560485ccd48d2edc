#include "widgets/diff/diff_pane.h"

#include "widgets/common/window_state.h"

#include <QAction>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStyledItemDelegate>

namespace steward {
namespace {

class FileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {1, 26};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &c = colours();
        QRect room = option.rect.adjusted(10, 0, -8, 0);
        if (index.data(HeadingRole).toBool()) {
            const QFont font = sized(option.font, 12);
            const QString folder =
                QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideLeft, room.width() - 16);
            paintLine(*painter, room, (option.state & QStyle::State_Open ? "▾ " : "▸ ") + folder, font, c.muted);
            return;
        }
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, c.selected);
        const bool viewed = index.data(Qt::CheckStateRole) == Qt::Checked;
        paintBox(*painter, QRect(room.left(), room.center().y() - 6, 14, 14), viewed ? c.wash(Tone::Good) : c.page,
                 viewed ? c.ink(Tone::Good) : c.muted);
        if (viewed)
            paintLine(*painter, room.adjusted(3, 0, 0, 0), symbolOf(Tone::Good), sized(option.font, 9, QFont::Bold),
                      c.ink(Tone::Good));
        const QString size = index.data(DetailRole).toString();
        const int sizeWidth = QFontMetrics(sized(option.font, 11)).horizontalAdvance(size) + 2;
        paintLine(*painter, room.adjusted(room.width() - sizeWidth, 0, 0, 0), size, sized(option.font, 11), c.muted);
        paintLine(*painter, room.adjusted(21, 0, -sizeWidth - 4, 0), index.data().toString(), option.font,
                  viewed ? c.muted : c.text);
    }
};

// Where a finding's line is on the new side.
int lineFor(const DiffNote &note, const DiffDocument &document, const DiffRange &range)
{
    int line = note.line;
    if (note.commit == range.from) {
        for (const Hunk &hunk : document.diff().hunks) {
            if (note.line >= hunk.oldStart)
                line = hunk.newStart + hunk.added - 1 + std::max(0, note.line - hunk.oldStart - hunk.removed + 1);
        }
    } else if (note.commit != range.to && !note.quote.isEmpty()) {
        for (int step = 0; step < 200; ++step) {
            const int near = note.line + (step % 2 == 0 ? step / 2 : -step / 2 - 1);
            if (near >= 1 && near <= document.lineCount(After) && document.text(After, near - 1).contains(note.quote))
                return near;
        }
    }
    return std::clamp(line, 1, std::max(1, document.lineCount(After)));
}

} // namespace

DiffPane::DiffPane(QWidget *above, QWidget *below) : m_find(new FindBox(tr("Find")))
{
    m_tree->setAccessibleName(tr("Changed files"));
    m_tree->setModel(&m_files);
    m_tree->setItemDelegate(new FileDelegate(this));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_path->setProperty("role", "code");
    m_find->setFixedWidth(110);
    QAction *split = addChoice(tr("Side by side"), Qt::Key_S, "sideBySide", &DiffView::setSideBySide);
    QAction *wrap = addChoice(tr("Wrap"), Qt::Key_W, "wrap", &DiffView::setWrapping);
    addKey(tr("Next change"), Qt::Key_N, [this] { stepToFile(m_view->stepToChange(true) ? 0 : 1); });
    addKey(tr("Previous change"), Qt::Key_P, [this] { stepToFile(m_view->stepToChange(false) ? 0 : -1); });
    addKey(tr("Next file"), Qt::Key_J, [this] { stepToFile(1); });
    addKey(tr("Previous file"), Qt::Key_K, [this] { stepToFile(-1); });
    addKey(tr("Show the whole file"), Qt::Key_E, [this] { m_view->openAll(); });
    addKey(tr("Mark as viewed"), Qt::Key_V, [this] {
        const QModelIndex file = m_tree->currentIndex();
        m_files.setData(file, file.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                        Qt::CheckStateRole);
    });
    m_view->addActions(actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    QBoxLayout *bar =
        row({m_path, actionButton(split, "quiet"), actionButton(wrap, "quiet"), m_find}, 4, {14, 6, 8, 6});
    bar->setStretch(0, 1);
    auto *splitter = new QSplitter;
    splitter->addWidget(sidePanel(column({row({above}, 0, {10, 6, 10, 6}), m_tree, row({below}, 0, {12, 6, 12, 10})})));
    splitter->addWidget(holding(column({bar, rule(), m_view})));
    splitter->setStretchFactor(1, 1);
    rememberSizes(splitter, "files", {210, 700});
    setLayout(column({splitter}));

    connect(&m_loader, &DiffLoader::listed, this, &DiffPane::showFiles);
    connect(&m_loader, &DiffLoader::loaded, this, &DiffPane::showDocument);
    connect(&m_loader, &DiffLoader::coloured, m_view, &DiffView::addColours);
    connect(&m_loader, &DiffLoader::failed, this, [this](const Halt &halt) { say(halt.text()); });
    connect(&m_loader, &DiffLoader::searched, this, [this](const QString &path) {
        if (!path.isEmpty())
            selectFile(m_files.fileNamed(path));
        else if (const auto here = std::exchange(m_whenLoaded, {}))
            here();
    });
    connect(m_view, &DiffView::noteClicked, this, &DiffPane::noteClicked);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        const int file = m_files.fileAt(index);
        if (file < 0 || m_listing)
            return;
        m_file = m_files.files()[file].change;
        m_loader.load(m_file);
    });
    connect(m_tree, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { m_tree->setExpanded(index, !m_tree->isExpanded(index)); });
    connect(&m_files, &DiffFilesModel::viewedChanged, this,
            [this] { remembered().setValue("viewed/" + digest(m_subject), m_files.viewed()); });
    connect(m_find, &FindBox::textChanged, this, [this](const QString &text) { m_view->find(text, true); });
    connect(m_find, &FindBox::stepped, this, &DiffPane::search);
}

QAction *DiffPane::addKey(const QString &text, Qt::Key key, const std::function<void()> &act)
{
    QAction *action = addAction(text, key, this, act);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

QAction *DiffPane::addChoice(const QString &text, Qt::Key key, const QString &setting, void (DiffView::*apply)(bool))
{
    QAction *action = addKey(text, key, [] {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, m_view, apply);
    action->setChecked(remembered().value(setting).toBool());
    connect(action, &QAction::toggled, this, [setting](bool on) { remembered().setValue(setting, on); });
    return action;
}

void DiffPane::open(const DiffRange &range, const QString &subject)
{
    if (range == m_range)
        return;
    // The same file stays in sight when only the commits change.
    const QString path = std::exchange(m_subject, subject) == subject ? m_file.path : QString();
    say(tr("Loading…"));
    m_range = range;
    m_files.setViewed(remembered().value("viewed/" + digest(subject)).toStringList());
    m_loader.open(range, path);
}

void DiffPane::say(const QString &words)
{
    m_range = {};
    m_whenLoaded = {};
    m_loader.close();
    m_files.setFiles({});
    showDocument(nullptr);
    m_view->setEmptyText(words);
}

void DiffPane::showFiles(const QList<ChangedFile> &files)
{
    const QScopedValueRollback listing(m_listing, true);
    m_files.setFiles(files);
    m_view->setEmptyText(tr("No file differs."));
    m_tree->viewport()->update();
    if (m_tree->currentIndex().isValid())
        return;
    m_tree->expandAll();
    // The second listing has found renames, and the file in sight may be half of one.
    const auto shown = std::ranges::find_if(files, [this](const ChangedFile &file) {
        return file.change.path == m_file.path || file.change.oldPath == m_file.path;
    });
    if (shown != files.end()) {
        m_listing = shown->change.oldPath == shown->change.path;
        selectFile(int(shown - files.begin()));
    }
}

void DiffPane::showDocument(const std::shared_ptr<const DiffDocument> &document)
{
    m_file = document ? FileChange(document->diff()) : FileChange();
    m_view->setDocument(document);
    m_path->setText(document ? (QStringList{revealed(m_file.path)} + document->notes()).join(" · ") : QString());
    m_path->setToolTip(plainTip(m_path->text()));
    if (!document)
        return;
    const QScopedValueRollback listing(m_listing, true);
    selectFile(m_files.fileNamed(m_file.path));
    m_listing = false;
    placeNotes();
    if (const auto then = std::exchange(m_whenLoaded, {}))
        then();
}

void DiffPane::setNotes(const QList<DiffNote> &notes)
{
    if (std::exchange(m_notes, notes) != notes)
        placeNotes();
}

void DiffPane::placeNotes()
{
    const auto &document = m_view->canvas().document;
    QList<DiffNote> placed;
    for (const DiffNote &note : std::as_const(m_notes)) {
        if (document && note.path == document->diff().path)
            placed.emplace_back(note).line = lineFor(note, *document, m_range);
    }
    m_view->setNotes(placed);
}

void DiffPane::selectFile(int file)
{
    if (const QModelIndex index = m_files.indexOfFile(file); index.isValid())
        m_tree->setCurrentIndex(index);
}

void DiffPane::stepToFile(int direction)
{
    selectFile(m_files.fileNamed(m_file.path) + direction);
}

void DiffPane::reveal(const QString &path, int line)
{
    const auto &document = m_view->canvas().document;
    if (document && document->diff().path == path) {
        m_view->revealLine(line);
        m_view->setFocus();
        return;
    }
    m_whenLoaded = [=, this] { reveal(path, line); };
    if (const int file = m_files.fileNamed(path); file >= 0)
        selectFile(file);
    else if (document) // findings often quote a file that did not change
        m_loader.loadUnchanged(path);
}

// Goes on into the following files, and round to this one.
void DiffPane::search(bool forward)
{
    const QString text = m_find->text();
    if (text.isEmpty() || m_view->find(text, forward))
        return;
    QList<ChangedFile> files = m_files.files();
    const int current = m_files.fileNamed(m_file.path);
    std::rotate(files.begin(), files.begin() + current + 1, files.end());
    if (current >= 0)
        files.removeLast();
    if (!forward)
        std::ranges::reverse(files);
    m_whenLoaded = [=, this] { m_view->find(text, forward); };
    m_loader.search(files, text);
}

} // namespace steward
