#pragma once

#include "domain/names.h"
#include "domain/result.h"

#include <QDate>
#include <QMap>
#include <QStringList>

namespace steward {

namespace git {
class Repository;
}

constexpr const char *rulesBranchPrefix = "steward/rules-";
constexpr const char *checksFolder = ".steward/checks";

enum class RuleKind { Judgement, Check, Decision, Test };
constexpr auto namesOf(RuleKind)
{
    return std::array{"judgement", "check", "decision", "test"};
}

struct Rule {
    QString id;
    RuleKind kind = RuleKind::Judgement;
    QString text;
    QString file; // its check, ADR or test
    QDate added;
    QDate lastFired;
    QStringList evidence;
    QStringList firedBy; // findings and records by name, so that teammates never count one twice
    QStringList objectedBy;

    bool operator==(const Rule &) const = default;
};

using Files = QMap<QString, QByteArray>; // by path; a null one is deleted

// A team's rules in git. The words of those that need judgement stand in a marked block of the files
// that agents read; all else is in the ledger.
struct Rulebook {
    Files files;
    QList<Rule> rules;
    QList<Halt> faults; // what had to be left out

    const Rule *find(const QString &id) const;
    int inBlock() const { return int(std::ranges::count(rules, RuleKind::Judgement, &Rule::kind)); }
};

Result<Files> rulebookFiles(const git::Repository &repository, const QString &commit);
// All of it that can be read, for applying the rules.
Rulebook usableRulebook(const Files &files);
// Fails at any fault, for changing them.
Result<Rulebook> parseRulebook(const Files &files);
// The files that change for the book to hold `rules`. Only the lines concerned are touched.
Result<Files> rewritten(const Rulebook &book, const QList<Rule> &rules);

} // namespace steward
