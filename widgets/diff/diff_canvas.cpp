#include "widgets/diff/diff_canvas.h"

#include "domain/text.h"
#include "widgets/common/parts.h"

#include <QPainter>
#include <QTextLayout>

#include <span>

namespace steward {
namespace {

using Kind = DiffRow::Kind;

Tone toneOf(Side side)
{
    return side == Before ? Tone::Bad : Tone::Good;
}

std::span<const Span> spansOf(const std::vector<ColourChunk> &chunks, int line)
{
    if (size_t(line / ColourChunk::lines) >= chunks.size())
        return {};
    const ColourChunk &chunk = chunks[line / ColourChunk::lines];
    const int within = line % ColourChunk::lines;
    const quint32 start = within == 0 ? 0 : chunk.ends[within - 1];
    return std::span(chunk.spans).subspan(start, chunk.ends[within] - start);
}

QList<Range> occurrences(const QString &text, const QString &sought, Qt::CaseSensitivity sensitivity)
{
    QList<Range> found;
    for (qsizetype at = 0; !sought.isEmpty() && (at = text.indexOf(sought, at, sensitivity)) >= 0; at += sought.size())
        found.append({int(at), int(sought.size())});
    return found;
}

} // namespace

DiffCanvas::DiffCanvas()
    : font(codeFont()), rowHeight(QFontMetrics(font).height() + 4),
      columnWidth(QFontMetricsF(font).horizontalAdvance(u'0'))
{
}

int DiffCanvas::numberWidth() const
{
    const int lines = document ? std::max(document->lineCount(Before), document->lineCount(After)) : 0;
    return int(double(std::max<qsizetype>(2, QString::number(lines).size())) * columnWidth) + 14;
}

int DiffCanvas::gutterWidth() const
{
    return numberWidth() * (layout.sideBySide ? 1 : 2) + 22;
}

int DiffCanvas::columns() const
{
    const int pane = layout.sideBySide ? width / 2 : width;
    return std::max(8, int((pane - gutterWidth() - 4) / columnWidth));
}

QList<DiffCanvas::Cell> DiffCanvas::cellsOf(const DiffRow &row, int top) const
{
    if (!layout.sideBySide)
        return {{row.side(), row.line.at(row.side()), {0, top, width, rowHeight}}};
    return {{Before, row.line[Before], {0, top, width / 2, rowHeight}},
            {After, row.line[After], {width / 2, top, width - width / 2, rowHeight}}};
}

Range DiffCanvas::shownRange(const DiffRow &row, const QString &text) const
{
    const int size = int(text.size());
    if (layout.wrapAt == 0)
        return {std::min(firstColumn, size), std::clamp(size - firstColumn, 0, columns() + 2)};
    const QList<int> starts = wrapPoints(text, layout.wrapAt);
    return {starts.value(row.part, size), starts.value(row.part + 1, size) - starts.value(row.part, size)};
}

void DiffCanvas::shape(QTextLayout &text) const
{
    QTextOption option;
    option.setTabStopDistance(4 * columnWidth);
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(QTextOption::NoWrap);
    text.setTextOption(option);
    text.setCacheEnabled(true);
    text.beginLayout();
    text.createLine();
    text.endLayout();
}

int DiffCanvas::columnAt(const DiffRow &row, const Cell &cell, int x) const
{
    if (!row.isCode() || cell.line < 0)
        return 0;
    const QString text = document->text(cell.side, cell.line);
    const Range shown = shownRange(row, text);
    QTextLayout line(text.sliced(shown.start, shown.length), font);
    shape(line);
    return shown.start + line.lineAt(0).xToCursor(x - cell.box.left() - gutterWidth());
}

void DiffCanvas::paintRow(QPainter &painter, int index, int top) const
{
    const Colours &c = colours();
    const DiffRow &row = rows[index];
    const QRect box(0, top, width, rowHeight);
    if (row.kind == Kind::Gap) {
        painter.fillRect(box, c.wash(Tone::Plain));
        paintLine(painter, box.adjusted(12, 0, 0, 0), "↕ " + Tr::tr("%n unchanged line(s)", nullptr, row.part), font,
                  c.muted);
        return;
    }
    if (row.kind == Kind::Finding) {
        paintNote(painter, notes.at(row.part), box);
        return;
    }
    for (const Cell &cell : cellsOf(row, top)) {
        if (cell.line < 0) {
            painter.fillRect(cell.box, c.side);
        } else if (row.kind == Kind::NoNewline) {
            paintLine(painter, cell.box.adjusted(gutterWidth(), 0, 0, 0), Tr::tr("No newline at the end of the file"),
                      font, c.muted);
        } else {
            painter.fillRect(cell.box, row.kind == Kind::Changed ? c.wash(toneOf(cell.side)) : c.page);
            if (row.part == 0)
                paintGutter(painter, row, cell);
            paintText(painter, index, cell);
        }
    }
    if (layout.sideBySide)
        painter.fillRect(width / 2, top, 1, rowHeight, c.line);
}

void DiffCanvas::paintGutter(QPainter &painter, const DiffRow &row, const Cell &cell) const
{
    painter.setFont(font);
    painter.setPen(colours().muted);
    QRect box(cell.box.topLeft(), QSize(numberWidth() - 4, rowHeight));
    for (const int line : layout.sideBySide ? QList{cell.line} : QList{row.line[Before], row.line[After]}) {
        if (line >= 0)
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, QString::number(line + 1));
        box.translate(numberWidth(), 0);
    }
    painter.setPen(colours().ink(toneOf(cell.side)));
    if (row.kind == Kind::Changed)
        painter.drawText(box.translated(6, 0), Qt::AlignVCenter, cell.side == Before ? "−" : "+");
}

