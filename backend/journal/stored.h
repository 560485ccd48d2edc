#pragma once

#include "domain/json.h"

// Stores a struct as JSON under its fields' names. A field that older data lacks keeps its default.
#define READ_FIELD(field) readField(json, #field, value.field);
#define WRITE_FIELD(field) json[#field] = value.field;
#define STORED(Type, ...)                                \
    static void to_json(Json &json, const Type &value)   \
    {                                                    \
        NLOHMANN_JSON_PASTE(WRITE_FIELD, __VA_ARGS__)    \
    }                                                    \
    static void from_json(const Json &json, Type &value) \
    {                                                    \
        NLOHMANN_JSON_PASTE(READ_FIELD, __VA_ARGS__)     \
    }

namespace steward {

template <class T> void readField(const Json &json, const char *name, T &value)
{
    if (const auto found = json.find(name); found != json.end())
        found->get_to(value);
}

} // namespace steward
