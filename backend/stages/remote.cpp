#include "stages/remote.h"

#include "domain/comment_splitter.h"
#include "domain/secrets.h"
#include "git/merge.h"
#include "stages/briefing.h"
#include "stages/commands.h"
#include "storage/files.h"

#include <QFile>
#include <QSet>

namespace steward {

Result<> connect(Job &job)
{
    job.settings = TRY(loadSettings(job.paths));
    job.forge = TRY(openForge(job.run.target, job.settings, job.stop));
    job.clone = TRY(git::Repository::openClone(job.paths.clone(job.run.target)));
    return {};
}

Result<Snapshot> refresh(Job &job, Forge::Depth depth)
{
    const Run &run = job.run;
    Snapshot snapshot = TRY(job.forge->read(depth));
    PullRequest &pull = snapshot.pull;
    if (!pull.open) {
        TRY(job.record({event::PullRead{pull}}));
        return block(snapshot.merge.merged ? Tr::tr("It has no commits that its base lacks, or has been merged.")
                                           : Tr::tr("It has been closed or deleted."),
                     Tr::tr("Nothing more is pushed to it."));
    }
    // The API can lag, so git has the last word on whether something moved.
    if (pull.head != run.heads.remote || pull.head != run.pull.head || pull.base != run.pull.base ||
        !run.pushIntent.isEmpty())
        pull = TRY(job.forge->fetch(job.clone, pull));
    Events events;
    if (!run.pushIntent.isEmpty() && job.clone.contains(pull.head, run.pushIntent))
        events.emplace_back(event::Pushed{run.pushIntent});
    if (pull != run.pull)
        events.emplace_back(event::PullRead{pull});
    if (!events.empty())
        TRY(job.record(events));
    return snapshot;
}

bool needsPreparing(const Job &job)
{
    return job.run.moved() || !job.clone.contains(job.run.pull.base, job.run.heads.base);
}

Result<Contract> readContract(const Paths &paths, const Target &target, const git::Repository &clone,
                              const QString &base, const QString &baseBranch)
{
    if (const QString own = paths.contract(target); QFile::exists(own))
        return parseContract(TRY(readFile(own)), own);
    const QString shared = ".steward/PROJECT.md";
    const QString name = baseBranch + ':' + shared;
    Contract contract = TRY(parseContract(TRY(clone.file(base, shared)).value_or(QByteArray()), name));
    // A repository must not be able to start a program of its choice with a network.
    if (!QStringList{"", "claude", "codex"}.contains(contract.agent))
        return fail(Tr::tr("The contract %1 can't be used: a shared contract's agent is claude or codex.").arg(name),
                    Tr::tr("Name any other with --agent, or in your private contract."));
    return contract;
}

Result<> loadContract(Job &job)
{
    const PullRequest &pull = job.run.pull;
    job.contract = TRY(readContract(job.paths, job.run.target, job.clone, pull.base, pull.baseBranch));
    TRY(loadGuidance(job));
    return recallCommands(job);
}

QList<Candidate> newCandidates(const Snapshot &snapshot, const QList<Candidate> &known, Forge &forge)
{
    QSet<QString> seen;
    for (const Candidate &candidate : known)
        seen << candidate.source;
    QList<Candidate> fresh;
    const auto add = [&](Candidate candidate) {
        seen << candidate.source;
        candidate.id = 'C' + QString::number(known.size() + fresh.size() + 1);
        fresh << candidate;
    };
    for (Candidate comment : snapshot.comments) {
        comment.body = maskSecrets(comment.body);
        for (const Candidate &point : splitComment(comment)) {
            if (!seen.contains(point.source))
                add(point);
        }
    }
    for (const HostedCheck &check : snapshot.checks) {
        const QString source = snapshot.pull.head + ' ' + digest(check.name);
        if (check.outcome != Outcome::Failed || snapshot.pull.reportedHead != snapshot.pull.head ||
            seen.contains(source))
            continue;
        const QStringList parts{Tr::tr("The check “%1” failed on %2.").arg(check.name, shortId(snapshot.pull.head)),
                                check.summary, forge.logOf(check)};
        add({.source = source,
             .surface = Surface::Check,
             .author = check.name,
             .authorKind = AuthorKind::Bot,
             .body = maskSecrets(parts.join('\n').trimmed()),
             .url = check.url});
    }
    return fresh;
}

Halted incomplete(const QStringList &gaps)
{
    return Halted({.cause = Tr::tr("Not every comment could be read (%1).").arg(gaps.join("; ")),
                   .next = Tr::tr("Run again when GitHub answers."),
                   .passing = true});
}

Result<> gather(Job &job, const Snapshot &snapshot)
{
    const QList<Candidate> fresh = newCandidates(snapshot, job.run.candidates, *job.forge);
    if (!fresh.isEmpty() || snapshot.gaps != job.run.gaps)
        TRY(job.record({event::CandidatesAdded{fresh}, event::IntakeRead{snapshot.gaps, job.run.expectedChecks}}));
    if (snapshot.gaps.isEmpty() && snapshot.requests != job.run.requests)
        TRY(job.record({event::RequestsRead{snapshot.requests}}));
    if (!job.run.unread.isEmpty())
        TRY(job.record({event::UnreadSeen{}}));
    if (!snapshot.gaps.isEmpty())
        return incomplete(snapshot.gaps);
    return {};
}

Result<bool> clashes(const Job &job, const QString &commit, const QString &base)
{
    return !job.clone.contains(commit, base) && !TRY(git::mergeCommits(job.clone, commit, base)).conflicts.isEmpty();
}

} // namespace steward
