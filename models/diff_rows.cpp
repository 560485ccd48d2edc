#include "models/diff_rows.h"

namespace steward {
namespace {

using Kind = DiffRow::Kind;

constexpr int contextLines = 3;
constexpr qsizetype maxWords = 150;

class RowMaker {
public:
    RowMaker(const DiffDocument &document, const DiffLayout &layout) : m_document(document), m_layout(layout)
    {
        m_shown.resize(document.lineCount(After));
        for (const Hunk &hunk : document.diff().hunks)
            show(hunk.newStart - 1 - contextLines, hunk.newStart - 2 + hunk.added + contextLines);
        for (const auto &[first, last] : layout.opened.asKeyValueRange())
            show(first, last);
        for (const int line : layout.findings.uniqueKeys())
            show(line - contextLines, line + contextLines);
    }

    std::vector<DiffRow> make()
    {
        for (const Hunk &hunk : m_document.diff().hunks) {
            addUnchanged(hunk.newStart - 1);
            addHunk(hunk);
        }
        addUnchanged(m_document.lineCount(After));
        return std::move(m_rows);
    }

private:
    void show(int first, int last)
    {
        for (int line = std::max(first, 0); line <= last && line < int(m_shown.size()); ++line)
            m_shown[line] = true;
    }

    int partsOf(Side side, int line) const
    {
        // No byte takes more columns than a tab's four.
        if (line < 0 || m_layout.wrapAt == 0)
            return 1;
        const QByteArrayView bytes = m_document.bytes(side, line);
        if (bytes.size() + 3 * bytes.count('\t') < m_layout.wrapAt)
            return 1;
        return int(wrapPoints(m_document.text(side, line), m_layout.wrapAt).size());
    }

    void add(DiffRow row)
    {
        const auto [before, after] = row.line;
        for (const int parts = std::max(partsOf(Before, before), partsOf(After, after)); row.part < parts; ++row.part)
            m_rows.push_back(row);
        DiffRow mark{Kind::NoNewline};
        for (const Side side : {Before, After}) {
            if (row.kind == Kind::Changed && row.line.at(side) == m_document.lineCount(side) - 1 &&
                m_document.lacksFinalNewline(side))
                mark.line.at(side) = row.line.at(side);
        }
        if (mark.line != DiffRow().line)
            m_rows.push_back(mark);
        for (auto [found, end] = m_layout.findings.equal_range(after); found != end; ++found)
            m_rows.push_back({.kind = Kind::Finding, .line = row.line, .part = *found});
    }

    void addUnchanged(int end)
    {
        while (m_next[After] < end) {
            int hidden = 0;
            while (m_next[After] + hidden < end && !m_shown[m_next[After] + hidden])
                ++hidden;
            // Folding one line would save nothing.
            if (hidden > 1)
                m_rows.push_back({.kind = Kind::Gap, .line = m_next, .part = hidden});
            else
                add({Kind::Same, m_next});
            for (int &line : m_next)
                line += std::max(hidden, 1);
        }
    }

    void addHunk(const Hunk &hunk)
    {
        const auto before = [&](int i) { return i < hunk.removed ? m_next[Before] + i : -1; };
        const auto after = [&](int i) { return i < hunk.added ? m_next[After] + i : -1; };
        if (m_layout.sideBySide) {
            for (int i = 0; i < std::max(hunk.removed, hunk.added); ++i)
                add({Kind::Changed, {before(i), after(i)}});
        } else {
            for (int i = 0; i < hunk.removed; ++i)
                add({Kind::Changed, {before(i), -1}, after(i)});
            for (int i = 0; i < hunk.added; ++i)
                add({Kind::Changed, {-1, after(i)}, before(i)});
        }
        m_next = {m_next[Before] + hunk.removed, m_next[After] + hunk.added};
    }

    const DiffDocument &m_document;
    const DiffLayout &m_layout;
    std::vector<bool> m_shown;
    std::array<int, 2> m_next{};
    std::vector<DiffRow> m_rows;
};

QList<QStringView> wordsOf(const QString &text)
{
    const auto inWord = [](QChar c) { return c.unicode() < 0x3000 && (c.isLetterOrNumber() || c == u'_'); };
    QList<QStringView> words;
    for (qsizetype start = 0, end = 1; start < text.size() && words.size() <= maxWords; start = end++) {
        while (end < text.size() && ((inWord(text[start]) && inWord(text[end])) ||
                                     (text[start].isSpace() && text[end].isSpace()) || text[end].isLowSurrogate()))
            ++end;
        words << QStringView(text).sliced(start, end - start);
    }
    return words;
}

} // namespace

std::vector<DiffRow> layOut(const DiffDocument &document, const DiffLayout &layout)
{
    return RowMaker(document, layout).make();
}

QList<int> wrapPoints(const QString &text, int columns)
{
    QList<int> starts{0};
    for (int i = 0, used = 0; columns > 0 && i < text.size(); ++i) {
        const char16_t code = text[i].unicode();
        const int width = text[i].isLowSurrogate() ? 0 : 1 + int(code >= 0x2E80) + 3 * int(code == u'\t');
        used += width;
        if (used > columns && width > 0 && i > starts.last()) {
            starts << i;
            used = width;
        }
    }
    return starts;
}

QList<Range> changedWords(const QString &text, const QString &other)
{
    const QList<QStringView> ours = wordsOf(text);
    const QList<QStringView> theirs = wordsOf(other);
    if (ours.size() > maxWords || theirs.size() > maxWords)
        return {};
    // Characters in common from each pair of positions on.
    const qsizetype width = theirs.size() + 1;
    std::vector<int> table((ours.size() + 1) * width);
    const auto common = [&](qsizetype i, qsizetype j) -> int & { return table[i * width + j]; };
    for (qsizetype i = ours.size() - 1; i >= 0; --i) {
        for (qsizetype j = theirs.size() - 1; j >= 0; --j)
            common(i, j) = ours[i] == theirs[j] ? common(i + 1, j + 1) + int(ours[i].size())
                                                : std::max(common(i + 1, j), common(i, j + 1));
    }
    if (common(0, 0) < std::max(text.size(), other.size()) * 2 / 5)
        return {};
    QList<Range> ranges;
    for (qsizetype i = 0, j = 0; i < ours.size();) {
        if (j < theirs.size() && ours[i] == theirs[j]) {
            ++i;
            ++j;
        } else if (j < theirs.size() && common(i, j + 1) >= common(i + 1, j)) {
            ++j;
        } else {
            const int start = int(ours[i].data() - text.constData());
            if (ranges.isEmpty() || ranges.last().start + ranges.last().length != start)
                ranges.append({start, 0});
            ranges.last().length += int(ours[i++].size());
        }
    }
    return ranges;
}

} // namespace steward
