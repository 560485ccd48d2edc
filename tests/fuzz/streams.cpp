#include "agent/answers.h"
#include "agent/claude_code.h"
#include "agent/codex.h"

using namespace steward;

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const Json schema = answerSchema("plan");
    ClaudeStream claude;
    CodexStream codex;
    for (const QByteArray &line : QByteArray(data, qsizetype(size)).split('\n')) {
        claude.read(line);
        codex.read(line);
    }
    for (Json answer : {claude.reply.answer, codex.reply.answer}) {
        maskSecretsIn(answer);
        tidyLists(answer, schema);
        schemaErrors(parseJson(toBytes(answer)), schema);
    }
    return 0;
}
