#pragma once

#include "domain/names.h"

#include <QStringList>

namespace steward {

struct Budget {
    QStringList files;
    int maxAddedLines = 0;
    QStringList willNotAdd;
    QStringList dependencies;
};

struct Change {
    ChangeKind kind = ChangeKind::Add;
    QString summary;
    QStringList findings;
};

struct LeftOut {
    QString finding;
    QString reason;
};

struct Plan {
    QString rootCause;
    QList<Change> changes;
    QList<LeftOut> leftOut;
    QStringList alternatives;
    QStringList sensitive;
    QStringList checks;
    Budget budget;
    bool fresh = false; // planned and implemented in conversations of their own

    QString summary; // from here on, what became of it
    QString commitMessage;
    QString pushedAs; // the commit
    QString withdrawn;

    bool pushed() const { return !pushedAs.isEmpty(); }
    bool live() const { return withdrawn.isEmpty() && !changes.isEmpty(); }
};

} // namespace steward
