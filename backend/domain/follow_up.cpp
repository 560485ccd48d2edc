#include "domain/follow_up.h"

#include "domain/readiness.h"
#include "domain/text.h"

namespace steward {

bool deservesFollowUp(const Run &run)
{
    using Kind = Obstacle::Kind;
    bool byPerson = false;
    bool byMachine = !run.outdated.isEmpty();
    for (const Obstacle &obstacle : whyNotReady(run)) {
        byMachine |= obstacle.kind == Kind::Failing || obstacle.kind == Kind::Conflict ||
                     obstacle.kind == Kind::ChangesRequested;
        byPerson |= obstacle.kind == Kind::ChangesRequested &&
                    std::ranges::any_of(run.requests, [&](const ChangeRequest &request) {
                        return !request.byBot && obstacle.names.contains(request.author);
                    });
    }
    for (const Candidate &point : run.unread)
        (point.authorKind == AuthorKind::Bot ? byMachine : byPerson) |= !isMereApproval(point.body);
    return (byPerson && run.life.followUps < maxFollowUps) ||
           (byMachine && run.life.followUps < maxFollowUpsForMachines);
}

bool earnsPush(const Run &run, const Finding &finding)
{
    const auto isBotsComment = [&](const QString &id) {
        return run.candidate(id)->authorKind == AuthorKind::Bot && run.candidate(id)->surface != Surface::Check;
    };
    return !run.wasReady() || (finding.serious() && finding.reproduced()) ||
           !std::ranges::all_of(finding.candidates, isBotsComment);
}

} // namespace steward
