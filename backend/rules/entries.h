#pragma once

#include "domain/result.h"

#include <QDate>
#include <QStringList>

namespace steward {

// The `key: value` lines of corrections and of the rules' ledger. A value goes on in indented lines.

struct EntryField {
    QString value;
    int line = 0; // counted from 1; 0 if the entry lacks it
    int lastLine = 0;
};
using Entry = QList<EntryField>; // in the order of the keys

// Text as UTF-8, without a BOM or carriage returns. `name` is the file, for messages.
Result<QString> readText(const QByteArray &bytes, const QString &name);
// The same, less the lines that it would refuse.
QString readableLines(const QByteArray &bytes);
Result<> refuseConflictMarker(QStringView line, int number, const QString &name);
// An entry begins where a key comes again. Other lines, such as a title, are passed over.
Result<QList<Entry>> parseEntries(const QString &text, const QStringList &keys, const QString &name);
// No value can pass for a key, whatever line breaks it holds.
QString entryLine(const QString &key, const QString &value);
// Null unless it is a date that can be read in one way only.
QDate parseDate(const QString &text);
Halted unreadableDate(const EntryField &field, const QString &name);

} // namespace steward
