#include "stages/asking.h"

namespace steward {

Result<Choice> carryOut(Job &job, const Choice &choice)
{
    if (choice.effect == Effect::Continue)
        return choice;
    if (choice.effect == Effect::ClosePr && !job.run.dryRun) {
        TRY(job.note(Tr::tr("Closing the pull request, as you chose.")));
        TRY(job.forge->close());
    }
    return block(Tr::tr("You chose “%1”.").arg(choice.label),
                 job.run.countdown ? choice.consequence : Tr::tr("Start a new run when that is settled."));
}

Result<Choice> ask(Job &job, const QString &key, Ask question)
{
    const Run &run = job.run;
    for (const Ask &known : run.asks) {
        if (known.key != key || known.withdrawn || known.choice().action == "again")
            continue;
        if (known.open())
            return park(Wait::Answer, known.question);
        return carryOut(job, known.choice());
    }
    question.id = run.id + '.' + QString::number(run.asks.size() + 1);
    question.key = key;
    question.head = run.pull.head;
    for (Choice &choice : question.choices) {
        if (choice.effect == Effect::ClosePr && (run.target.isLocal() || run.dryRun))
            choice.effect = Effect::Stop;
    }
    TRY(job.record({event::AskOpened{question}}));
    return park(Wait::Answer, question.question);
}

Choice stopChoice()
{
    return {"stop", Tr::tr("Stop here"), Tr::tr("The run ends, and nothing more is pushed."), Effect::Stop};
}

Choice againChoice(const QString &label, const QString &consequence)
{
    return {"again", label, consequence};
}

Result<> requirePushRight(Job &job)
{
    const PullRequest &pull = job.run.pull;
    if (pull.canPush || job.run.dryRun)
        return {};
    TRY(ask(job, "push-right",
            {.question = Tr::tr("This pull request needs a change that you can't push. Prepare it as a patch?"),
             .context = pull.headRepository.isEmpty()
                            ? Tr::tr("Its branch or fork has been deleted.")
                            : Tr::tr("You have no write access to %1, and edits by maintainers are not open to you.")
                                  .arg(pull.headRepository),
             .choices = {{"patch", Tr::tr("Prepare a patch"),
                          Tr::tr("The fix is made and verified, for you to hand to the author.")},
                         againChoice(Tr::tr("Check again"), Tr::tr("For when you have been given access.")),
                         stopChoice()}}));
    return {};
}

} // namespace steward