void DiffCanvas::paintText(QPainter &painter, int index, const Cell &cell) const
{
    const Colours &c = colours();
    const DiffRow &row = rows[index];
    const QString text = document->text(cell.side, cell.line);
    const Range shown = shownRange(row, text);
    QTextLayout line(text.sliced(shown.start, shown.length), font);
    QList<QTextLayout::FormatRange> formats;
    for (const Span &span : spansOf(chunks.at(cell.side), cell.line)) {
        const int start = std::max(span.start - shown.start, 0);
        const int end = std::min(span.start + span.length - shown.start, shown.length);
        if (start < end)
            formats.emplace_back(QTextLayout::FormatRange{start, end - start, {}})
                .format.setForeground(c.tokens.at(size_t(span.token)));
    }
    line.setFormats(formats);
    shape(line);

    const QPoint origin(cell.box.left() + gutterWidth(), cell.box.top());
    const auto mark = [&](const QList<Range> &ranges, const QColor &colour) {
        const auto x = [&](int column) {
            return origin.x() + line.lineAt(0).cursorToX(std::clamp(column - shown.start, 0, shown.length));
        };
        for (const Range &range : ranges)
            painter.fillRect(QRectF(QPointF(x(range.start), origin.y()),
                                    QPointF(x(range.start + range.length), origin.y() + rowHeight)),
                             colour);
    };
    const Side other = cell.side == Before ? After : Before;
    if (const int partner = layout.sideBySide ? row.line.at(other) : row.partner;
        row.kind == Kind::Changed && partner >= 0)
        mark(changedWords(text, document->text(other, partner)), c.marks.at(cell.side));
    mark(occurrences(text, QChar(DiffDocument::hiddenMark), Qt::CaseSensitive), c.marks[Before]);
    mark(occurrences(text, sought, Qt::CaseInsensitive), QColor(255, 190, 0, 110));
    if (const auto [from, to] = std::minmax(anchor, cursor);
        from.row <= index && index <= to.row && (!layout.sideBySide || cell.side == selectedSide)) {
        const int start = index == from.row ? from.column : 0;
        mark({{start, (index == to.row ? to.column : int(text.size())) - start}},
             QColor(c.accent.red(), c.accent.green(), c.accent.blue(), 90));
    }
    painter.setPen(c.text);
    // Characters from another font must not move the baseline.
    line.draw(&painter, origin + QPointF(0, 2 + QFontMetricsF(font).ascent() - line.lineAt(0).ascent()));
}

void DiffCanvas::paintNote(QPainter &painter, const DiffNote &note, QRect box) const
{
    const Colours &c = colours();
    box.adjust(gutterWidth() + (layout.sideBySide ? width / 2 : 0) - 8, 0, -10, 0);
    paintBox(painter, box, c.selected, c.accent);
    box.adjust(8, 0, -2, 0);
    paintPill(painter, box, note.sign, Qt::RightEdge);
    paintLine(painter, box, note.id + "  " + revealed(note.title), sized(QFont(), 12), c.text);
}

} // namespace steward
