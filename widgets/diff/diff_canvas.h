#pragma once

#include "audit/merge_card.h"
#include "models/diff_rows.h"
#include "models/syntax_colours.h"

#include <QFont>
#include <QRect>

class QPainter;
class QTextLayout;

namespace steward {

// A finding, to be shown under its line.
struct DiffNote {
    QString id;
    QString title;
    Sign sign;
    QString path;
    int line = 0;
    QString commit; // that `line` counts in
    QString quote;

    bool operator==(const DiffNote &other) const
    {
        return id == other.id && sign.text == other.sign.text && line == other.line;
    }
};

// A place in the text of one of the rows.
struct TextPlace {
    int row = -1;
    int column = 0;

    auto operator<=>(const TextPlace &) const = default;
};

// All that a diff view shows, and how to draw one row of it. It costs the same however long the file is.
struct DiffCanvas {
    // One line's part of a row, gutter included.
    struct Cell {
        Side side;
        int line;
        QRect box;
    };

    DiffCanvas();

    int gutterWidth() const;
    int columns() const;
    QList<Cell> cellsOf(const DiffRow &row, int top) const;
    // The part of the line's text that this row shows.
    Range shownRange(const DiffRow &row, const QString &text) const;
    int columnAt(const DiffRow &row, const Cell &cell, int x) const;
    void paintRow(QPainter &painter, int index, int top) const;

    std::shared_ptr<const DiffDocument> document;
    DiffLayout layout;
    std::vector<DiffRow> rows;
    std::array<std::vector<ColourChunk>, 2> chunks;
    QList<DiffNote> notes;
    int width = 0;
    int firstColumn = 0;
    QString sought;
    TextPlace anchor;
    TextPlace cursor;
    Side selectedSide = After; // counts only side by side

    QFont font;
    int rowHeight;
    double columnWidth;

private:
    int numberWidth() const;
    void shape(QTextLayout &text) const;
    void paintGutter(QPainter &painter, const DiffRow &row, const Cell &cell) const;
    void paintText(QPainter &painter, int index, const Cell &cell) const;
    void paintNote(QPainter &painter, const DiffNote &note, QRect box) const;
};

} // namespace steward
