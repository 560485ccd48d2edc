#include "stages/submodules.h"

#include "git/program.h"

#include <QMap>

namespace steward {
namespace {

// Paths and their addresses.
Result<QMap<QString, QString>> submodulesIn(const Job &job, const QString &commit)
{
    if (commit.isEmpty() || !TRY(job.clone.file(commit, ".gitmodules")))
        return QMap<QString, QString>();
    const QString listing = TRY(git::run(git::command(
        job.clone.path(), {"config", "--no-includes", "--blob", commit + ":.gitmodules", "--list", "-z"})));
    QMap<QString, QString> values;
    for (const QString &entry : listing.split(QChar(), Qt::SkipEmptyParts))
        values[entry.section('\n', 0, 0)] = entry.section('\n', 1);
    QMap<QString, QString> addresses;
    for (const auto &[key, path] : values.asKeyValueRange()) {
        if (key.endsWith(".path") && values.value(key.chopped(4) + "update") != "none")
            addresses[path] = values.value(key.chopped(4) + "url");
    }
    return addresses;
}

Result<> unpackBelow(Job &job, const git::Checkout &checkout, const QString &commit, const QString &trusted,
                     const QString &prefix)
{
    const QMap<QString, QString> addresses = TRY(submodulesIn(job, trusted));
    for (const auto &[path, url] : addresses.asKeyValueRange()) {
        const QString wanted = TRY(job.clone.submodule(commit, path));
        const QString onBase = TRY(job.clone.submodule(trusted, path));
        if (wanted.isEmpty())
            continue;
        if (job.clone.resolve(wanted).isEmpty() || job.clone.resolve(onBase).isEmpty()) {
            TRY(job.note(Tr::tr("Fetching the submodule %1").arg(prefix + path)));
            TRY(job.forge->fetchSubmodule(job.clone, url));
        }
        if (job.clone.resolve(wanted).isEmpty())
            return fail(Tr::tr("No branch or tag of the submodule %1 holds %2.").arg(prefix + path, shortId(wanted)),
                        Tr::tr("Push that commit there, then run again."));
        TRY(checkout.unpack(wanted, prefix + path));
        TRY(unpackBelow(job, checkout, wanted, job.clone.resolve(onBase), prefix + path + '/'));
    }
    return {};
}

} // namespace

Result<> unpackSubmodules(Job &job, const git::Checkout &checkout, const QString &commit)
{
    return unpackBelow(job, checkout, commit, job.run.pull.base, {});
}

} // namespace steward
