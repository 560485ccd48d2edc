#include "audit/posts.h"

#include "audit/markdown.h"
#include "audit/summary.h"
#include "domain/comment_splitter.h"
#include "domain/secrets.h"
#include "domain/text.h"

#include <QMap>

namespace steward {
namespace {

constexpr const char *summaryMark = "<!-- pr-steward summary -->";
constexpr qsizetype maxInPost = 20; // keeps a post far below GitHub's 65,536 characters

QString quotedText(const QString &plain, qsizetype limit = 300)
{
    return markdown::inert(markdown::text(firstPart(plain, limit)));
}

QString quotedCode(const QString &plain)
{
    return markdown::inert(markdown::code(firstPart(plain, 160)));
}

QString fixOf(const Run &run, const Finding &finding)
{
    return finding.covered() ? run.plans.value(finding.plan - 1).pushedAs : finding.fixedIn;
}

QString outcomeOf(const Run &run, const Finding &finding)
{
    if (const QString fix = fixOf(run, finding); !fix.isEmpty())
        return Tr::tr("fixed in %1").arg(shortId(fix));
    if (finding.verdict == Verdict::Accepted)
        return Tr::tr("not fixed");
    return finding.ruledByPerson ? Tr::tr("%1 by a person").arg(verdictOf(finding)) : verdictOf(finding);
}

QString summaryOf(const Run &run)
{
    QStringList lines{summaryMark,
                      "**" + Tr::tr("PR Steward on %1: %2.").arg(shortId(run.heads.remote), quotedText(headline(run))) +
                          "** " +
                          quotedText(QStringList{run.cause, outcomeInBrief(run), lifeInBrief(run)}.join(' '), 1000),
                      {}};
    const auto list = [&](const QStringList &items) {
        for (const QString &item : items.mid(0, maxInPost))
            lines << "- " + item;
        if (items.size() > maxInPost)
            lines << "- " + Tr::tr("and %1 more").arg(items.size() - maxInPost);
    };
    QStringList findings;
    for (const Finding &finding : run.findings) {
        if (!finding.candidates.isEmpty())
            findings << QString("%1 %2: **%3**")
                            .arg(nameOf(finding.priority), quotedText(finding.title, 150), outcomeOf(run, finding));
    }
    list(findings);
    QStringList caveats;
    for (const QString &point : notFollowed(run))
        caveats << Tr::tr("Not followed: %1").arg(quotedText(point));
    for (const QString &risk : remainingRisks(run))
        caveats << Tr::tr("Risk: %1").arg(quotedText(risk));
    for (const QString &gap : notChecked(run))
        caveats << Tr::tr("Not checked: %1").arg(quotedText(gap));
    list(caveats);
    return lines.join('\n').trimmed();
}

QString accountOf(const Run &run, const Finding &finding)
{
    const bool fixed = !fixOf(run, finding).isEmpty();
    QStringList lines{"**" + quotedText(finding.title, 150) + "**: " + outcomeOf(run, finding) + ". " +
                      (fixed ? QString() : quotedText(finding.leftOut.isEmpty() ? finding.reason : finding.leftOut))};
    for (const Check &probe : {finding.before, finding.after}) {
        if (!probe.commit.isEmpty())
            lines << "- " + Tr::tr("%1 at %2").arg(probeResult(probe), shortId(probe.commit)) +
                         (probe.output.isEmpty() ? "" : ": " + quotedCode(lastPart(probe.output, 159)));
    }
    for (const Quote &quote : (finding.covered() ? finding.resolution : finding.quotes).mid(0, 2)) {
        if (quote.matches)
            lines << "- " + quotedCode(quote.path + ':' + QString::number(quote.line)) + ' ' + quotedCode(quote.text);
    }
    if (!finding.rule.isEmpty())
        lines << "- " + Tr::tr("Rests on the team rule %1.").arg(quotedCode(finding.rule));
    return lines.join('\n').trimmed();
}

struct Thread {
    QString place;
    QStringList findings;
    bool allTriaged = true;
};

QMap<QString, Thread> openThreads(const Run &run, const Snapshot &snapshot)
{
    QHash<QString, const Candidate *> known;
    for (const Candidate &candidate : run.candidates)
        known[candidate.source] = &candidate;
    QMap<QString, Thread> threads;
    for (Candidate comment : snapshot.comments) {
        if (comment.thread.isEmpty() || comment.resolved)
            continue;
        Thread &thread = threads[comment.thread];
        thread.place = comment.line ? comment.path + ':' + QString::number(comment.line) : comment.path;
        comment.body = maskSecrets(comment.body);
        for (const Candidate &point : splitComment(comment)) {
            const Candidate *triaged = known.value(point.source);
            thread.allTriaged &= triaged && !triaged->pending();
            thread.findings += triaged ? triaged->findings : QStringList();
            thread.findings.removeDuplicates();
        }
    }
    return threads;
}

} // namespace

QString whyNotPostable(const Run &run)
{
    if (run.target.isLocal() || run.dryRun)
        return Tr::tr("Nothing is posted for a local branch or a dry run.");
    if ((run.state != State::Ready && run.state != State::Blocked) || !run.pull.open || run.gate.verdict.isEmpty())
        return Tr::tr("Run %1 has no current conclusion to post. Run it first.").arg(run.id);
    return {};
}

QList<Post> missingPosts(const Run &run, const Snapshot &snapshot, const Posting &wanted)
{
    QList<Post> posts;
    const auto ownPost = [&](const QString &thread, const QString &mark) {
        const auto found = std::ranges::find_if(
            snapshot.ownPosts, [&](const OwnPost &own) { return own.thread == thread && own.body.startsWith(mark); });
        return found == snapshot.ownPosts.end() ? OwnPost() : *found;
    };
    if (const OwnPost there = ownPost({}, summaryMark); wanted.summary && there.body != summaryOf(run))
        posts.append({Post::Kind::Summary, there.id, {}, summaryOf(run)});
    // Only a ready run has seen its push arrive.
    if (run.state != State::Ready)
        return posts;
    const QMap<QString, Thread> threads = openThreads(run, snapshot);
    for (const auto &[id, thread] : threads.asKeyValueRange()) {
        QStringList outcomes;
        QStringList accounts;
        bool fixed = thread.allTriaged;
        for (const QString &findingId : thread.findings.mid(0, maxInPost)) {
            const Finding &finding = *run.finding(findingId);
            fixed &= !fixOf(run, finding).isEmpty();
            outcomes << (fixOf(run, finding).isEmpty() ? nameOf(finding.verdict) : fixOf(run, finding));
            accounts << accountOf(run, finding);
        }
        // A thread hears each outcome once, however often it is reworded or run again.
        outcomes.removeDuplicates();
        const QString mark = "<!-- pr-steward reply " + digest(outcomes.join(' ')).left(12) + " -->";
        if (wanted.replies && !accounts.isEmpty() && ownPost(id, mark).id.isEmpty())
            posts.append({Post::Kind::Reply, id, thread.place, mark + '\n' + accounts.join("\n\n")});
        if (wanted.resolve && !accounts.isEmpty() && fixed && thread.findings.size() <= maxInPost)
            posts.append({Post::Kind::Resolve, id, thread.place});
    }
    return posts;
}

} // namespace steward
