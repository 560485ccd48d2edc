#include "rules/hook_setup.h"

#include "domain/json.h"
#include "storage/files.h"

#include <QFile>

namespace steward {
namespace {

// A teammate without the steward sees nothing.
constexpr const char *hookCommand =
    "if command -v steward >/dev/null; then steward hook; else cat; fi >/dev/null 2>&1; exit 0";

Result<QByteArray> withHooks(const QString &file)
try {
    using Ordered = nlohmann::ordered_json;
    QByteArray bytes = QFile::exists(file) ? TRY(readFile(file)) : QByteArray();
    const bool blank = bytes.trimmed().isEmpty();
    if (!blank && !parseJson(bytes).is_object())
        return fail(Tr::tr("%1 is not a JSON object.").arg(file) + syntaxErrorIn(bytes),
                    Tr::tr("Correct it, then run again."));
    const Ordered before = blank ? Ordered::object() : Ordered::parse(bytes.begin(), bytes.end());
    Ordered settings = before;
    for (const std::string event : {"UserPromptSubmit", "PostToolUse"}) {
        Ordered &groups = settings["hooks"][event];
        if (groups.dump().find("steward hook") != std::string::npos)
            continue;
        Ordered group;
        if (event == "PostToolUse")
            group["matcher"] = "Write|Edit";
        group["hooks"].push_back({{"type", "command"}, {"command", hookCommand}, {"timeout", 10}});
        groups.push_back(group);
    }
    if (settings == before)
        return bytes;
    return QByteArray::fromStdString(settings.dump(2) + '\n').replace("\n", bytes.contains("\r\n") ? "\r\n" : "\n");
} catch (const Json::type_error &) {
    return fail(Tr::tr("In %1, “hooks” must hold a list for each event.").arg(file),
                Tr::tr("Correct it, then run again."));
}

} // namespace

Result<QStringList> installHooks(const QString &root)
{
    QStringList files{root + "/.claude/settings.json", root + "/.codex/hooks.json"};
    QByteArrayList contents;
    for (const QString &file : files) // both or neither
        contents << TRY(withHooks(file));
    for (qsizetype i = 0; i < files.size(); ++i)
        TRY(writeFile(files[i], contents[i]));
    return files;
}

} // namespace steward
