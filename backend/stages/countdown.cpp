#include "stages/countdown.h"

#include "forge/github_standing.h"
#include "stages/asking.h"
#include "stages/label.h"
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

Result<bool> authorMayWrite(const Job &job, GitHubClient &client, const Standing &standing)
{
    const PullRequest &pull = job.run.pull;
    // For an app, or where GitHub won't say, a branch in the repository itself was pushed by someone who may.
    const bool ownBranch =
        !pull.author.isEmpty() && pull.headRepository.compare(job.run.target.repository, Qt::CaseInsensitive) == 0;
    return TRY(hasWriteAccess(client, standing.author)).value_or(ownBranch);
}

} // namespace

Result<> askToRunHead(Job &job)
{
    const PullRequest &pull = job.run.pull;
    TRY(ask(
        job, "start/" + pull.head,
        {.question = Tr::tr("%1 has no write access here. Run on this pull request?")
                         .arg(pull.author.isEmpty() ? "ghost" : pull.author),
         .context = Tr::tr("A run spends your agent's quota, and runs this code in the sandbox, with a network during "
                           "setup. No agent has seen this head."),
         .choices = {{"run", Tr::tr("Run it"), Tr::tr("It starts now, on %1.").arg(shortId(pull.head))},
                     {"skip", Tr::tr("Skip it"), Tr::tr("You are asked again after its next push."), Effect::Stop}}}));
    return {};
}

Result<> awaitStart(Job &job)
{
    const Run &run = job.run;
    const auto client = TRY(openClient(run.target, job.settings, job.stop));
    const Standing standing = TRY(lookAtStanding(job, *client));
    TRY(loadContract(job));

    // After a run of ours, a label that is still there is ours, and out of date.
    const auto earlier = TRY(
        job.journal->lastRun(run.target.key(), Journal::Part::State, [](const Run &one) { return !one.countdown; }));
    if (!earlier && run.pull.labels.contains(job.contract.label, Qt::CaseInsensitive))
        return block(Tr::tr("It has the label “%1” already.").arg(job.contract.label),
                     Tr::tr("Run it yourself if that is out of date."));

    TRY(alignLabel(job));

    Countdown countdown = *run.countdown;
    if (standing.draft) {
        if (std::exchange(countdown.from, 0) != 0)
            TRY(job.record({event::Scheduled{countdown}}));
        return lookAgainLater(run, Tr::tr("It is a draft. The countdown begins when it is ready for review."));
    }
    countdown.trusted = countdown.trusted || TRY(authorMayWrite(job, *client, standing));
    if (!countdown.trusted && run.pull.head != run.followsUp) {
        TRY(askToRunHead(job));
        return job.record({event::Admitted{.byPerson = true, .fromOutsider = true}});
    }
    // Being made ready or pushed to is the last thing that happened to one that is not new.
    if (countdown.from == 0)
        countdown.from = !earlier && standing.openedAt + countdown.delay > now() ? standing.openedAt
                                                                                 : std::min(now(), run.pull.updatedAt);
    if (countdown.from != run.countdown->from || countdown.trusted != run.countdown->trusted)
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
    // Not every agent reports a cost.
    if (TRY(job.journal->unattendedStartsSince(midnight(0))) >= job.settings.dailyRuns)
        return park(Wait::Start,
                    Tr::tr("%1 runs have started by themselves today, which is the limit. This one starts tomorrow, or "
                           "when you start it.")
                        .arg(job.settings.dailyRuns),
                    midnight(1));
    return job.record({event::Admitted{.fromOutsider = !countdown.trusted}});
}

Result<double> keepToDailyCost(Job &job)
{
    if (!job.run.automatic)
        return job.contract.costLimit;
    const double limit = job.settings.dailyCostLimit;
    if (const double left = limit - TRY(job.journal->costSince(midnight(0))); left > 0)
        return left / job.settings.parallelRuns; // the others may be spending it too
    return park(
        Wait::Start,
        Tr::tr("Today's runs have reached the daily limit of $%1. This one goes on tomorrow, or when you start it.")
            .arg(limit),
        midnight(1));
}

} // namespace steward
