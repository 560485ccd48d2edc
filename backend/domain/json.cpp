#include "domain/json.h"

#include "domain/result.h"
#include "domain/secrets.h"

namespace steward {
namespace {

// Copying and printing recurse, so depth is refused before a value exists.
bool nestsTooDeep(QByteArrayView bytes)
{
    int depth = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (c == '\\')
            ++i;
        else if (c == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += int(c == '[' || c == '{') - int(c == ']' || c == '}');
        if (depth > 64)
            return true;
    }
    return false;
}

} // namespace

Json parseJson(QByteArrayView bytes)
{
    if (nestsTooDeep(bytes))
        return {};
    Json value = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
    if (value.is_discarded())
        return {};
    return value;
}

QString syntaxErrorIn(QByteArrayView bytes)
try {
    std::ignore = Json::parse(bytes.begin(), bytes.end());
    return {};
} catch (const Json::parse_error &error) {
    const qsizetype read = std::clamp<qsizetype>(qsizetype(error.byte) - 1, 0, bytes.size());
    return ' ' + Tr::tr("See line %1.").arg(bytes.first(read).count('\n') + 1);
} catch (const Json::out_of_range &) { // a number too large
    return {};
}

QByteArray toBytes(const Json &value, int indent)
{
    return QByteArray::fromStdString(value.dump(indent));
}

Json orNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

void maskSecretsIn(Json &value)
{
    if (value.is_string()) {
        value = maskSecrets(value.get<QString>());
    } else if (value.is_structured()) {
        for (Json &child : value)
            maskSecretsIn(child);
    }
}

const Json &at(const Json &value, std::string_view path)
{
    static const Json missing;
    if (path.empty())
        return value;
    const size_t slash = path.find('/');
    const auto child = value.find(path.substr(0, slash));
    if (child == value.end())
        return missing;
    return slash == std::string_view::npos ? *child : at(*child, path.substr(slash + 1));
}

const Json &listAt(const Json &value, std::string_view path)
{
    static const Json empty = Json::array();
    const Json &found = at(value, path);
    return found.is_array() ? found : empty;
}

QString textAt(const Json &value, std::string_view path)
{
    const Json &found = at(value, path);
    return found.is_string() ? found.get<QString>() : QString();
}

QStringList textsAt(const Json &value, std::string_view path)
{
    QStringList texts;
    for (const Json &item : listAt(value, path))
        texts << textAt(item, {});
    return texts;
}

double numberAt(const Json &value, std::string_view path)
{
    const Json &found = at(value, path);
    return found.is_number() ? found.get<double>() : 0;
}

int countAt(const Json &value, std::string_view path)
{
    return int(std::clamp(numberAt(value, path), 0.0, 1e9));
}

bool flagAt(const Json &value, std::string_view path)
{
    return at(value, path) == true;
}

} // namespace steward
