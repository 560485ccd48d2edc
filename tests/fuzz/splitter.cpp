#include "domain/comment_splitter.h"

using namespace steward;

// The first byte picks the bot. No letter of a comment may go missing.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QStringList bots{"coderabbitai", "chatgpt-codex-connector", "copilot-pull-request-reviewer", "cursor",
                           "gemini-code-assist"};
    if (size == 0)
        return 0;
    const QString body = QString::fromUtf8(data + 1, qsizetype(size) - 1);
    QString kept;
    for (const Candidate &point : splitComment({.surface = Surface::Review,
                                                .author = bots.at(uchar(*data) % bots.size()),
                                                .authorKind = AuthorKind::Bot,
                                                .body = body}))
        kept += point.path + point.body;
    if (kept.count('Q') < body.count('Q'))
        qFatal("Text was dropped");
    return 0;
}
