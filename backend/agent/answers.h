#pragma once

#include "domain/json.h"

namespace steward {

// The stage's schema, with the `ask` that any answer may carry.
Json answerSchema(const QString &stage);
// Where the schema has a list of texts, takes one text, null, a flag or labelled entries for that list.
void tidyLists(Json &value, const Json &schema);
// Masks its secrets and tidies its lists. Returns what makes it unusable.
QStringList tidyAnswer(Json &answer, const Json &schema);
// Where the answer breaks the schema. Of an answer that asks, only the question has to be whole.
QStringList schemaErrors(const Json &answer, const Json &schema);

} // namespace steward
