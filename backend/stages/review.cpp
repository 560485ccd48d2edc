#include "stages/consulting.h"
#include "stages/fixing.h"
#include "stages/stages.h"

namespace steward::stage {
namespace {

constexpr std::array focuses{
    "Unmet outcome: does the change deliver what it promises, in every case that it names?",
    "User friction: what will confuse, slow or stop the people who use this?",
    "Cost of future change: what new state, duplication or coupling will later changes have to keep true?",
    "Release risk: what can lose data, leak, or break running systems and old clients when this ships?",
};

Result<QList<Consultation>> reviewersFor(Job &job)
{
    const Heads heads = job.run.heads;
    Json input;
    const QString since = job.clone.resolve(job.run.ownReview);
    // After a rebase or a merge of the base, a diff from there would hold the base's commits too.
    const bool onTop =
        !since.isEmpty() && job.clone.contains(heads.start, since) && job.clone.contains(since, heads.mergeBase);
    input["change"] = TRY(describeChange(job, onTop ? since : heads.mergeBase, heads.start));
    if (!since.isEmpty())
        input["since"] = since;
    if (!job.run.gate.large)
        return QList<Consultation>{{.stage = "review", .input = input}};
    QList<Consultation> reviewers;
    for (const char *focus : focuses) {
        const QString name = QString::number(reviewers.size() + 1);
        input["focus"] = focus;
        reviewers.append({.stage = "review",
                          .name = name,
                          .input = input,
                          .fresh = true,
                          .conversation = name,
                          .workspace = [=](Job &own) {
                              return agentWorkspace(own, "reviewer" + name, heads.start, heads.current);
                          }});
    }
    TRY(consultAhead(job, reviewers));
    return reviewers;
}

} // namespace

Result<Next> review(Job &job)
{
    if (job.run.ownReview == job.run.heads.reviewed)
        return Next{Stage::Triage};
    QList<Candidate> points;
    for (const Consultation &reviewer : TRY(reviewersFor(job))) {
        const Json answer = TRY(consult(job, reviewer)).answer;
        for (const Json &point : listAt(answer, "candidates"))
            points.append({.surface = Surface::OwnReview,
                           .path = repositoryPath(textAt(point, "path")),
                           .line = countAt(point, "line"),
                           .body = textAt(point, "title") + "\n\n" + textAt(point, "body")});
    }
    return Next{Stage::Triage, {ownCandidates(job.run, points), event::Reviewed{job.run.heads.reviewed}}};
}

} // namespace steward::stage
