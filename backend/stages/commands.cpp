#include "stages/commands.h"

#include "git/patterns.h"
#include "git/trees.h"
#include "stages/asking.h"
#include "stages/consulting.h"

#include <QRegularExpression>

namespace steward {

Result<> recallCommands(Job &job)
{
    const Json confirmed = parseJson(TRY(job.journal->recall(job.run.target, "commands")).toUtf8());
    Contract &contract = job.contract;
    if (contract.saysHowToVerify || confirmed.is_null())
        return {};
    contract.saysHowToVerify = true;
    if (contract.setup.isEmpty())
        contract.setup = textsAt(confirmed, "setup");
    for (const QString &command : textsAt(confirmed, "verify"))
        contract.verify.append({command});
    return {};
}

Result<> settleCommands(Job &job, const Heads &heads)
{
    for (int attempt = 0; !job.contract.saysHowToVerify; ++attempt) {
        const Consultation consultation{
            .stage = "commands", .name = QString::number(attempt), .fresh = true, .workspace = [&](Job &own) {
                return bareWorkspace(own, heads.start, heads.start);
            }};
        const Json proposal = TRY(consult(job, consultation)).answer;
        const QStringList setup = job.contract.setup.isEmpty() ? textsAt(proposal, "setup") : job.contract.setup;
        const QStringList verify = textsAt(proposal, "verify");
        QStringList lines{textAt(proposal, "reason")};
        for (const QString &command : setup)
            lines << Tr::tr("Setup, with a network: %1").arg(command);
        for (const QString &command : verify)
            lines << Tr::tr("Check: %1").arg(command);
        Ask question{.question = Tr::tr("No contract says how to check a change here. Use these commands?"),
                     .context = lines.join('\n').trimmed(),
                     .choices = {{"use", Tr::tr("Use them"),
                                  Tr::tr("Remembered for this repository, until a contract names others.")},
                                 {"none", Tr::tr("Run no commands"),
                                  Tr::tr("Remembered too. Audit logs will say that nothing was checked.")},
                                 stopChoice()},
                     .wordsAction = "propose"};
        if (verify.isEmpty()) {
            question.question =
                Tr::tr("No contract says how to check a change here, and the agent found no command. Go on without?");
            question.choices.removeFirst();
        }
        const Choice choice = TRY(ask(job, job.key("confirm/" + consultation.name), question));
        if (choice.action == "propose")
            continue;
        const Json confirmed = choice.action == "use" ? Json{{"setup", setup}, {"verify", verify}} : Json::object();
        TRY(job.journal->remember(job.run.target, "commands", toBytes(confirmed)));
        TRY(recallCommands(job));
    }
    return {};
}

Result<QStringList> teamChecks(const Job &job)
{
    QStringList commands;
    for (const git::StoredFile &check : TRY(git::filesUnder(job.clone, job.run.pull.base, checksFolder))) {
        static const QRegularExpression plain(R"(^[\w./-]+\.sh$)");
        if (check.path.contains(plain))
            commands
                << QString(
                       R"sh(: %1; set -eo pipefail; git diff -z --name-only --diff-filter=d %2 HEAD | xargs -0r bash -c "$(git cat-file blob %3)" %1)sh")
                       .arg(check.path, job.run.heads.mergeBase, check.blob);
    }
    return commands;
}

Result<QStringList> commandsToRun(const Job &job)
{
    QStringList changed;
    for (const FileChange &change : TRY(job.clone.changes(job.run.heads.mergeBase, job.run.heads.current)))
        changed << (change.newMode == FileMode::Submodule ? change.path + '/' : change.path);
    QStringList commands;
    for (const VerifyCommand &command : job.contract.verify) {
        if (command.paths.isEmpty() || !TRY(git::matching(job.clone.path(), command.paths, changed)).isEmpty())
            commands << command.run;
    }
    commands += TRY(teamChecks(job));
    for (const Plan &plan : job.run.plans) {
        if (plan.live())
            commands += plan.checks;
    }
    commands.removeDuplicates();
    return commands;
}

} // namespace steward
