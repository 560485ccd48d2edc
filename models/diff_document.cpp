#include "models/diff_document.h"

#include "domain/result.h"
#include "domain/text.h"

#include <QLocale>

namespace steward {

DiffDocument::DiffDocument(FileDiff diff) : m_diff(std::move(diff))
{
    std::array<qsizetype, 2> returns{};
    for (const Side side : {Before, After}) {
        const QByteArray &all = content(side);
        std::vector<qsizetype> &starts = m_starts.at(side);
        starts.push_back(0);
        if (m_diff.binary)
            m_images.at(side).loadFromData(all);
        while (!m_diff.binary && starts.back() < all.size()) {
            const qsizetype end = all.indexOf('\n', starts.back());
            const qsizetype next = end < 0 ? all.size() : end + 1;
            returns.at(side) += int(end > 0 && all[end - 1] == '\r');
            m_widest = std::max(m_widest, int(std::min<qsizetype>(next - starts.back(), maxColumns)));
            starts.push_back(next);
        }
    }
    // Carriage returns are noise when every line has one.
    const auto everywhere = [&](Side side) {
        return returns.at(side) == lineCount(side) - int(lacksFinalNewline(side));
    };
    m_showsReturns = !everywhere(Before) || !everywhere(After);
    describe();
}

QByteArrayView DiffDocument::bytes(Side side, int line) const
{
    const std::vector<qsizetype> &starts = m_starts.at(side);
    const QByteArrayView whole =
        QByteArrayView(content(side)).sliced(starts.at(line), starts.at(line + 1) - starts.at(line));
    return whole.endsWith('\n') ? whole.chopped(1) : whole;
}

QString DiffDocument::text(Side side, int line) const
{
    QByteArrayView raw = bytes(side, line);
    if (raw.endsWith('\r') && !m_showsReturns)
        raw.chop(1);
    QString shown = QString::fromUtf8(raw.first(std::min<qsizetype>(raw.size(), maxColumns)));
    for (QChar &c : shown) {
        if (c < u' ' && c != u'\t')
            c = QChar(0x2400 + c.unicode());
        else if (c >= u'\x7f' && (c.category() == QChar::Other_Format || c.category() == QChar::Other_Control ||
                                  c == u'\u2028' || c == u'\u2029'))
            c = hiddenMark;
    }
    if (raw.size() > maxColumns)
        shown += " … " + Tr::tr("%1 more").arg(QLocale().formattedDataSize(raw.size() - maxColumns));
    return shown;
}

bool DiffDocument::lacksFinalNewline(Side side) const
{
    return lineCount(side) > 0 && !content(side).endsWith('\n');
}

void DiffDocument::describe()
{
    const FileDiff &diff = m_diff;
    const bool added = diff.oldMode == FileMode::Absent;
    const bool deleted = diff.newMode == FileMode::Absent;
    const FileMode mode = deleted ? diff.oldMode : diff.newMode;
    const QByteArray &shown = deleted ? diff.before : diff.after;
    const auto size = [](const QByteArray &all) { return QLocale().formattedDataSize(all.size()); };
    const auto octal = [](FileMode value) { return QString::number(int(value), 8); };
    const bool holdsBidi =
        !diff.binary && shown.contains('\xe2') && std::ranges::any_of(QString::fromUtf8(shown), isBidiControl);
    for (const auto &[holds, note] : std::initializer_list<std::pair<bool, QString>>{
             {added && !deleted, Tr::tr("New file")},
             {deleted, added ? Tr::tr("Not in this commit") : Tr::tr("Deleted")},
             {diff.oldPath != diff.path, Tr::tr("Renamed from %1").arg(revealed(diff.oldPath))},
             {!added && !deleted && diff.oldMode != diff.newMode,
              Tr::tr("Mode %1 → %2").arg(octal(diff.oldMode), octal(diff.newMode))},
             {mode == FileMode::Link, Tr::tr("Symbolic link")},
             {mode == FileMode::Submodule, Tr::tr("Submodule")},
             {diff.binary, Tr::tr("Binary, %1 → %2").arg(size(diff.before), size(diff.after))},
             {shown.startsWith("version https://git-lfs"), Tr::tr("Git LFS pointer")},
             {shown.isEmpty() && mode != FileMode::Absent, Tr::tr("Empty")},
             {!diff.binary && !shown.isValidUtf8(), Tr::tr("Not UTF-8")},
             {holdsBidi, Tr::tr("Holds bidirectional control characters, shown as %1").arg(QChar(hiddenMark))}}) {
        if (holds)
            m_notes << note;
    }
}

} // namespace steward
