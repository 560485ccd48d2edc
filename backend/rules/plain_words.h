#pragma once

#include <QStringList>

#include <optional>

namespace steward {

// The files that a remark names, if it is short, and made of nothing but ordinary words, names from code and small
// numbers. Nothing for any other remark.
std::optional<QStringList> filesInPlainWords(const QString &remark);
// Whether files of this name usually hold secrets.
bool isKeyFile(const QString &path);

} // namespace steward
