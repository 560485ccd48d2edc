#pragma once

#include "audit/merge_card.h"

#include <QTextBrowser>

namespace steward {

// Pieces of a page for RichText. Parameters named `text` or `title` are plain, and are escaped.
namespace html {
QString escaped(const QString &text);
QString title(const QString &text);
QString headed(const QString &title, const QString &html);
QString paragraph(const QString &text);
QString boxed(const QString &html);
QString preformatted(const QString &text);
QString toned(Tone tone, const QString &text);
QString muted(const QString &text);
// Nothing unless the address is on the web.
QString webLink(const QString &address, const QString &text);
} // namespace html

// Shows such a page. It loads nothing, and opens web links outside.
class RichText : public QTextBrowser {
    Q_OBJECT

public:
    explicit RichText(const QString &name);

    // Keeps the place that it is scrolled to.
    void present(const QString &html);

protected:
    QVariant loadResource(int /*type*/, const QUrl & /*name*/) override { return QByteArray(""); }

private:
    QString m_html;
};

} // namespace steward
