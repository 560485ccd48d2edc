#pragma once

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QLabel>
#include <QToolButton>

#include <variant>

// Small pieces that every pane is built from.
namespace steward {

// It never takes its text for HTML. `role` picks a rule of the style sheet.
QLabel *plainLabel(const char *role = "", const QString &text = {});
QToolButton *actionButton(QAction *action, const char *role = "plain");
QWidget *rule();
QWidget *sidePanel(QLayout *layout);
QWidget *holding(QLayout *layout);

struct Stretch {};
using Part = std::variant<QWidget *, QLayout *, Stretch>;
QBoxLayout *row(std::initializer_list<Part> parts, int spacing = 8, QMargins margins = {});
QBoxLayout *column(std::initializer_list<Part> parts, int spacing = 0, QMargins margins = {});

// Draws a pill that starts or ends at the middle of that edge of `room`, and takes its width off `room`.
void paintPill(QPainter &painter, QRect &room, const Sign &sign, Qt::Edge edge);
void paintBox(QPainter &painter, const QRectF &box, const QColor &ground, const QColor &border);
void paintLine(QPainter &painter, const QRect &box, const QString &text, const QFont &font, const QColor &colour);

// One line that is cut short instead of widening the window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const char *role);

protected:
    void paintEvent(QPaintEvent *event) override;
};

class Card : public QWidget {
    Q_OBJECT

public:
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};

// What has only just appeared must not take a click or key that was meant for something else.
class ClickGuard {
public:
    static constexpr int settleMs = 600;

    void arm() { m_clock.start(); }
    bool lets() const { return !m_clock.isValid() || m_clock.hasExpired(settleMs); }

private:
    QElapsedTimer m_clock;
};

} // namespace steward
