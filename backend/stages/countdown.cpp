#include "stages/countdown.h"

#include "forge/github_standing.h"
#include "stages/asking.h"
#include "stages/remote.h"

#include <QDateTime>

namespace steward {
namespace {

constexpr qint64 hour = 3'600'000;

// Looks again soon at first, then once an hour.
Halted lookAgainLater(const Run &run, const QString &cause)
{
    return park(Wait::Start, cause, now() + std::clamp<qint64>((now() - run.startedAt) / 2, 5000, hour));
}

Result<Standing> lookAtStanding(Job &job, GitHubClient &client)
{
    Standing standing = TRY(readStanding(client, job.run.target));
    const Run &run = job.run;
    if (!standing.open || standing.head != run.pull.reportedHead || run.countdown->from == 0 ||
        now() >= run.countdown->from + run.countdown->delay)
        TRY(refresh(job, Forge::Depth::Pull));
    return standing;
}

// False if a person has given the word instead.
Result<bool> trustAuthor(Job &job, GitHubClient &client, const Standing &standing)
{
    const PullRequest &pull = job.run.pull;
    // Where GitHub doesn't say, a branch in the repository itself was pushed by someone who may.
    const bool ownBranch = pull.headRepository.compare(job.run.target.repository, Qt::CaseInsensitive) == 0;
    if (TRY(hasWriteAccess(client, standing.author)).value_or(ownBranch))
        return true;
    TRY(ask(
        job, "start/" + pull.head,
        {.question = Tr::tr("%1 has no write access here. Run on this pull request?")
                         .arg(pull.author.isEmpty() ? "ghost" : pull.author),
         .context = Tr::tr("A run spends your agent's quota, and runs this code in the sandbox, with a network during "
                           "setup. No agent has seen it yet."),
         .choices = {{"run", Tr::tr("Run it"), Tr::tr("It starts now, on %1.").arg(shortId(pull.head))},
                     {"skip", Tr::tr("Skip it"), Tr::tr("You are asked again after its next push."), Effect::Stop}}}));
    return false;
}

} // namespace

Result<> awaitStart(Job &job)
{
    const Run &run = job.run;
    const auto client = TRY(openClient(run.target, job.settings, job.stop));
    const Result<Standing> looked = lookAtStanding(job, *client);
    // A machine that has just woken up has no network yet.
    if (!looked && looked.error().kind == Halt::Kind::Failed &&
        (!run.pull.head.isEmpty() || now() - run.startedAt < hour))
        return lookAgainLater(run, looked.error().text());
    const Standing standing = TRY(looked);
    TRY(loadContract(job));

    // After a run of ours, a label that is still there is ours, and out of date.
    const auto earlier = TRY(job.journal->lastRun(run.target.key(), [](const Run &one) { return !one.countdown; }));
    if (!earlier && run.pull.labels.contains(job.contract.label, Qt::CaseInsensitive))
        return block(Tr::tr("It has the label “%1” already.").arg(job.contract.label),
                     Tr::tr("Run it yourself if that is out of date."));

    Countdown countdown = *run.countdown;
    if (standing.draft) {
        if (std::exchange(countdown.from, 0) != 0)
            TRY(job.record({event::Scheduled{countdown}}));
        return lookAgainLater(run, Tr::tr("It is a draft. The countdown begins when it is ready for review."));
    }
    if (!countdown.trusted) {
        if (!TRY(trustAuthor(job, *client, standing)))
            return job.record({event::Admitted{true}});
        countdown.trusted = true;
    }
    // Being made ready or pushed to is the last thing that happened to one that is not new.
    if (countdown.from == 0)
        countdown.from = !earlier && standing.openedAt + countdown.delay > now() ? standing.openedAt
                                                                                 : std::min(now(), run.pull.updatedAt);
    if (countdown.from != run.countdown->from || !run.countdown->trusted)
        TRY(job.record({event::Scheduled{countdown}}));

    QStringList awaited = job.contract.reviewBots;
    awaited.removeIf([&](const QString &bot) { return standing.reported.contains(botName(bot)); });
    if (const qint64 due = countdown.from + countdown.delay; now() < due) {
        if (job.contract.reviewBots.isEmpty())
            return park(Wait::Start,
                        Tr::tr("It starts at %1, so that reviewers can have their say first.").arg(clockTime(due)),
                        due);
        if (!awaited.isEmpty())
            return park(
                Wait::Start,
                Tr::tr("It starts at %1, or once these have reported: %2.").arg(clockTime(due), awaited.join(", ")),
                std::min(due, now() + std::max<qint64>(1000, countdown.delay / 10)));
    }
    TRY(keepToDailyCost(job));
    return job.record({event::Admitted{}});
}

Result<> keepToDailyCost(Job &job)
{
    const QDate today = QDate::currentDate();
    const double limit = job.settings.dailyCostLimit;
    if (!job.run.automatic || TRY(job.journal->costSince(today.startOfDay().toMSecsSinceEpoch())) < limit)
        return {};
    return park(
        Wait::Start,
        Tr::tr("Today's runs have reached the daily limit of $%1. This one goes on tomorrow, or when you start it.")
            .arg(limit),
        today.addDays(1).startOfDay().toMSecsSinceEpoch());
}

} // namespace steward
