#include "widgets/team/score_chart.h"

#include "domain/result.h"
#include "domain/text.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace steward {
namespace {

constexpr int legendHeight = 52;
constexpr int botHeight = 82;

struct Share {
    QString title;
    int count;
    QColor colour;
};

std::array<Share, 4> sharesOf(const Score &score)
{
    const Colours &c = colours();
    return {{{ScoreChart::tr("Found by it alone"), score.alone, c.ink(Tone::Good)},
             {ScoreChart::tr("Accepted, but duplicated"), score.accepted - score.alone, c.marks[1]},
             {ScoreChart::tr("Rejected"), score.rejected, c.ink(Tone::Bad)},
             {ScoreChart::tr("Set aside"), score.setAside, c.ink(Tone::Warning)}}};
}

} // namespace

void ScoreChart::present(const QList<Score> &scores)
{
    m_scores = scores;
    QStringList lines;
    for (const Score &score : scores)
        lines << score.bot + ": " + scoreInBrief(score);
    setAccessibleName(tr("Reviewer scorecard"));
    setAccessibleDescription(lines.join('\n'));
    setMinimumHeight(legendHeight + int(scores.size()) * botHeight);
    update();
}

void ScoreChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &c = colours();
    if (m_scores.isEmpty()) {
        painter.setPen(c.muted);
        painter.drawText(rect().adjusted(24, 40, -24, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         Tr::tr("No bot's comment has been triaged here yet."));
        return;
    }
    const QRect room = rect().adjusted(20, 0, -20, 0);
    const QFont small = sized(font(), 12);
    int x = room.left();
    for (const Share &share : sharesOf({})) {
        painter.fillRect(x, 22, 10, 10, share.colour);
        const int width = QFontMetrics(small).horizontalAdvance(share.title);
        paintLine(painter, {x + 16, 17, width + 4, 20}, share.title, small, c.muted);
        x += width + 36;
    }
    const int most = std::ranges::max(m_scores, {}, &Score::raised).raised;
    int y = legendHeight;
    for (const Score &score : std::as_const(m_scores)) {
        paintLine(painter, {room.left(), y, room.width(), 20}, revealed(score.bot), sized(font(), 13, QFont::DemiBold),
                  c.text);
        QRectF part(room.left(), y + 24, 0, 18);
        for (const Share &share : sharesOf(score)) {
            part = QRectF(part.right(), part.top(), double(std::min(room.width(), 900)) * share.count / most,
                          part.height());
            if (share.count > 0)
                painter.fillRect(part.adjusted(0, 0, part.width() > 4 ? -2 : 0, 0), share.colour);
        }
        paintLine(painter, {room.left(), y + 46, room.width(), 20}, scoreInBrief(score), small, c.muted);
        y += botHeight;
    }
}

} // namespace steward
