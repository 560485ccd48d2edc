#include "widgets/common/parts.h"

#include <QPainter>
#include <QPixmapCache>

namespace steward {
namespace {

// QLabel lays its text out a dozen times to guess a good size, and again whenever a layout asks.
class WrappedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    QSize sizeHint() const override
    {
        return {std::min<int>(int(text().size()), 80) * fontMetrics().averageCharWidth(), fontMetrics().height()};
    }
    int heightForWidth(int width) const override
    {
        if (const std::pair measured(text(), font()); std::exchange(m_measured, measured) != measured)
            m_heights.clear();
        int &height = m_heights[width];
        return height != 0 ? height : height = QLabel::heightForWidth(width);
    }

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable QHash<int, int> m_heights;
};

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<Part> parts, int spacing, QMargins margins)
{
    auto *layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const Part &part : parts) {
        if (const auto *widget = std::get_if<QWidget *>(&part))
            layout->addWidget(*widget);
        else if (const auto *inner = std::get_if<QLayout *>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *plainLabel(const char *role, const QString &text)
{
    auto *label = new WrappedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setWordWrap(true);

    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QToolButton *actionButton(QAction *action, const char *role)
{
    auto *button = new QToolButton;
    button->setProperty("role", role);
    button->setDefaultAction(action);
    return button;
}

QWidget *rule()
{
    auto *line = new QFrame;
    line->setProperty("role", "rule");
    line->setFixedHeight(1);
    return line;
}

QWidget *holding(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *sidePanel(QLayout *layout)
{
    QWidget *panel = holding(layout);
    panel->setProperty("role", "side");
    return panel;
}

QBoxLayout *row(std::initializer_list<Part> parts, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, parts, spacing, margins);
}

QBoxLayout *column(std::initializer_list<Part> parts, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, parts, spacing, margins);
}

void paintPill(QPainter &painter, QRect &room, const Sign &sign, Qt::Edge edge)
{
    painter.save();
    painter.setFont(sized(QFont(), 11, QFont::DemiBold));
    const int width = painter.fontMetrics().horizontalAdvance(sign.text) + 16;
    const QRect pill(edge == Qt::LeftEdge ? room.left() : room.right() - width, room.center().y() - 8, width, 18);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().wash(sign.tone));
    painter.drawRoundedRect(pill, 9, 9);
    painter.setPen(colours().ink(sign.tone));
    painter.drawText(pill, Qt::AlignCenter, sign.text);
    painter.restore();
    room.adjust(edge == Qt::LeftEdge ? width + 8 : 0, 0, edge == Qt::LeftEdge ? 0 : -width - 8, 0);
}

void paintBox(QPainter &painter, const QRectF &box, const QColor &ground, const QColor &border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(ground);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.restore();
}

void paintLine(QPainter &painter, const QRect &box, const QString &text, const QFont &font, const QColor &colour)
{
    // Shaping and blending text is most of what a frame costs, and most lines were there a frame ago.
    const qreal scale = painter.device()->devicePixelRatio();
    const QString key = QString("%1 %2 %3 %4 ").arg(box.width()).arg(box.height()).arg(scale).arg(colour.rgba()) +
                        font.key() + text.left(400);
    QPixmap line;
    if (!QPixmapCache::find(key, &line) && !box.isEmpty()) {
        line = QPixmap(box.size() * scale);
        line.setDevicePixelRatio(scale);
        line.fill(Qt::transparent);
        QPainter own(&line);
        own.setFont(font);
        own.setPen(colour);
        own.drawText(QRect({}, box.size()), Qt::AlignVCenter | Qt::TextSingleLine,
                     own.fontMetrics().elidedText(text.left(400), Qt::ElideRight, box.width()));
        own.end();
        QPixmapCache::insert(key, line);
    }
    painter.drawPixmap(box.topLeft(), line);
}

ElidedLabel::ElidedLabel(const char *role)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintLine(painter, contentsRect(), text(), font(), palette().color(foregroundRole()));
}

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &c = colours();
    paintBox(painter, rect(), m_tone == Tone::Plain ? c.side : c.wash(m_tone),
             m_tone == Tone::Plain ? c.line : c.ink(m_tone));
}

} // namespace steward
