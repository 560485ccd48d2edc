#include "cli/unattended.h"

#include "audit/summary.h"
#include "engine/listings.h"
#include "engine/quit_signals.h"
#include "triggers/patrol.h"
#include "triggers/webhook.h"
#include "triggers/webhook_server.h"

#include <QEventLoop>

namespace steward {
namespace {

Result<Target> hostedRepository(const Paths &paths, const QString &text)
{
    Target repository = TRY(findRepository(paths, text));
    if (repository.isLocal())
        return misuse(Tr::tr("%1 is not a GitHub repository that you are logged in to.").arg(text),
                      Tr::tr("Use its link, or OWNER/REPO."));
    return repository;
}

QStringList repositoryNames(const QList<Target> &repositories)
{
    QStringList names;
    for (const Target &repository : repositories)
        names << repository.repository;
    return names;
}

int stayOn(const Terminal &terminal, Engine &engine, Watch &watch)
{
    QEventLoop loop;
    QHash<QString, QString> said; // the last line on each subject
    const auto log = [&](const QString &subject, const QString &line) {
        if (std::exchange(said[subject], line) != line)
            terminal.log(line);
    };
    QObject::connect(&engine, &Engine::runChanged, &loop, [&, since = now()](const Run &run) {
        if ((!run.active() && run.updatedAt < since) || (run.wait == Wait::Start && run.cause.isEmpty()))
            return;
        const QString next =
            run.openAsk() ? Tr::tr("Answer with: steward answer %1 NUMBER").arg(run.openAsk()->id) : run.next;
        log(run.id, QStringList{Tr::tr("Run %1 on %2").arg(run.id, run.target.name()) + ':',
                                Tr::tr("%1.").arg(headline(run)), run.cause, next}
                        .join(' '));
    });
    QObject::connect(&engine, &Engine::refused, &loop, [&](const Halt &halt) { log({}, halt.text()); });
    QObject::connect(&watch, &Watch::failed, &loop,
                     [&](const Target &repository, const Halt &halt) { log(repository.key(), halt.text()); });
    onQuitSignal(&loop, [&] { loop.quit(); });
    watch.refresh();
    return loop.exec();
}

} // namespace

Result<int> watch(const Terminal &terminal, const WatchCommand &command)
{
    const Paths paths = Paths::standard();
    if (command.off && command.repositories.isEmpty())
        return misuse(Tr::tr("No repository is named."), Tr::tr("Use its link, or OWNER/REPO."));
    for (const QString &text : command.repositories) {
        const Target repository = TRY(hostedRepository(paths, text));
        if (!command.off)
            TRY(listPulls(paths, repository, {})); // a mistyped one is not kept
        else if (!TRY(loadSettings(paths)).about(repository).watched)
            return misuse(Tr::tr("%1 is not watched.").arg(repository.repository),
                          Tr::tr("Use its link, or OWNER/REPO."));
        TRY(setWatched(paths, repository, !command.off));
    }
    QList<Target> watched;
    for (const KnownRepository &known : TRY(loadSettings(paths)).repositories) {
        if (known.watched)
            watched << known.target;
    }
    if (watched.isEmpty() && !command.off)
        return misuse(Tr::tr("No repository is watched."), Tr::tr("Name one: “steward watch OWNER/REPO”."));
    terminal.show(Json{{"watched", repositoryNames(watched)}},
                  watched.isEmpty()
                      ? Tr::tr("No repository is watched.")
                      : Tr::tr("Watching %1. Pull requests from more than a day before watching began are left alone.")
                            .arg(repositoryNames(watched).join(", ")));
    if (command.off)
        return 0;
    Engine engine(paths);
    Watch watch(engine, command.options);
    return stayOn(terminal, engine, watch);
}

Result<int> serve(const Terminal &terminal, const ServeCommand &command)
{
    const Paths paths = Paths::standard();
    const Settings settings = TRY(loadSettings(paths));
    const QByteArray secret = qgetenv("STEWARD_WEBHOOK_SECRET").trimmed();
    qunsetenv("STEWARD_WEBHOOK_SECRET"); // no program that is started needs it
    if (secret.isEmpty())
        return misuse(Tr::tr("STEWARD_WEBHOOK_SECRET is not set."),
                      Tr::tr("Set it to a long random text, such as that of “openssl rand -hex 32”."));
    QList<Target> allowed;
    for (const QString &text : command.allowed)
        allowed << TRY(hostedRepository(paths, text));
    for (const KnownRepository &known : settings.repositories) {
        if (command.allowed.isEmpty() && !known.target.isLocal())
            allowed << known.target;
    }
    if (allowed.isEmpty())
        return misuse(Tr::tr("No repository is named."), Tr::tr("Name each with --allow OWNER/REPO."));

    Engine engine(paths);
    Watch watch(engine, {.onlyWatched = true, .delayMinutes = command.delayMinutes, .others = allowed});
    Webhook webhook(paths, secret, allowed, command.delayMinutes.value_or(settings.delayMinutes));
    WebhookServer server(webhook);
    const int port = TRY(server.listen(command.address, command.port));
    const QString url = QString(command.address.contains(':') ? "http://[%1]:%2/webhook" : "http://%1:%2/webhook")
                            .arg(command.address)
                            .arg(port);
    terminal.show(Json{{"url", url}, {"port", port}},
                  Tr::tr("Taking POST %1 for %2.").arg(url, repositoryNames(allowed).join(", ")));
    return stayOn(terminal, engine, watch);
}

} // namespace steward
