#include "support/steps.h"

namespace steward::steps {
namespace {

Json with(Json value, const Json &fields)
{
    value.update(fields);
    return value;
}

} // namespace

Json list(std::initializer_list<Json> items)
{
    return std::vector<Json>(items);
}

Json quote(const QString &path, const QString &text)
{
    return {{"path", path}, {"line", 1}, {"text", text}};
}

Json comment(const Json &author, const QString &body)
{
    return {{"author", author}, {"body", body}};
}

Json review(const QString &author, const QString &state, const QString &body)
{
    return with(comment(author, body), {{"state", state}});
}

Json check(const QString &name, const Json &conclusion, const Json &fields)
{
    return with(
        {{"name", name}, {"conclusion", conclusion}, {"status", conclusion.is_null() ? "IN_PROGRESS" : "COMPLETED"}},
        fields);
}

Json finding(const Json &fields)
{
    return with({{"title", "10% off 250 gives 240"},
                 {"candidates", "*"},
                 {"verdict", "accepted"},
                 {"reason", "TRIAGE-REASONING"},
                 {"priority", "P1"},
                 {"symptom", "The discount is wrong."},
                 {"impact", "Customers overpay."},
                 {"resolved_when", "10% off 250 gives 225."},
                 {"quotes", list({quote("discount.sh", "echo $(($1")})},
                 {"probe", probe}},
                fields);
}

Json answer(const Json &fields)
{
    return {{"answer", fields}};
}

Json triage(const Json &findingFields)
{
    return answer({{"findings", list({finding(findingFields)})}});
}

Json budget(const QStringList &files, int lines)
{
    return {{"files", files}, {"max_added_lines", lines}, {"will_not_add", Json::array()}};
}

Json plan(const Json &fields)
{
    return answer(with({{"root_cause", "A percentage is taken for an amount."},
                        {"changes", list({{{"kind", "add"}, {"summary", "Scale the price."}, {"findings", "*"}}})},
                        {"left_out", Json::array()},
                        {"alternatives", list({"A second function"})},
                        {"sensitive", Json::array()},
                        {"budget", budget({"discount.sh"}, 3)}},
                       fields));
}

Json edit(const QString &shell)
{
    return {{"shell", shell}};
}

Json blocker(const QString &origin, const Json &blockerProbe)
{
    return answer({{"blockers", list({{{"title", "Something else breaks"},
                                       {"body", "It does."},
                                       {"origin", origin},
                                       {"quotes", Json::array()},
                                       {"probe", blockerProbe}}})}});
}

Json proposal(const Json &fields)
{
    const Json usual{{"id", "use-log"},
                     {"operation", "add"},
                     {"kind", "judgement"},
                     {"text", "Use log, never echo."},
                     {"for", {{"saying", "log"}}},
                     {"against", Json::array()}};
    return answer({{"proposals", list({with(usual, fields)})}});
}

Json asking(Json step)
{
    const auto choice = [](const char *label, bool recommended, const char *effect) {
        return Json{{"label", label}, {"consequence", "As it says."}, {"recommended", recommended}, {"effect", effect}};
    };
    step["answer"]["ask"] = {
        {"question", "Keep old coupons?"},
        {"context", "They were amounts."},
        {"choices", list({choice("Drop them", false, "continue"), choice("Keep them", true, "continue"),
                          choice("Give up", false, "close_pr")})}};
    return step;
}

} // namespace steward::steps
