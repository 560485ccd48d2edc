#pragma once

#include "rules/desk.h"

namespace steward {

// Fills the desk with corrections on all branches, review comments, notes and overruled verdicts.
Result<> gatherRecords(Desk &desk);
// Keeps private copies of meeting notes or exported documents, all or none. Returns how many passages they have.
Result<int> importNotes(const RulesPlace &place, const QStringList &files);

} // namespace steward
