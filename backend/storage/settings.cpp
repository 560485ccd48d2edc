#include "storage/settings.h"

#include "domain/json.h"
#include "storage/files.h"

#include <QFile>

namespace steward {
namespace {

Result<Json> readSettings(const Paths &paths)
{
    const QByteArray bytes = QFile::exists(paths.settings()) ? TRY(readFile(paths.settings())) : QByteArray();
    if (bytes.trimmed().isEmpty())
        return Json::object();
    Json settings = parseJson(bytes);
    const auto isListOrAbsent = [&](const char *key) { return !settings.contains(key) || settings[key].is_array(); };
    if (!settings.is_object() || !isListOrAbsent("repositories") || !isListOrAbsent("hosts"))
        return fail(Tr::tr("%1 is not a JSON object with lists for “repositories” and “hosts”.").arg(paths.settings()) +
                        syntaxErrorIn(bytes),
                    Tr::tr("Correct it, or move it away to start with no settings."));
    return settings;
}

// Not an error, since a later release may have written them.
QString warningAbout(const Json &settings, const QString &file)
{
    QStringList unknown;
    const auto check = [&](const Json &object, const QStringList &known) {
        for (const auto &item : object.items()) {
            if (const QString key = QString::fromStdString(item.key()); object.is_object() && !known.contains(key))
                unknown << key;
        }
    };
    check(settings, {"agent", "model", "language", "theme", "hosts", "repositories", "delay_minutes", "parallel_runs",
                     "daily_runs", "daily_cost_limit"});
    for (const Json &entry : listAt(settings, "repositories"))
        check(entry, {"origin", "repository", "agent", "sample", "watch"});
    return unknown.isEmpty() ? QString()
                             : Tr::tr("In %1, “%2” is no setting, and has no effect. Check its spelling.")
                                   .arg(file, unknown.join("”, “"));
}

Target targetOf(const Json &entry)
{
    return {textAt(entry, "origin"), textAt(entry, "repository")};
}

// Edits the JSON itself, so that keys this release doesn't know are kept.
Result<> editSettings(const Paths &paths, const std::function<void(Json &)> &edit)
{
    TRY(makePrivateFolder(paths.config));
    const auto turn = takeTurnAt(paths.settings());
    Json settings = TRY(readSettings(paths));
    edit(settings);
    return writeFile(paths.settings(), toBytes(settings, 2) + '\n');
}

Result<> replaceRepository(const Paths &paths, const Target &target, const Json &entry)
{
    return editSettings(paths, [&](Json &settings) {
        Json kept = Json::array();
        Json merged = Json::object();
        for (const Json &known : listAt(settings, "repositories")) {
            if (targetOf(known).repositoryKey() == target.repositoryKey())
                merged = known;
            else
                kept.push_back(known);
        }
        if (!entry.is_null()) {
            merged.update(entry);
            kept.push_back(merged);
        }
        settings["repositories"] = kept;
    });
}

} // namespace

KnownRepository Settings::about(const Target &target) const
{
    for (const KnownRepository &known : repositories) {
        if (known.target.repositoryKey() == target.repositoryKey())
            return known;
    }
    return {};
}

Result<Settings> loadSettings(const Paths &paths)
{
    const Json json = TRY(readSettings(paths));
    Settings settings{textAt(json, "agent"), textAt(json, "model"),  textAt(json, "language"),
                      textAt(json, "theme"), textsAt(json, "hosts"), {}};
    settings.warning = warningAbout(json, paths.settings());
    const auto number = [&](const char *key, auto &value, int least, int most) -> Result<> {
        const Json &given = at(json, key);
        if (given.is_null())
            return {};
        if (!given.is_number() || given < least || given > most)
            return fail(
                Tr::tr("In %1, “%2” must be a number from %3 to %4.").arg(paths.settings(), key).arg(least).arg(most),
                Tr::tr("Correct it, then run again."));
        given.get_to(value);
        return {};
    };
    TRY(number("delay_minutes", settings.delayMinutes, 0, 10'000));
    TRY(number("parallel_runs", settings.parallelRuns, 1, 32));
    TRY(number("daily_runs", settings.dailyRuns, 0, 100'000));
    TRY(number("daily_cost_limit", settings.dailyCostLimit, 0, 100'000));
    for (const Json &entry : listAt(json, "repositories")) {
        const Target target = targetOf(entry);
        settings.repositories.append(
            {target, textAt(entry, "agent"), flagAt(entry, "sample"), flagAt(entry, "watch") && !target.isLocal()});
        if (!target.isLocal())
            settings.hosts << target.host();
    }
    return settings;
}

Result<> savePreferences(const Paths &paths, const Settings &settings)
{
    return editSettings(paths, [&](Json &json) {
        json.update({{"agent", settings.agent},
                     {"model", settings.model},
                     {"language", settings.language},
                     {"theme", settings.theme},
                     {"delay_minutes", settings.delayMinutes},
                     {"parallel_runs", settings.parallelRuns},
                     {"daily_runs", settings.dailyRuns},
                     {"daily_cost_limit", settings.dailyCostLimit}});
    });
}

Result<> addRepository(const Paths &paths, const KnownRepository &repository)
{
    Json entry{{"repository", repository.target.repository}};
    if (!repository.target.isLocal())
        entry["origin"] = repository.target.origin;
    if (repository.sample)
        entry.update({{"agent", repository.agent}, {"sample", true}});
    return replaceRepository(paths, repository.target, entry);
}

Result<> storeWatched(const Paths &paths, const Target &target, bool watched)
{
    return replaceRepository(paths, target,
                             {{"origin", target.origin}, {"repository", target.repository}, {"watch", watched}});
}

Result<> removeRepository(const Paths &paths, const Target &target)
{
    return replaceRepository(paths, target, {});
}

} // namespace steward
