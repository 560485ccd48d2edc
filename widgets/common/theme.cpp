#include "widgets/common/theme.h"

#include "domain/text.h"

#include <QApplication>
#include <QPalette>

namespace steward {
namespace {

const Colours &scheme(bool dark)
{
    // clang-format off
    static const Colours day{0xffffff, 0xf5f6f8, 0x1c2128, 0x5d6672, 0xdde1e6, 0x2457d6, 0xffffff, 0xe3ebfd,
                             {0x555e69, 0x17732f, 0x8a5a00, 0xbf2424}, {0xeaedf1, 0xe3f7e8, 0xfff4d9, 0xfdeaea}, {0xf9c2c2, 0xaeebbd},
                             {0x1c2128, 0x8a2fb8, 0x0b6b8a, 0x9a4b00, 0x1d4fc4, 0x5f6975, 0x5a3fc0}};
    static const Colours night{0x16191d, 0x1c2026, 0xe6e9ed, 0x9aa3af, 0x30363f, 0x6496fa, 0x0d1424, 0x22304d,
                               {0xaab2bd, 0x62d283, 0xe8b341, 0xff8f87}, {0x292e36, 0x16301f, 0x352a10, 0x3d1d1f}, {0x77302f, 0x245f37},
                               {0xe6e9ed, 0xd49af0, 0x6cd0e8, 0xebb070, 0x8db4ff, 0x9aa3af, 0xb8b0ff}};
    // clang-format on
    return dark ? night : day;
}

} // namespace

const Colours &colours()
{
    return scheme(QApplication::palette().color(QPalette::Window).lightness() < 128);
}

void applyTheme(bool dark)
{
    const Colours &c = scheme(dark);
    QPalette palette(c.side, c.page);
    for (const auto &[role, colour] :
         std::initializer_list<std::pair<QPalette::ColorRole, QColor>>{{QPalette::Base, c.page},
                                                                       {QPalette::WindowText, c.text},
                                                                       {QPalette::Text, c.text},
                                                                       {QPalette::ButtonText, c.text},
                                                                       {QPalette::PlaceholderText, c.muted},
                                                                       {QPalette::Highlight, c.accent},
                                                                       {QPalette::HighlightedText, c.onAccent},
                                                                       {QPalette::Link, c.accent},
                                                                       {QPalette::ToolTipBase, c.side},
                                                                       {QPalette::ToolTipText, c.text}})
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.muted);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(sized(QFont("Inter"), 13));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(themed("cockpit.qss"));
}

QString themed(const QString &resource)
{
    const Colours &c = colours();
    QString sheet = resourceText(resource);
    for (const auto &[name, colour] : std::initializer_list<std::pair<const char *, QColor>>{{"@page", c.page},
                                                                                             {"@side", c.side},
                                                                                             {"@text", c.text},
                                                                                             {"@muted", c.muted},
                                                                                             {"@line", c.line},
                                                                                             {"@accent", c.accent},
                                                                                             {"@onAccent", c.onAccent},
                                                                                             {"@selected", c.selected}})
        sheet.replace(name, colour.name());
    return sheet;
}

QFont codeFont()
{
    QFont font = sized(QFont("JetBrains Mono"), 12);
    font.setStyleHint(QFont::Monospace);
    font.setStyleStrategy(QFont::PreferNoShaping); // a ligature would hide what the characters are
    return font;
}

QFont sized(QFont font, int pixels, QFont::Weight weight)
{
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QString symbolOf(Tone tone)
{
    return QStringList{"·", "✓", "–", "✗"}.at(int(tone));
}

} // namespace steward
