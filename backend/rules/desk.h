#pragma once

#include "domain/contract.h"
#include "git/repository.h"
#include "rules/records.h"
#include "rules/rulebook.h"
#include "storage/settings.h"

#include <stop_token>

namespace steward {

// A finding or record that rests on a rule, or goes against it.
struct Bearing {
    QString rule;
    QString name;
    QDate date;
    bool objects = false;
};

// Where a team's rules are worked on.
struct RulesPlace {
    Paths paths;
    Target repository;
    QString checkout; // the person's own, whose branches and files are read too
    std::stop_token stop;

    QString folder() const { return paths.data + "/rules/" + digest(repository.repositoryKey()); }
};

// All that there is on one repository's rules, as of now.
struct Desk : RulesPlace {
    Settings settings;
    Contract contract;
    git::Repository clone;
    QString baseBranch;
    QString base;
    QString draftBranch; // of the rules pull request that is still open, which further changes join
    QString draftLink;
    QStringList parents; // of the next change: its tip and the base, as far as each is needed
    QString draft; // the tree that they make together
    Rulebook book; // at `draft`

    QList<Record> records;
    QHash<QString, qsizetype> positions; // of the records, by id
    QList<Bearing> bearings; // of the steward's own findings
    QStringList problems; // what could not be read

    QList<Record> recordsNamed(const QStringList &ids) const;
};

// Fetches and gathers. Blocks.
Result<Desk> openDesk(const RulesPlace &place);

} // namespace steward
