#pragma once

#include "domain/json.h"

#include <QtTest>

namespace steward {

bool addSuite(const char *file, QObject *(*make)()) noexcept;
// Runs the suite that the first argument names, and gives Qt Test the rest.
int runSuite();

} // namespace steward

#define STEWARD_SUITE(Class) \
    const bool added##Class = steward::addSuite(__FILE__, []() -> QObject * { return new Class; });

#define QVERIFY_HAS(text, part)                                                                         \
    if (const QString &whole = (text);                                                                  \
        !QTest::qVerify(whole.contains(part), #part, qPrintable(whole.left(3000)), __FILE__, __LINE__)) \
    return

template <> inline char *QTest::toString(const steward::Json &value)
{
    return qstrdup(value.dump().c_str());
}
