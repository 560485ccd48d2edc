#include "domain/contract.h"

using namespace steward;

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const Result<Contract> contract = parseContract(QByteArray(data, qsizetype(size)), "contract");
    if (!contract && contract.error().cause.isEmpty())
        qFatal("A refusal has no cause");
    return 0;
}
