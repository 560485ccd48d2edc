#include "stages/label.h"

#include "domain/readiness.h"

namespace steward {
namespace {

Result<> putOn(Job &job)
{
    PullRequest pull = job.run.pull;
    const QString name = job.contract.label;
    if (job.run.label != name)
        TRY(job.record({event::LabelChanged{name}}));
    if (pull.labels.contains(name, Qt::CaseInsensitive))
        return {};
    if (!TRY(job.forge->setLabel(name, true)))
        return job.record({event::LabelChanged{.refused = true}});
    pull.labels << name;
    return job.record({event::PullRead{pull}});
}

Result<> takeOff(Job &job, const QString &name)
{
    PullRequest pull = job.run.pull;
    pull.labels.removeIf([&](const QString &label) { return label.compare(name, Qt::CaseInsensitive) == 0; });
    if (!TRY(job.forge->setLabel(name, false)))
        return job.run.labelRefused ? Result<>() : job.record({event::LabelChanged{job.run.label, true}});
    return job.record({event::Acted{Tr::tr("Took the label off.")}, event::LabelChanged{}, event::PullRead{pull}});
}

} // namespace

bool deservesLabel(const Run &run)
{
    const bool delivering = run.active() && run.stage == Stage::Deliver && !run.stopRequested;
    return (run.state == State::Ready || delivering) && whyNotReady(run).isEmpty();
}

Result<> alignLabel(Job &job, Knowledge knowledge)
{
    const Run &run = job.run;
    if (run.dryRun || run.target.isLocal() || !run.pull.open)
        return {};
    const bool deserved = deservesLabel(run);
    const bool renamed = knowledge == Knowledge::JustRead && run.label != job.contract.label;
    if (!run.label.isEmpty() && (!deserved || renamed))
        TRY(takeOff(job, QString(run.label)));
    // A run at work also answers for a label that an earlier run, or a person, put there.
    if (!deserved && run.active() && !run.labelRefused &&
        run.pull.labels.contains(job.contract.label, Qt::CaseInsensitive))
        TRY(takeOff(job, job.contract.label));
    return deserved && knowledge == Knowledge::JustRead ? putOn(job) : Result<>();
}

} // namespace steward
