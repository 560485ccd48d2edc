#pragma once

#include "audit/merge_card.h"

#include <QColor>
#include <QFont>

namespace steward {

struct Colours {
    QColor page, side, text, muted, line, accent, onAccent, selected;
    std::array<QColor, 4> inks; // by Tone
    std::array<QColor, 4> washes; // the ground under each ink
    std::array<QColor, 2> marks; // changed words, by Side
    std::array<QColor, 7> tokens; // by Token

    QColor ink(Tone tone) const { return inks.at(size_t(tone)); }
    QColor wash(Tone tone) const { return washes.at(size_t(tone)); }
};

// Those that go with the application's palette.
const Colours &colours();
void applyTheme(bool dark);
// A style sheet from the resources, with each @name replaced by its colour.
QString themed(const QString &resource);

QFont codeFont();
QFont sized(QFont font, int pixels, QFont::Weight weight = QFont::Normal);
// So that a tone never rests on colour alone.
QString symbolOf(Tone tone);

} // namespace steward
