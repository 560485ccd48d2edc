#pragma once

#include "models/diff_document.h"

#include <QMap>

namespace steward {

struct DiffRow {
    enum class Kind : quint8 { Same, Changed, Gap, Finding, NoNewline };

    Kind kind = Kind::Same;
    std::array<int, 2> line{-1, -1}; // on each side, or -1
    int partner = -1; // in a unified change, the other side's line that this one replaces
    int part = 0; // of a wrapped line; for a gap, how many lines it hides; for a finding, which

    bool isCode() const { return kind == Kind::Same || kind == Kind::Changed; }
    Side side() const { return line[After] >= 0 ? After : Before; }
};

struct DiffLayout {
    bool sideBySide = false;
    int wrapAt = 0; // in columns, or 0 not to wrap
    QMap<int, int> opened; // ranges of the new side's lines that are not folded: first to last
    QMultiMap<int, int> findings; // from a line of the new side to a finding's index
};

std::vector<DiffRow> layOut(const DiffDocument &document, const DiffLayout &layout);

// Where each part of a wrapped line starts.
QList<int> wrapPoints(const QString &text, int columns);

struct Range {
    int start = 0;
    int length = 0;
};
// The words of `text` that `other` lacks. Nothing, if the two have too little in common.
QList<Range> changedWords(const QString &text, const QString &other);

} // namespace steward
