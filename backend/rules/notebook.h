#pragma once

#include "rules/desk.h"

#include <QSet>

namespace steward {

enum class Operation { Add, Merge, Retire };
constexpr auto namesOf(Operation)
{
    return std::array{"add", "merge", "retire"};
}

// A place in a past change where a proposed rule would have fired.
struct Hit {
    QString change;
    QString path;
    int line = 0;
    QString text;
    bool objected = false; // a person said something about that file there
};

struct Proposal {
    QString id;
    Operation operation = Operation::Add;
    RuleKind kind = RuleKind::Judgement;
    QString text;
    QStringList replaces; // rules
    QStringList support; // records
    QStringList against;
    QString path; // of the test, or of the check's examples
    QString content; // the check's script, the test, or the ADR's context
    QString offending;
    QString corrected;

    QString tried; // the version of it that the rest is about
    QString fault; // why its check was not shown to work
    int changesTried = 0;
    QList<Hit> hits;

    QString version() const
    {
        return digest(QStringList{nameOf(kind), text, path, content, offending, corrected}.join('\n'));
    }
};

// A person's no, with the evidence that they had. It holds for the same proposal under any name.
struct Decline {
    QString proposal;
    Operation operation = Operation::Add;
    QString text;
    QStringList evidence;
    QStringList others; // proposals that made another point of the same records
};

// What extraction has made of the records, on this machine. All but the declines can be made again.
struct Notebook {
    QList<Proposal> proposals; // the most recently touched last
    QList<Bearing> bearings;
    QList<Decline> declines;
};

Result<Notebook> loadNotebook(const RulesPlace &place);
Result<> saveNotebook(const RulesPlace &place, const Notebook &notebook);
// The records that the agent has not been sent, oldest first.
Result<QList<Record>> unreadRecords(const Desk &desk);
Result<> markRead(const RulesPlace &place, const QList<Record> &records);
Result<> markAllUnread(const RulesPlace &place);

} // namespace steward
