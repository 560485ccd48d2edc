#include "widgets/diff/diff_view.h"

#include "widgets/common/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace steward {
namespace {

constexpr int linesPerClick = 20;
constexpr int leadingRows = 3; // shown above a place that is jumped to

} // namespace

DiffView::DiffView()
{
    setAccessibleName(tr("Diff"));
    setFrameShape(NoFrame);
    viewport()->setCursor(Qt::IBeamCursor);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void DiffView::setDocument(const std::shared_ptr<const DiffDocument> &document)
{
    m_canvas.document = document;
    m_canvas.chunks = {};
    m_canvas.rows.clear();
    m_canvas.layout.opened.clear();
    m_canvas.layout.findings.clear();
    horizontalScrollBar()->setValue(0);
    arrange();
}

void DiffView::addColours(const ColourChunk &chunk)
{
    std::vector<ColourChunk> &chunks = m_canvas.chunks.at(chunk.side);
    chunks.push_back(chunk);
    const auto inChunk = [&](const DiffRow &row) {
        return row.line.at(chunk.side) / ColourChunk::lines + 1 == int(chunks.size());
    };
    if (const auto first = m_canvas.rows.begin() + rowAt(0);
        !m_canvas.rows.empty() && std::any_of(first, first + (rowAt(height()) - rowAt(0)) + 1, inChunk))
        viewport()->update();
}

void DiffView::setNotes(const QList<DiffNote> &notes)
{
    if (notes.isEmpty() && m_canvas.layout.findings.isEmpty())
        return;
    m_canvas.notes = notes;
    m_canvas.layout.findings.clear();
    for (int i = int(notes.size()) - 1; i >= 0; --i)
        m_canvas.layout.findings.insert(notes[i].line - 1, i);
    arrange();
}

void DiffView::setSideBySide(bool on)
{
    m_canvas.layout.sideBySide = on;
    arrange();
}

void DiffView::setWrapping(bool on)
{
    m_wraps = on;
    arrange();
}

void DiffView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

// Makes the rows again, and keeps the top line where it is.
void DiffView::arrange()
{
    DiffCanvas &canvas = m_canvas;
    const DiffRow top = verticalScrollBar()->value() == 0 || canvas.rows.empty() ? DiffRow() : canvas.rows[rowAt(0)];
    canvas.width = viewport()->width();
    canvas.layout.wrapAt = m_wraps ? canvas.columns() : 0;
    canvas.rows = canvas.document ? layOut(*canvas.document, canvas.layout) : std::vector<DiffRow>();
    canvas.anchor = canvas.cursor = {};
    const int newTop = top.line == DiffRow().line ? 0 : rowOf(top.side(), top.line.at(top.side()));
    resizeEvent(nullptr);
    verticalScrollBar()->setValue(newTop);
    viewport()->update();
}

void DiffView::resizeEvent(QResizeEvent * /*event*/)
{
    m_canvas.width = viewport()->width();
    if (m_wraps && m_canvas.layout.wrapAt != m_canvas.columns()) {
        arrange();
        return;
    }
    const int inSight = viewport()->height() / m_canvas.rowHeight;
    verticalScrollBar()->setRange(0, std::max(0, int(m_canvas.rows.size()) - inSight));
    verticalScrollBar()->setPageStep(inSight);
    horizontalScrollBar()->setRange(0, m_wraps || !m_canvas.document
                                           ? 0
                                           : std::max(0, m_canvas.document->widestLine() * 5 / 4 - m_canvas.columns()));
    horizontalScrollBar()->setPageStep(m_canvas.columns());
    horizontalScrollBar()->setSingleStep(4);
}

int DiffView::rowAt(int y) const
{
    return std::clamp(verticalScrollBar()->value() + y / m_canvas.rowHeight, 0,
                      std::max(0, int(m_canvas.rows.size()) - 1));
}

int DiffView::rowOf(Side side, int line) const
{
    const auto holds = [&](const DiffRow &row) {
        return row.line.at(side) + (row.kind == DiffRow::Kind::Gap ? row.part - 1 : 0) >= line;
    };
    return int(std::ranges::find_if(m_canvas.rows, holds) - m_canvas.rows.begin());
}

void DiffView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().page);
    m_canvas.firstColumn = horizontalScrollBar()->value();
    for (int index = verticalScrollBar()->value(), top = 0;
         index < int(m_canvas.rows.size()) && top < viewport()->height(); ++index, top += m_canvas.rowHeight)
        m_canvas.paintRow(painter, index, top);
    if (m_canvas.rows.empty())
        paintWithoutLines(painter);
}

