#pragma once

#include "domain/names.h"

#include <QStringList>
#include <nlohmann/json.hpp>

template <> struct nlohmann::adl_serializer<QString> {
    static void to_json(json &out, const QString &text) { out = text.toStdString(); }
    static void from_json(const json &in, QString &text)
    {
        text = QString::fromStdString(in.get_ref<const std::string &>());
    }
};

template <steward::Named E> struct nlohmann::adl_serializer<E> {
    static void to_json(json &out, E value) { out = steward::nameOf(value); }
    static void from_json(const json &in, E &value)
    {
        const auto known = steward::named<E>(in.get<QString>());
        if (!known)
            throw json::other_error::create(501, "unknown name " + in.dump(), &in);
        value = *known;
    }
};

namespace steward {

using Json = nlohmann::json;

// Null when the bytes are not JSON, or are nested more than 64 deep.
Json parseJson(QByteArrayView bytes);
// A sentence to append to a message, with the line at which the bytes stop being JSON, or nothing.
QString syntaxErrorIn(QByteArrayView bytes);
QByteArray toBytes(const Json &value, int indent = -1);
Json orNull(const QString &text);
void maskSecretsIn(Json &value);

// Readers for other programs' JSON. A path is like "author/login"; what is missing or of another
// type reads as empty.
const Json &at(const Json &value, std::string_view path);
const Json &listAt(const Json &value, std::string_view path);
QString textAt(const Json &value, std::string_view path);
QStringList textsAt(const Json &value, std::string_view path);
double numberAt(const Json &value, std::string_view path);
int countAt(const Json &value, std::string_view path);
bool flagAt(const Json &value, std::string_view path);

template <Named E> E nameAt(const Json &value, std::string_view path)
{
    return named<E>(textAt(value, path)).value_or(E{});
}

} // namespace steward
