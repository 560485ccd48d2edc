#include "support/suite.h"

#include "language.h"

namespace steward {
namespace {

QMap<QString, QObject *(*)()> &suites()
{
    static QMap<QString, QObject *(*)()> all;
    return all;
}

} // namespace

bool addSuite(const char *file, QObject *(*make)()) noexcept
{
    suites()[QFileInfo(file).baseName()] = make;
    return true;
}

int runSuite()
{
    // The suites start agent programs, which must find no login and no network.
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (!qEnvironmentVariableIsSet("STEWARD_ISOLATED") || !suites().contains(arguments.value(0))) {
        qWarning().noquote() << "Run this through tests/isolate.sh, with one of:" << suites().keys().join(' ');
        return 2;
    }
    installLanguage("en");
    const std::unique_ptr<QObject> suite(suites()[arguments.first()]());
    return QTest::qExec(suite.get(), arguments);
}

} // namespace steward
