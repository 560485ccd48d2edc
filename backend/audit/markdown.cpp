#include "audit/markdown.h"

#include "domain/text.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <cmark-gfm-core-extensions.h>

namespace steward::markdown {
namespace {

QString fenceFor(const QString &content)
{
    QString fence = "`";
    while (content.contains(fence))
        fence += fence;
    return fence;
}

void replaceNode(cmark_node *old, cmark_node *with)
{
    while (cmark_node *child = cmark_node_first_child(old))
        cmark_node_append_child(with, child);
    cmark_node_replace(old, with);
    cmark_node_free(old);
}

void disarm(cmark_node *node)
{
    static const QRegularExpression allowed("^(https?://|steward:)", QRegularExpression::CaseInsensitiveOption);
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        cmark_node *shown = cmark_node_new(type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_CODE);
        cmark_node_set_literal(shown, cmark_node_get_literal(node));
        replaceNode(node, shown);
    } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        const bool safe = QString::fromUtf8(cmark_node_get_url(node)).contains(allowed);
        cmark_node *link = cmark_node_new(safe ? CMARK_NODE_LINK : CMARK_NODE_EMPH);
        cmark_node_set_url(link, cmark_node_get_url(node));
        replaceNode(node, link);
    }
}

} // namespace

QString text(const QString &plain)
{
    static const QRegularExpression markup(
        R"(([\\`*\[\]<>|&~$]|(?<![[:alnum:]])_|_(?![[:alnum:]])|^[#+=/-]|[.)](?<=\d.)(?=\s|$)))");
    // GitHub finds these even in escaped text, but not in code.
    static const QRegularExpression live(R"((?<!\w)@[\w/-]+|(?:https?://|www\.)[^\s`|<>]*[\w/])");
    const QString line = revealed(plain).simplified();
    QString safe;
    qsizetype copied = 0;
    for (const auto &match : live.globalMatch(line)) {
        safe += line.sliced(copied, match.capturedStart() - copied).replace(markup, R"(\\1)");
        safe += (safe.endsWith('`') ? " " : "") + code(match.captured());
        copied = match.capturedEnd();
    }
    return safe + line.sliced(copied).replace(markup, R"(\\1)");
}

QString code(const QString &plain)
{
    const QString line = revealed(plain).simplified();
    const QString fence = fenceFor(line);
    const QString gap = line.contains('`') || line.isEmpty() ? " " : "";
    return fence + gap + line + gap + fence;
}

QString inert(QString markdown)
{
    // An invisible joiner parts each sign from its word.
    static const QRegularExpression sign(R"((@|(?<![\w/:.])/(?=\w)|#(?=\d)))");
    return markdown.replace(sign, "\\1\u2060");
}

QString toHtml(const QString &source)
{
    [[maybe_unused]] static const bool registered = (cmark_gfm_core_extensions_ensure_registered(), true);
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    for (const char *extension : {"table", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extension));
    const QByteArray bytes = revealed(source).toUtf8();
    cmark_parser_feed(parser, bytes.constData(), size_t(bytes.size()));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_iter *walk = cmark_iter_new(document);
    const auto release = qScopeGuard([&] {
        cmark_iter_free(walk);
        cmark_node_free(document);
        cmark_parser_free(parser);
    });

    QList<cmark_node *> nodes;
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER)
            nodes << cmark_iter_get_node(walk);
    }
    std::ranges::for_each(nodes, disarm);
    const std::unique_ptr<char, decltype(&free)> html(
        cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser)), free);
    return QString::fromUtf8(html.get());
}

} // namespace steward::markdown
