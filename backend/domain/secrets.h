#pragma once

#include "domain/file_diff.h"

namespace steward {

// Where a secret is, never what it is.
struct SecretHit {
    QString path;
    int line = 0;
    QString kind;
    QString hash;
};

QList<SecretHit> findSecrets(const FileDiff &diff);

// Replaces each secret with a marker, and keeps the number of lines.
QString maskSecrets(const QString &text);
// For what a person types, where a password needs no known shape. It masks more than secrets.
QString maskTypedSecrets(const QString &text);

} // namespace steward
