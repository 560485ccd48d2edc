#include "agent/answers.h"

#include "domain/text.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace steward {
namespace {

Json builtInSchema(const QString &name)
{
    return parseJson(resourceText("schemas/" + name + ".json").toUtf8());
}

// Quotes have one shape wherever they stand. It is written out, since not every agent follows $ref.
void inlineQuotes(Json &schema)
{
    if (at(schema, "$ref") == "quotes.json") {
        schema = builtInSchema("quotes");
    } else if (schema.is_object()) {
        for (Json &child : schema)
            inlineQuotes(child);
    }
}

QStringList validate(const Json &value, const Json &schemaJson, const QString &place)
{
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(schemaJson), schema);
    valijson::ValidationResults results;
    valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(value), &results);
    QStringList errors;
    for (const auto &error : results) {
        QString path = place;
        for (size_t i = 1; i < error.context.size(); ++i)
            path += QString::fromStdString(error.context[i]);
        // Each fault is repeated by every object and list around it.
        if (!error.description.starts_with("Failed to validate"))
            errors << path + ": " + QString::fromStdString(error.description);
    }
    return errors;
}

} // namespace

Json answerSchema(const QString &stage)
{
    Json schema = builtInSchema(stage);
    inlineQuotes(schema);
    schema["properties"]["ask"] = builtInSchema("ask");
    return schema;
}

void tidyLists(Json &value, const Json &schema)
{
    if (at(schema, "items/type") == "string") {
        if (!value.is_array())
            value = value.is_null() || value == false
                        ? Json::array()
                        : Json::array({value == true ? "Something that the agent did not name" : value});
        for (Json &entry : value) {
            if (entry.is_object() && std::ranges::all_of(entry, &Json::is_string))
                entry = Json(std::vector<Json>(entry.begin(), entry.end())).get<QStringList>().join(": ");
        }
    } else if (value.is_structured()) {
        for (const auto &[name, child] : value.items())
            tidyLists(child, value.is_array() ? at(schema, "items") : at(at(schema, "properties"), name));
    }
}

QStringList tidyAnswer(Json &answer, const Json &schema)
{
    maskSecretsIn(answer);
    tidyLists(answer, schema);
    return toBytes(answer).size() > 1'000'000 ? QStringList{"The answer is longer than 1 MB."}
                                              : schemaErrors(answer, schema);
}

QStringList schemaErrors(const Json &answer, const Json &schema)
{
    if (!answer.is_object())
        return {"There was no JSON object in the answer."};
    const Json &ask = at(answer, "ask");
    if (ask.is_null())
        return validate(answer, schema, "answer");
    QStringList errors = validate(ask, at(schema, "properties/ask"), "ask");
    const Json &choices = listAt(ask, "choices");
    if (choices.size() < 2 || choices.size() > 4)
        errors << "An ask has two to four choices.";
    if (std::ranges::count_if(choices, [](const Json &choice) { return flagAt(choice, "recommended"); }) != 1)
        errors << "Exactly one choice of an ask is recommended.";
    return errors;
}

} // namespace steward
