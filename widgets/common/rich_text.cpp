#include "widgets/common/rich_text.h"

#include "domain/text.h"
#include "widgets/common/theme.h"

#include <QDesktopServices>
#include <QScrollBar>

namespace steward {
namespace html {

QString escaped(const QString &text)
{
    return revealed(text).toHtmlEscaped();
}

QString title(const QString &text)
{
    return "<p class='title'>" + escaped(text) + "</p>";
}

QString headed(const QString &title, const QString &html)
{
    return html.isEmpty() ? QString() : "<p class='section'>" + escaped(title.toUpper()) + "</p>" + html;
}

QString paragraph(const QString &text)
{
    return text.isEmpty() ? QString() : "<p>" + escaped(text) + "</p>";
}

QString boxed(const QString &html)
{
    return "<table class='box' width='100%' cellspacing='0' cellpadding='8'><tr><td class='box'>" + html +
           "</td></tr></table>";
}

QString preformatted(const QString &text)
{
    return text.isEmpty() ? QString() : "<pre>" + escaped(text) + "</pre>";
}

QString toned(Tone tone, const QString &text)
{
    return QString("<b style='color: %1'>%2 %3</b>").arg(colours().ink(tone).name(), symbolOf(tone), escaped(text));
}

QString muted(const QString &text)
{
    return "<span class='muted'>" + escaped(text) + "</span>";
}

QString webLink(const QString &address, const QString &text)
{
    return address.startsWith("http")
               ? muted(" · ") + QString("<a href=\"%1\">%2</a>").arg(address.toHtmlEscaped(), escaped(text))
               : QString();
}

} // namespace html

RichText::RichText(const QString &name)
{
    setAccessibleName(name);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(14);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl &url) {
        if (url.scheme().startsWith("http"))
            QDesktopServices::openUrl(url);
    });
}

void RichText::present(const QString &html)
{
    const QString page = "<style>" + themed("rich-text.css") + "</style>" + html;
    if (std::exchange(m_html, page) == page)
        return;
    const int scrolled = verticalScrollBar()->value();
    setHtml(page);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace steward
