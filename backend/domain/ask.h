#pragma once

#include "domain/names.h"

#include <QList>

namespace steward {

struct Choice {
    QString action; // how the stage that asked knows this choice
    QString label;
    QString consequence;
    Effect effect = Effect::Continue;
};

// The first choice is the recommended one. People and scripts name a choice by its number.
struct Ask {
    QString id; // "RUN.N"
    QString key; // the same whenever a resumed stage comes to this question again
    QString head;
    QString question;
    QString context;
    QList<Choice> choices;
    QString wordsAction; // what an answer in the person's own words does; empty if none is taken

    int chosen = 0; // counted from 1
    QString words;
    bool withdrawn = false;
    qint64 openedAt = 0;

    bool answered() const { return chosen != 0 || !words.isEmpty(); }
    bool open() const { return !answered() && !withdrawn; }
    Choice choice() const { return choices.value(chosen - 1, {wordsAction, words, {}}); }
};

} // namespace steward
