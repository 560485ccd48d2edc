#pragma once

#include "widgets/diff/diff_canvas.h"

#include <QAbstractScrollArea>

namespace steward {

// One file's diff. It paints only the rows in sight.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    DiffView();

    const DiffCanvas &canvas() const { return m_canvas; }
    void setDocument(const std::shared_ptr<const DiffDocument> &document);
    void addColours(const ColourChunk &chunk);
    // Each note's line is on the new side.
    void setNotes(const QList<DiffNote> &notes);
    void setSideBySide(bool on);
    void setWrapping(bool on);
    // For when there are no lines to show.
    void setEmptyText(const QString &text);

    void revealLine(int line);
    void openAll();
    // These return false when this file has no more.
    bool stepToChange(bool forward);
    bool find(const QString &text, bool forward);
    QString selectedText() const;

signals:
    void noteClicked(const QString &findingId);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();
    void paintWithoutLines(QPainter &painter);
    int rowAt(int y) const;
    int rowOf(Side side, int line) const;
    TextPlace placeAt(const QPoint &point) const;
    void select(Side side, int line, Range range);

    DiffCanvas m_canvas;
    bool m_wraps = false;
    QString m_emptyText;
};

} // namespace steward
