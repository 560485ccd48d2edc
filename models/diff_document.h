#pragma once

#include "domain/file_diff.h"

#include <QImage>

#include <array>

namespace steward {

enum Side : quint8 { Before, After };

// One file's two sides, ready to be shown. It never changes once made, so threads can share it.
class DiffDocument {
public:
    explicit DiffDocument(FileDiff diff);

    const FileDiff &diff() const { return m_diff; }
    int lineCount(Side side) const { return int(m_starts.at(side).size()) - 1; }
    // Lines count from 0, and come without their ending.
    QByteArrayView bytes(Side side, int line) const;
    // For showing: at most `maxColumns` characters, each one that can't be seen replaced by one that can.
    QString text(Side side, int line) const;
    bool lacksFinalNewline(Side side) const;
    int widestLine() const { return m_widest; }

    // What this is, where the lines don't say: a rename, a mode change, a binary file and the like.
    const QStringList &notes() const { return m_notes; }
    const QImage &image(Side side) const { return m_images.at(side); }

    static constexpr int maxColumns = 10'000;
    static constexpr char16_t hiddenMark = u'◆';

private:
    const QByteArray &content(Side side) const { return side == Before ? m_diff.before : m_diff.after; }
    void describe();

    FileDiff m_diff;
    std::array<std::vector<qsizetype>, 2> m_starts;
    std::array<QImage, 2> m_images;
    QStringList m_notes;
    int m_widest = 0;
    bool m_showsReturns = false;
};

} // namespace steward
