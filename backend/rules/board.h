#pragma once

#include "rules/notebook.h"

namespace steward {

// A proposal that has earned a person's attention.
struct Offer {
    Proposal proposal;
    QList<Record> support;
    QList<Record> against;
    QStringList evidence; // one name for each independent piece
    QString grounds; // in a sentence
};

// What a person sees of a repository's rules. It is a plain value, made without an agent.
struct Board {
    Rulebook book; // as in git
    QList<Rule> rules; // with what has been counted since
    int cap = 0;
    QList<Offer> offers;
    QStringList withheld; // proposals with evidence enough that can't be offered, and why
    int gathering = 0; // proposals that lack a second record
    std::array<int, 4> records{}; // by RecordKind
    int unread = 0;
    QList<std::pair<QString, int>> roundTrips; // by file, the most first
    QStringList problems;
    QString draftLink;
    QString nextDecision; // the start of the next ADR's path
    QDate today;

    const Offer *offer(const QString &id) const;
};

// The proposal's independent pieces of evidence, if there are two, and one that it was not declined with. Else none.
QStringList earnedEvidence(const Desk &desk, const Notebook &notebook, const Proposal &proposal);
Result<Board> boardOf(const Desk &desk, const Notebook &notebook);

} // namespace steward
