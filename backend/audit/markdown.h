#pragma once

#include <QString>

// Putting others' text into Markdown so that it stays text, and Markdown into a page.
namespace steward::markdown {

// On one line, with no markup, link, mention or HTML.
QString text(const QString &plain);
QString code(const QString &plain);

// For GitHub, where bots read mentions and slash commands from the raw text, code spans included.
QString inert(QString markdown);
// Raw HTML is shown as the text it is, images become links, and only http, https and steward links stay.
QString toHtml(const QString &source);

} // namespace steward::markdown
