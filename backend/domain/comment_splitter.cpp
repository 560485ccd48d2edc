#include "domain/comment_splitter.h"

#include "domain/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace steward {
namespace {

using Pattern = QRegularExpression;
constexpr auto byLine = Pattern::MultilineOption;
constexpr int maxDepth = 8;

struct Point {
    QString text;
    QString path;
    int line = 0;
};

// What a bot's format yields: points, and the text around them.
struct Parts {
    QList<Point> points;
    QString rest; // to triage, unless it is the bot's usual frame
    QString known; // blocks that repeat the points or describe the review
};

// A <details> block, or the text between blocks, which has no summary.
struct Block {
    QString summary;
    QString inside;
    QString whole;
};

QList<Block> blocksOf(const QString &text)
{
    // Tags inside code are matched too, so that they are stepped over.
    static const Pattern tags(R"(^ *(`{3,})[^`\n]*\n(?:[^\n]*+\n)*? *\1|`[^`\n]*+`|<(/?)details\b[^>\n]{0,40}>)",
                              byLine);
    static const Pattern summary(R"(^<details(?: open)?>\s*<summary>(.*?)</summary>)");
    QList<Block> blocks;
    qsizetype start = 0;
    int depth = 0;
    const auto cutAt = [&](qsizetype end) {
        const QString whole = text.sliced(start, end - start);
        const auto match = depth == 0 ? summary.match(whole) : QRegularExpressionMatch();
        blocks.append({match.captured(1), whole.sliced(match.capturedLength()), whole});
        start = end;
    };
    for (const auto &tag : tags.globalMatch(text)) {
        if (!tag.capturedView().startsWith('<'))
            continue;
        if (tag.capturedView(2).isEmpty()) {
            if (depth == 0)
                cutAt(tag.capturedStart());
            ++depth;
        } else if (std::exchange(depth, std::max(0, depth - 1)) == 1) {
            cutAt(tag.capturedEnd());
        }
    }
    cutAt(text.size());
    return blocks;
}

// Each match of `heading` starts a point. Its groups `path` and `line` are optional.
void cutAtHeadings(const QString &text, const Pattern &heading, const QString &path, Parts &parts)
{
    auto match = heading.match(text);
    parts.rest += text.left(match.hasMatch() ? match.capturedStart() : text.size());
    while (match.hasMatch()) {
        const auto next = heading.match(text, match.capturedEnd());
        const qsizetype end = next.hasMatch() ? next.capturedStart() : text.size();
        parts.points.append(
            {text.sliced(match.capturedStart(), end - match.capturedStart()),
             match.hasCaptured(u"path") ? QUrl::fromPercentEncoding(match.captured("path").toUtf8()) : path,
             match.captured("line").toInt()});
        match = next;
    }
}

void splitCodeRabbit(const QString &text, int depth, Parts &parts)
{
    static const Pattern section(
        R"(Nitpick comments|Outside diff range|Additional comments|Comments failed to post|Duplicate comments|(Minor|Major|Critical|Other) comments)");
    static const Pattern file(R"(^(\S.*?)(?:-\d+(?:-\d+)?)? \(\d+\)$)");
    static const Pattern known(R"(Prompt for|Autofix)");
    static const Pattern aboutReview(R"(Review info|Review details)");
    static const Pattern single(R"(<code>(?<path>[^<\n]+):(?<line>\d+)(?:-\d+)?</code>)");
    static const Pattern entry(R"(^(?:Line range hint )?`?(?<line>\d+)(?:-\d+)?`?: )", byLine);
    for (const Block &block : blocksOf(text)) {
        const auto inFile = file.match(block.summary);
        if (const auto place = single.match(block.summary); place.hasMatch()) {
            parts.points.append({block.whole, place.captured("path"), place.captured("line").toInt()});
        } else if (block.summary.contains(aboutReview) && depth < maxDepth) {
            // It lists files and settings, but “Additional comments” stand in it too.
            for (const Block &inner : blocksOf(block.inside)) {
                if (inner.summary.contains(section))
                    splitCodeRabbit(inner.whole, depth + 1, parts);
                else
                    parts.known += inner.whole;
            }
        } else if (block.summary.contains(section) && depth < maxDepth) {
            parts.known += block.summary + '\n';
            splitCodeRabbit(block.inside, depth + 1, parts);
        } else if (depth > 0 && inFile.hasMatch() && block.inside.contains(entry)) {
            cutAtHeadings(block.inside, entry, inFile.captured(1), parts);
        } else {
            (block.summary.contains(known) ? parts.known : parts.rest) += block.whole;
        }
    }
}

void splitCopilot(const QString &text, Parts &parts)
{

    static const Pattern entry(R"(^\*\*(?<path>[^*\n]+):(?<line>\d+)\*\*)", byLine);
    for (const Block &block : blocksOf(text)) {
        if (block.whole.contains(entry))
            cutAtHeadings(block.whole, entry, {}, parts);
        else
            (block.summary.contains("summary per file") ? parts.known : parts.rest) += block.whole;
    }
}

Parts split(const QString &bot, const Candidate &comment)
{
    static const Pattern quoteMarks("^(?:> ?)+", byLine);
    static const Pattern codexEntry(R"(^https://\S+?/blob/[0-9a-f]+/(?<path>[^\s#]+)#L(?<line>\d+))", byLine);
    static const Pattern geminiEntry(R"(^(?:!\[security[\w-]*\]\S* )*!\[(?:critical|high|medium|low)\])", byLine);
    static const Pattern bugbotEntry(R"(^### .+\n+(?:<!-- )?\*\*(?:High|Medium|Low) Severity)", byLine);
    Parts parts;
    if (bot == "coderabbitai" && comment.surface == Surface::Review) {
        splitCodeRabbit(QString(comment.body).remove(quoteMarks), 0, parts);
    } else if (bot == "copilot-pull-request-reviewer" && comment.surface == Surface::Review) {
        splitCopilot(comment.body, parts);
    } else if (bot == "chatgpt-codex-connector" && comment.surface != Surface::Thread) {
        for (const Block &block : blocksOf(comment.body)) {
            if (block.summary.contains("About Codex"))
                parts.known += block.whole;
            else
                cutAtHeadings(block.whole, codexEntry, {}, parts);
        }
    } else if (bot == "gemini-code-assist" || bot == "cursor") {
        cutAtHeadings(comment.body, bot == "cursor" ? bugbotEntry : geminiEntry, {}, parts);
    } else {
        parts.rest = comment.body;
    }
    return parts;
}

bool isOnlyFrame(QString text)
{
    static const Pattern frame(
        R"(<!--[^>]{0,200}-->|</?(details|blockquote)>|\[!\w+\]|\*\*Actionable comments posted: \d+\*\*|)"
        R"(\*\*\W*(Outside diff range|Nitpick) comments \(\d+\)\*\*|Some comments are outside the diff.*|Inline review comments failed to post.*|)"
        R"(### 💡 Codex Review|Here are some automated review suggestions.*|\*\*Reviewed commit:.*|)"
        R"(Codex Review: Didn't find any major issues.*|Cursor Bugbot has reviewed your changes.*|<sup>Bugbot Autofix.*)");
    return std::ranges::none_of(text.remove(frame), [](QChar c) { return c.isLetterOrNumber(); });
}

bool isOnlyPraise(const QString &point)
{
    static const Pattern praise(R"(^`?\d+(-\d+)?`?: \W*LGTM\W*?(\s|-|</\w+>)*$)");
    return point.contains(praise);
}

// Any bot's way of saying that it has run out: short, said first, and about no code. In doubt, triage decides.
bool saysQuotaIsSpent(const QString &text)
{
    static const Pattern markup(R"(<[^>]{0,300}>|\(https?://[^)\s]*\))");
    static const Pattern spent(
        R"(\b(you(['’]ve| have)?|(your|this) [\w -]{1,30} ha(s|ve))\s+(reached|exceeded|hit|used|exhausted|run out of)\b[^.\n]{0,60}\b(limits?|quota|credits|budget|allowance)\b|)"
        R"(\b(usage|review|spend) (limits?|quota) (has been |is )?(reached|exceeded|exhausted)|\byour (free )?trial has (ended|expired))",
        Pattern::CaseInsensitiveOption);
    static const Pattern reasoning(
        R"(\b(if|when|whenever|after|once|before|because|while|unless|but|so|still|never|bug|blocker|P[0-3]|is|are|the)\b)",
        Pattern::CaseInsensitiveOption);
    static const Pattern code(R"(`[^@]\w|\w\.\w+:\d|\w\(\)|\bline \d)");
    const QString words = text.left(4000).remove(markup).simplified();
    const auto said = spent.match(words);
    if (words.size() >= 700 || !said.hasMatch() || said.capturedStart() > 60 || words.contains(code))
        return false;
    const QString around =
        words.first(said.capturedStart()) + ' ' + words.sliced(said.capturedEnd()).section('.', 0, 0).left(60);
    return !around.contains(reasoning);
}

} // namespace