void DiffView::paintWithoutLines(QPainter &painter)
{
    const auto &document = m_canvas.document;
    painter.setPen(colours().muted);
    if (!document || (document->image(Before).isNull() && document->image(After).isNull())) {
        painter.drawText(viewport()->rect().adjusted(24, 40, -24, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         document ? document->notes().join(" · ") : m_emptyText);
        return;
    }
    for (const Side side : {Before, After}) {
        const QImage &image = document->image(side);
        const QRect room = QRect(side * viewport()->width() / 2, 0, viewport()->width() / 2, viewport()->height())
                               .adjusted(16, 14, -16, -16);
        const QString size =
            image.isNull() ? tr("no image") : QString("%1 × %2").arg(image.width()).arg(image.height());
        painter.drawText(room, Qt::AlignHCenter, (side == Before ? tr("Before") : tr("After")) + " · " + size);
        QRect place({}, image.size().scaled(image.size().boundedTo(room.size() - QSize(0, 28)), Qt::KeepAspectRatio));
        place.moveTopLeft({room.center().x() - place.width() / 2, room.top() + 28});
        painter.fillRect(place, QBrush(colours().line, Qt::Dense4Pattern));
        painter.drawImage(place, image);
    }
}

TextPlace DiffView::placeAt(const QPoint &point) const
{
    const int index = rowAt(point.y());
    const QList<DiffCanvas::Cell> cells = m_canvas.cellsOf(m_canvas.rows[index], 0);
    return {index, m_canvas.columnAt(m_canvas.rows[index],
                                     m_canvas.selectedSide == Before ? cells.first() : cells.last(), point.x())};
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    if (m_canvas.rows.empty() || event->button() != Qt::LeftButton)
        return;
    const DiffRow row = m_canvas.rows[rowAt(event->pos().y())];
    if (row.kind == DiffRow::Kind::Gap) {
        const int last = row.line[After] + row.part - 1;
        m_canvas.layout.opened[row.line[After]] = std::min(last, row.line[After] + linesPerClick - 1);
        m_canvas.layout.opened[std::max(row.line[After] + 1, last - linesPerClick + 1)] = last;
        arrange();
    } else if (row.kind == DiffRow::Kind::Finding) {
        emit noteClicked(m_canvas.notes.at(row.part).id);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        mouseMoveEvent(event);
    } else {
        m_canvas.selectedSide = event->pos().x() < m_canvas.width / 2 ? Before : After;
        m_canvas.anchor = m_canvas.cursor = placeAt(event->pos());
        viewport()->update();
    }
}

void DiffView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_canvas.anchor.row < 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const int y = event->pos().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + int(y > viewport()->height()) - int(y < 0));
    m_canvas.cursor = placeAt(event->pos());
    viewport()->update();
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (m_canvas.anchor.row < 0)
        return;
    const DiffRow &row = m_canvas.rows[m_canvas.anchor.row];
    const Side side = m_canvas.layout.sideBySide ? m_canvas.selectedSide : row.side();
    const QString text =
        row.isCode() && row.line.at(side) >= 0 ? m_canvas.document->text(side, row.line.at(side)) : QString();
    const auto inWord = [&](int at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'_');
    };
    while (inWord(m_canvas.anchor.column - 1))
        --m_canvas.anchor.column;
    while (inWord(m_canvas.cursor.column))
        ++m_canvas.cursor.column;
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy) {
        QApplication::clipboard()->setText(selectedText());
    } else if (event == QKeySequence::SelectAll && !m_canvas.rows.empty()) {
        m_canvas.anchor = {0, 0};
        m_canvas.cursor = {int(m_canvas.rows.size()) - 1, std::numeric_limits<int>::max()};
        viewport()->update();
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

// From the file's own bytes, not from what stands in for them on screen.
QString DiffView::selectedText() const
{
    const auto [from, to] = std::minmax(m_canvas.anchor, m_canvas.cursor);
    QStringList lines;
    for (int index = std::max(0, from.row); index <= to.row; ++index) {
        const DiffRow &row = m_canvas.rows[index];
        const Side side = m_canvas.layout.sideBySide ? m_canvas.selectedSide : row.side();
        if (!row.isCode() || row.line.at(side) < 0 || (row.part > 0 && index > from.row))
            continue;
        const bool last = m_canvas.rows[to.row].line == row.line && m_canvas.rows[to.row].isCode();
        const QString text = QString::fromUtf8(m_canvas.document->bytes(side, row.line.at(side)));
        lines << (last ? text.left(to.column) : text).mid(index == from.row ? from.column : 0);
    }
    return lines.join('\n');
}

void DiffView::revealLine(int line)
{
    if (!m_canvas.document || line < 1)
        return;
    m_canvas.layout.opened[line - 1 - leadingRows] =
        std::max(line - 1 + leadingRows, m_canvas.layout.opened.value(line - 1 - leadingRows));
    arrange();
    verticalScrollBar()->setValue(rowOf(After, line - 1) - leadingRows - 2);
}

void DiffView::openAll()
{
    m_canvas.layout.opened[-1] = std::numeric_limits<int>::max();
    arrange();
}

bool DiffView::stepToChange(bool forward)
{
    const std::vector<DiffRow> &rows = m_canvas.rows;
    const int step = forward ? 1 : -1;
    const int before = verticalScrollBar()->value();
    for (int index = before + leadingRows + step; index > 0 && index < int(rows.size()); index += step) {
        if (rows[index].kind == DiffRow::Kind::Changed && rows[index - 1].kind == DiffRow::Kind::Same) {
            verticalScrollBar()->setValue(index - leadingRows);
            break;
        }
    }
    return verticalScrollBar()->value() != before;
}

void DiffView::select(Side side, int line, Range range)
{
    if (m_canvas.rows[rowOf(side, line)].kind == DiffRow::Kind::Gap)
        revealLine(line + 1);
    const int first = rowOf(side, line);
    const QList<int> parts = wrapPoints(m_canvas.document->text(side, line), m_canvas.layout.wrapAt);
    const auto placeOf = [&](int column) {
        return TextPlace{first + int(std::ranges::upper_bound(parts, column) - parts.begin()) - 1, column};
    };
    m_canvas.selectedSide = side;
    m_canvas.anchor = placeOf(range.start);
    m_canvas.cursor = placeOf(range.start + range.length);
    if (m_canvas.anchor.row < rowAt(0) || m_canvas.anchor.row >= rowAt(viewport()->height()))
        verticalScrollBar()->setValue(m_canvas.anchor.row - verticalScrollBar()->pageStep() / 2);
    horizontalScrollBar()->setValue(
        range.start + range.length < m_canvas.columns() ? 0 : range.start - m_canvas.columns() / 2);
}

bool DiffView::find(const QString &text, bool forward)
{
    // A longer text may still match where the last one did.
    const bool again = std::exchange(m_canvas.sought, text) == text;
    viewport()->update();
    const std::vector<DiffRow> &rows = m_canvas.rows;
    const int step = forward ? 1 : -1;
    const TextPlace start = m_canvas.anchor;
    const int firstRow = forward ? 0 : int(rows.size()) - 1;
    for (int index = start.row < 0 ? firstRow : start.row; !text.isEmpty() && index >= 0 && index < int(rows.size());
         index += step) {
        const DiffRow row = rows[index];
        const bool gap = row.kind == DiffRow::Kind::Gap;
        if (!gap && (!row.isCode() || (row.part > 0 && index != start.row)))
            continue;
        QList<std::pair<Side, int>> lines;
        if (row.kind == DiffRow::Kind::Changed && row.line[Before] >= 0)
            lines.append({Before, row.line[Before]});
        for (int i = 0; row.line[After] >= 0 && i < (gap ? row.part : 1); ++i)
            lines.append({After, row.line[After] + i});
        if (!forward)
            std::ranges::reverse(lines);
        if (index == start.row && lines.size() == 2 && lines.first().first != m_canvas.selectedSide)
            lines.removeFirst();
        for (const auto &[side, line] : std::as_const(lines)) {
            const QString whole = m_canvas.document->text(side, line);
            const bool here = index == start.row && line == lines.first().second && side == lines.first().first;
            const qsizetype at =
                forward
                    ? whole.indexOf(text, here ? start.column + int(again) : 0, Qt::CaseInsensitive)
                    : whole.left(here ? start.column + text.size() - 1 : -1).lastIndexOf(text, -1, Qt::CaseInsensitive);
            if (at >= 0) {
                select(side, line, {int(at), int(text.size())});
                return true;
            }
        }
    }
    m_canvas.anchor = m_canvas.cursor = {};
    return false;
}

} // namespace steward
