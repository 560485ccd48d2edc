#include "audit/markdown.h"
#include "support/suite.h"

using namespace steward;

class MarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void anyTextStaysText()
    {
        const QStringList pieces{"*",    "_",           "`",    "``",    "[a](http://x.test)",
                                 "![",   "<img src=x>", "<!--", "&amp;", "\\",
                                 "|",    "~~",          "# ",   "- ",    "1. ",
                                 "\n\n", "@me",         " ",    "a",     "+"};
        const QRegularExpression tags("</?(p|code)>");
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QString plain;
            for (int count = 1 + random.bounded(6); count > 0; --count)
                plain += pieces.at(random.bounded(pieces.size()));
            for (const QString &source : {markdown::text(plain), markdown::code(plain)})
                QVERIFY2(markdown::toHtml(source).remove(tags).simplified().remove(' ') ==
                             plain.simplified().toHtmlEscaped().remove(' '),
                         qPrintable(source));
        }
    }

    void quotedTextPingsNobodyAndShowsWhatIsHidden()
    {
        QCOMPARE(markdown::text(QString("/close @team") + QChar(0x202E)), "\\/close `@team`⟨U+202E⟩");
    }

    void aCommentLoadsNothingAndHidesNothing()
    {
        const QString html =
            markdown::toHtml("<script>x()</script>\n\n<!-- hidden order -->\n\n![i](http://x.test/i.png) "
                             "[f](file:///etc/passwd) [j](javascript:x())");
        for (const char *live : {"<script", "<img", "file:", "javascript:"})
            QVERIFY2(!html.contains(live), qPrintable(html));
        QVERIFY_HAS(html, "&lt;!-- hidden order --&gt;");
    }
};

STEWARD_SUITE(MarkdownTest)
#include "markdown_test.moc"
