#include "language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace steward {

void installLanguage(const QString &language)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    // English has a translation too, for its plurals.
    if (translator->load(language.isEmpty() ? QLocale() : QLocale(language), "steward", "_", ":/translations") ||
        translator->load(":/translations/steward_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace steward
