#include "widgets/common/choice_button.h"

#include "widgets/common/parts.h"

#include <QPainter>

namespace steward {

ChoiceButton::ChoiceButton()
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

// Not through setText, where an ampersand would make a shortcut.
void ChoiceButton::setWords(const QString &label, const QString &consequence, bool recommended)
{
    m_label = label;
    m_recommended = recommended;
    setAccessibleName(label);
    setAccessibleDescription(consequence);
    updateGeometry();
    update();
}

std::array<QRect, 2> ChoiceButton::places(int width) const
{
    const auto below = [&](int top, const QFont &face, const QString &words) {
        const QRect room(13, top, width - 26, 0);
        return QRect(room.topLeft(),
                     QSize(room.width(), QFontMetrics(face).boundingRect(room, Qt::TextWordWrap, words).height()));
    };
    const QRect label = below(10, sized(font(), 13, QFont::Medium), m_label);
    return {label, below(label.bottom() + 4, sized(font(), 12), accessibleDescription())};
}

int ChoiceButton::heightForWidth(int width) const
{
    return places(width)[1].bottom() + 12;
}

void ChoiceButton::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &c = colours();
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    paintBox(painter, rect(), m_recommended ? c.accent : c.page, m_recommended || underMouse() ? c.accent : c.line);
    if (hasFocus())
        paintBox(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, m_recommended ? c.onAccent : c.accent);
    const auto [label, consequence] = places(width());
    painter.setFont(sized(font(), 13, QFont::Medium));
    painter.setPen(m_recommended ? c.onAccent : c.text);
    painter.drawText(label, Qt::TextWordWrap, m_label);
    painter.setFont(sized(font(), 12));
    painter.setPen(m_recommended ? c.onAccent : c.muted);
    painter.drawText(consequence, Qt::TextWordWrap, accessibleDescription());
}

} // namespace steward
