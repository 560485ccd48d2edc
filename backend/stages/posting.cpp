#include "stages/posting.h"

#include "audit/posts.h"
#include "forge/github_client.h"
#include "stages/remote.h"

#include <QThread>

namespace steward {
namespace {

Halted inPendingReview()
{
    return fail(Tr::tr("You have a pending review on this pull request, and replies would vanish into it."),
                Tr::tr("Submit or discard it on GitHub, then post again."));
}

// Returns what the log says of it.
Result<QString> sendPost(GitHubClient &client, const Snapshot &snapshot, const Post &post)
{
    if (post.kind == Post::Kind::Summary) {
        TRY(post.subject.isEmpty()
                ? client.mutate("addComment", {{"subjectId", snapshot.merge.nodeId}, {"body", post.body}})
                : client.mutate("updateIssueComment", {{"id", post.subject}, {"body", post.body}}));
        return Tr::tr("Posted the summary.");
    }
    if (post.kind == Post::Kind::Resolve) {
        TRY(client.mutate("resolveReviewThread", {{"threadId", post.subject}}));
        return Tr::tr("Resolved a thread at %1.").arg(post.place);
    }
    if (snapshot.pendingReview)
        return inPendingReview();
    const Json reply =
        TRY(client.mutate("addPullRequestReviewThreadReply",
                          {{"pullRequestReviewThreadId", post.subject}, {"body", post.body}}, "comment { state }"));
    if (textAt(reply, "data/done/comment/state") == "PENDING") // one was begun meanwhile
        return inPendingReview();
    return Tr::tr("Replied at %1.").arg(post.place);
}

Result<> postMissing(Job &job, const Posting &wanted)
{
    const Run &run = job.run;
    const Snapshot snapshot = TRY(job.forge->read(Forge::Depth::Everything));
    if (!snapshot.gaps.isEmpty())
        return incomplete(snapshot.gaps);
    if (snapshot.pull.head != run.heads.remote)
        return fail(Tr::tr("The branch is no longer at its audited head."), Tr::tr("Run it again."));
    const auto client = TRY(openClient(run.target, job.settings, job.stop));
    bool first = true;
    for (const Post &post : missingPosts(run, snapshot, wanted)) {
        // A thread that a person opened again stays open.
        const QString memory = "resolved/" + post.subject;
        if (post.kind == Post::Kind::Resolve && !TRY(job.journal->recall(run.target, memory)).isEmpty())
            continue;
        if (std::exchange(first, false))
            TRY(job.note(Tr::tr("Posting on the pull request.")));
        else
            QThread::sleep(1); // as GitHub asks between writes
        const QString done = TRY(sendPost(*client, snapshot, post));
        if (post.kind == Post::Kind::Resolve)
            TRY(job.journal->remember(run.target, memory, run.id));
        TRY(job.record({event::Posted{done}}));
    }
    return {};
}

} // namespace

Result<> post(Job &job, const Posting &wanted)
{
    Result<> done = postMissing(job, wanted);
    if (!done)
        TRY(job.record({event::Posted{Tr::tr("Posting stopped: %1").arg(done.error().text())}}));
    return done;
}

} // namespace steward
