#pragma once

#include "domain/json.h"

// Pieces of scripts for the model, about the world's discount bug. Each takes fields to change.
namespace steward::steps {

constexpr const char *probe = "got=$(sh discount.sh 250 10) || exit 1; echo got $got; [ $got = 225 ] || exit 10";
constexpr const char *fix = "echo 'echo $(($1 * (100 - $2) / 100))' > discount.sh";

Json list(std::initializer_list<Json> items);
Json quote(const QString &path, const QString &text);
Json comment(const Json &author, const QString &body);
Json review(const QString &author, const QString &state, const QString &body = {});
Json check(const QString &name, const Json &conclusion, const Json &fields = Json::object());

Json finding(const Json &fields = Json::object());
Json triage(const Json &findingFields = Json::object());
Json plan(const Json &fields = Json::object());
Json budget(const QStringList &files, int lines);
Json edit(const QString &shell);
Json answer(const Json &fields);
Json blocker(const QString &origin, const Json &blockerProbe = {});
// The rule use-log, resting on the records that speak of "log".
Json proposal(const Json &fields = Json::object());
// A step that asks: keep (recommended, though listed second), drop, or close.
Json asking(Json step);

} // namespace steward::steps
