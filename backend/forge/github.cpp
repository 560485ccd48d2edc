#include "forge/github.h"

#include "forge/github_reader.h"
#include "git/repository.h"

#include <QRegularExpression>
#include <QThread>

namespace steward {

GitHub::GitHub(const Target &target, const QString &token, const std::stop_token &stop)
    : m_target(target), m_token(token), m_stop(stop), m_client(target, token, stop)
{
}

// The address is built here, never taken from a reply.
git::Remote GitHub::remote(const QString &repository) const
{
    return {m_target.origin + '/' + repository + ".git", m_target.origin, m_token};
}

QString GitHub::pullRef() const
{
    return QString("refs/pull/%1/head").arg(m_target.number);
}

Result<QList<ListedPull>> GitHub::list()
{
    return listPullRequests(m_client, {m_target}).first();
}

Result<Snapshot> GitHub::read(Depth depth)
{
    return readPullRequest(m_client, m_target, depth == Depth::Everything);
}

QString GitHub::logOf(const HostedCheck &check)
{
    static const QRegularExpression job(R"(/actions/runs/\d+/job/(\d+))");
    static const QRegularExpression noise(R"(^\d{4}-\S+Z |\x1b\[[\d;]*m)", QRegularExpression::MultilineOption);
    const auto match = job.match(check.url);
    if (!match.hasMatch())
        return {};
    const auto reply = m_client.rest("GET", "/actions/jobs/" + match.captured(1) + "/logs");
    if (!reply || !reply->ok())
        return {};
    // After the last error there is only cleaning up.
    const qsizetype error = reply->body.lastIndexOf("##[error]");
    const qsizetype end = error < 0 ? -1 : reply->body.indexOf('\n', error);
    const QByteArray log = end < 0 ? reply->body : reply->body.first(end);
    return lastPart(QString::fromUtf8(log.right(50'000)).remove(noise), 4000);
}

Result<PullRequest> GitHub::fetch(const git::Repository &clone, PullRequest pull)
{
    const QString head = cloneRef(m_target, "head");
    const QString base = cloneRef(m_target, "base");
    // The branch is the truth; the pull ref only follows it, and is all that a deleted fork leaves.
    const QString headSpec =
        '+' + (pull.headRepository.isEmpty() ? pullRef() : "refs/heads/" + pull.headBranch) + ':' + head;
    const bool fork =
        !pull.headRepository.isEmpty() && pull.headRepository.compare(m_target.repository, Qt::CaseInsensitive) != 0;
    QStringList specs{"+refs/heads/" + pull.baseBranch + ':' + base};
    if (!fork)
        specs << headSpec;
    if (!fork || clone.resolve(base) != pull.base)
        TRY(remote(m_target.repository).fetch(clone.path(), specs, m_stop));
    if (fork)
        TRY(remote(pull.headRepository).fetch(clone.path(), {headSpec}, m_stop));
    pull.head = clone.resolve(head);
    pull.base = clone.resolve(base);
    return pull;
}

Result<QList<HeadId>> GitHub::heads(const git::Repository &clone, const PullRequest &pull)
{
    QList<HeadId> ids;
    if (!pull.headRepository.isEmpty()) {
        const QString tip = TRY(remote(pull.headRepository).tip(clone.path(), "refs/heads/" + pull.headBranch, m_stop));
        ids.append({pull.headRepository + ':' + pull.headBranch, tip});
    }
    const QString followed = TRY(remote(m_target.repository).tip(clone.path(), pullRef(), m_stop));
    ids.append({pullRef(), followed});
    ids.append({"headRefOid", pull.reportedHead});
    return ids;
}

Result<QString> GitHub::push(const git::Repository &clone, const PullRequest &pull, const QString &expected,
                             const QString &commit)
{
    TRY(remote(pull.headRepository).push(clone.path(), pull.headBranch, expected, commit));
    return QString();
}

Result<> GitHub::fetchSubmodule(const git::Repository &clone, const QString &url)
{
    git::Remote source = remote(m_target.repository);
    source.url = url.startsWith("../") ? QUrl(source.url + '/').resolved(url).toString() : url;
    return source.fetchEverything(clone.path(), m_stop);
}

Result<bool> GitHub::setLabel(const QString &label, bool on)
{
    const QString labels = QString("/issues/%1/labels").arg(m_target.number);
    // Only for its colour and description. It is refused when the label exists, which is as good.
    if (on)
        TRY(m_client.rest(
            "POST", "/labels",
            {{"name", label}, {"color", "1a7f37"}, {"description", "PR Steward is done with this head"}}));
    const GitHubClient::Reply reply = TRY(on ? m_client.rest("POST", labels, {{"labels", Json::array({label})}})
                                             : m_client.rest("DELETE", labels + '/' + QUrl::toPercentEncoding(label)));
    if (reply.ok() || (!on && reply.status == 404))
        return true;
    if (reply.status == 403 || reply.status == 404)
        return false;
    return m_client.refusal(reply, Tr::tr("The label “%1” could not be changed. Run again.").arg(label));
}

Result<> GitHub::close()
{
    const GitHubClient::Reply reply =
        TRY(m_client.rest("PATCH", QString("/pulls/%1").arg(m_target.number), {{"state", "closed"}}));
    if (!reply.ok())
        return m_client.refusal(reply, Tr::tr("Close the pull request on GitHub, or run again."));
    return {};
}

Result<> GitHub::holdMerge(const MergeTerms &terms)
{
    TRY(terms.queued ? m_client.mutate("dequeuePullRequest", {{"id", terms.nodeId}})
                     : m_client.mutate("disablePullRequestAutoMerge", {{"pullRequestId", terms.nodeId}}));
    return {};
}

// GitHub takes the request, and says only later whether its rules allowed the merge.
Result<> GitHub::mergeStack(Json request)
{
    const QString path = QString("/pulls/%1/merge-async").arg(m_target.number);
    request["merge_action"] = "default";
    GitHubClient::Reply reply = TRY(m_client.rest("PUT", path, request));
    const QString result = path + '/' + QUrl::toPercentEncoding(textAt(parseJson(reply.body), "details/uuid"));
    for (int seconds = 0; seconds < 120 && textAt(parseJson(reply.body), "status") == "pending"; ++seconds) {
        QThread::sleep(1);
        reply = TRY(m_client.rest("GET", result));
    }
    const Json outcome = parseJson(reply.body);
    if (const QString status = textAt(outcome, "status"); status == "merged" || status == "enqueued")
        return {};
    if (const QString message = textAt(outcome, "details/message"); !message.isEmpty())
        return fail(firstPart(message, 300), Tr::tr("Look at the pull request on GitHub."));
    return m_client.refusal(reply, Tr::tr("Look at the pull request on GitHub."));
}

Result<> GitHub::merge(const MergeTerms &terms, const QString &commit, const QString &method)
{
    if (terms.stacked) // a queue has a method of its own, and refuses any other
        return mergeStack(terms.usesQueue ? Json{{"sha", commit}} : Json{{"sha", commit}, {"merge_method", method}});
    if (terms.usesQueue) {
        TRY(m_client.mutate("enqueuePullRequest", {{"pullRequestId", terms.nodeId}, {"expectedHeadOid", commit}}));
        return {};
    }
    const GitHubClient::Reply reply = TRY(m_client.rest("PUT", QString("/pulls/%1/merge").arg(m_target.number),
                                                        {{"sha", commit}, {"merge_method", method}}));
    return reply.ok() ? Result<>()
                      : m_client.refusal(reply, Tr::tr("Nothing was merged. Look at the pull request on GitHub."));
}

Result<QString> GitHub::fetchBranches(const git::Repository &clone)
{
    const git::Remote home = remote(m_target.repository);
    TRY(home.fetch(clone.path(), {QString("+refs/heads/*:%1*").arg(branchRefs)}, m_stop));
    return home.defaultBranch(clone.path(), m_stop);
}

Result<QList<MergedChange>> GitHub::merged(const git::Repository &clone, const QString & /*base*/, int count)
{
    const Json reply = TRY(m_client.query(resourceText("github/merged.graphql"), m_client.names()));
    if (!at(reply, "data/repository/pullRequests").is_object())
        return notFound(m_target, reply);
    QList<MergedChange> changes;
    QStringList specs;
    for (const Json &node : listAt(reply, "data/repository/pullRequests/nodes")) {
        const int number = countAt(node, "number");
        if (changes.size() == count || clone.resolve(textAt(node, "baseRefOid")).isEmpty())
            continue;
        changes.append({'#' + QString::number(number), number, textAt(node, "baseRefOid"), textAt(node, "headRefOid")});
        if (clone.resolve(changes.last().head).isEmpty())
            specs << QString("+refs/pull/%1/head:refs/steward/merged/%1").arg(number);
    }
    if (!specs.isEmpty())
        TRY(remote(m_target.repository).fetch(clone.path(), specs, m_stop));
    return changes;
}

Result<Target> GitHub::open(const git::Repository &clone, const PullRequest &pull)
{
    const git::Remote home = remote(m_target.repository);
    const QString there = TRY(home.tip(clone.path(), "refs/heads/" + pull.headBranch, m_stop));
    if (!there.isEmpty() && !clone.contains(pull.head, there))
        return fail(Tr::tr("%1 has a branch “%2” with other commits.").arg(m_target.repository, pull.headBranch),
                    Tr::tr("Pull them, or rename your branch."));
    TRY(home.push(clone.path(), pull.headBranch, there, pull.head));
    const GitHubClient::Reply reply = TRY(m_client.rest(
        "POST", "/pulls",
        {{"title", pull.title}, {"body", pull.body}, {"head", pull.headBranch}, {"base", pull.baseBranch}}));
    if (!reply.ok())
        return m_client.refusal(reply,
                                Tr::tr("The branch is pushed. See on GitHub whether it has a pull request already."));
    return Target{m_target.origin, m_target.repository, countAt(parseJson(reply.body), "number")};
}

} // namespace steward
