#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace steward {

void installLanguage(const QString &language)
{
    const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
    auto *dialogs = new QTranslator(QCoreApplication::instance());
    if (locale.language() == QLocale::Japanese &&
        dialogs->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(dialogs);
    auto *translator = new QTranslator(QCoreApplication::instance());
    // English has a translation too, for its plurals.
    if (translator->load(locale, "steward", "_", ":/translations") || translator->load(":/translations/steward_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace steward