// Only the author and the words together make a notice: anyone can write "rate limited".
bool isNotice(const QString &bot, const QString &text)
{
    static const QHash<QString, Pattern> notices{
        {"chatgpt-codex-connector", Pattern("reached your Codex usage limits|To use Codex here")},
        {"coderabbitai",
         Pattern(
             R"(rate limited by coderabbit|^[>#* ]*(Rate limit exceeded|Review limit reached|Review skipped|Reviews paused|Review failed|Currently processing|.{0,30}rate limited))",
             byLine)},
        {"copilot-pull-request-reviewer", Pattern("^Copilot .{0,60}(unable|n't able) to review")},
        {"cursor", Pattern(R"(^(<h3>|#+ )?Bugbot couldn.t run|^This PR is too large for Bugbot)")},
    };
    return (notices.contains(bot) && text.contains(notices[bot])) || (!bot.isEmpty() && saysQuotaIsSpent(text));
}

bool isStatusPost(const QString &bot, const QString &text)
{
    return (bot == "coderabbitai" && text.contains("summarize by coderabbit.ai")) ||
           (bot == "gemini-code-assist" && text.startsWith("## Summary of Changes")) ||
           (bot == "chatgpt-codex-connector" && text.contains("codex-pull-request-review-summary"));
}

QList<Candidate> splitComment(const Candidate &comment)
{
    Candidate whole = comment;
    whole.body.remove('\r');
    // REST spells a bot's login otherwise than GraphQL.
    if (whole.author.endsWith("[bot]") || whole.author == "Copilot") {
        whole.author = whole.author == "Copilot" ? "copilot-pull-request-reviewer" : whole.author.chopped(5);
        whole.authorKind = AuthorKind::Bot;
    }
    const QString bot = whole.authorKind == AuthorKind::Bot ? whole.author : QString();
    const Parts parts = split(bot, whole);
    const bool framed = !bot.isEmpty() && isOnlyFrame(parts.rest);

    QList<Candidate> candidates;
    const auto add = [&](CandidateKind kind, const Point &point) {
        if (point.text.trimmed().isEmpty())
            return;
        Candidate &candidate = candidates.emplace_back(whole);
        candidate.kind = kind;
        candidate.body = point.text.trimmed();
        candidate.source += '/' + digest(point.path + candidate.body);
        if (!point.path.isEmpty()) {
            candidate.path = point.path;
            candidate.line = point.line;
        }
    };
    for (const Point &point : parts.points)
        add(isOnlyPraise(point.text) ? CandidateKind::Context : CandidateKind::Finding, point);

    CandidateKind kind = framed ? CandidateKind::Context : CandidateKind::Finding;
    if (comment.surface != Surface::Thread && isNotice(bot, parts.rest))
        kind = CandidateKind::Notice;
    else if (comment.surface != Surface::Thread && isStatusPost(bot, parts.rest))
        kind = CandidateKind::Context;
    if (kind == CandidateKind::Finding) {
        add(kind, {parts.rest});
        add(CandidateKind::Context, {parts.known});
    } else {
        add(kind, {parts.rest + parts.known});
    }
    return candidates;
}

} // namespace steward
