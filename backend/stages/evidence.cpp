#include "stages/evidence.h"

#include "domain/secrets.h"

#include <QRegularExpression>
#include <QSet>

namespace steward {
namespace {

constexpr const char *descriptionPath = "(description)";

Result<QString> textOf(const Job &job, const QString &commit, const QString &path)
{
    if (path == descriptionPath)
        return job.run.pull.body;
    return maskSecrets(QString::fromUtf8(TRY(job.clone.file(commit, path)).value_or(QByteArray())));
}

QSet<QString> namesIn(const QString &text)
{
    static const QRegularExpression name(R"([A-Za-z_]\w{4,})");
    QSet<QString> names;
    for (const auto &match : name.globalMatch(text))
        names << match.captured().toLower();
    return names;
}

} // namespace

Result<QList<Quote>> checkQuotes(const Job &job, QList<Quote> quotes, const QString &commit)
{
    for (Quote &quote : quotes) {
        const int line = locateQuote(TRY(textOf(job, commit, quote.path)), quote);
        quote.matches = line != 0;
        if (quote.matches)
            quote.line = line;
    }
    return quotes;
}

Result<> weighQuotes(const Job &job, Finding &finding)
{
    // The claimants' words, not the agent's, say what the claim is about.
    QString claims;
    for (const QString &id : finding.quotes.isEmpty() ? QStringList() : finding.candidates)
        claims += job.run.candidate(id)->path + '\n' + job.run.candidate(id)->body + '\n';
    const QSet<QString> named = namesIn(claims);
    for (Quote &quote : finding.quotes) {
        const QString before = TRY(textOf(job, job.run.heads.mergeBase, quote.path));
        const bool changed = before != TRY(textOf(job, finding.commit, quote.path));
        const bool related =
            changed || claims.contains(quote.path.section('/', -1)) || named.intersects(namesIn(quote.text));
        // What allows a behaviour is written far from it, and in other words.
        quote.stray =
            !isTelling(quote) || (finding.verdict != Verdict::Tolerated && (!related || quote.path == descriptionPath));
        quote.ownText = locateQuote(before, quote) == 0;
    }
    return {};
}

Result<Finding> examine(Job &job, const Workspace &workspace, Finding finding)
{
    finding.commit = workspace.commit;
    finding.quotes = TRY(checkQuotes(job, finding.quotes, workspace.commit));
    finding.commentedLines = TRY(checkQuotes(job, finding.commentedLines, workspace.commit));
    finding.before = {};
    if (finding.probe.isEmpty())
        return finding;
    for (const Finding &seen : std::as_const(job.run.sightings)) {
        if (seen.commit != finding.commit || seen.probe != finding.probe)
            continue;
        finding.before = seen.before;
        if (seen.candidates == finding.candidates)
            return finding;
    }
    if (!finding.reproduced()) {
        TRY(job.note(Tr::tr("Probing on %1: %2").arg(shortId(workspace.commit), finding.title)));
        finding.before = TRY(runProbe(job, workspace, finding.probe));
    }
    if (finding.reproduced())
        TRY(job.record({event::Sighted{finding}}));
    return finding;
}

Result<QList<Finding>> stillFailing(Job &job, const QList<Finding> &findings)
{
    QList<Finding> failing;
    if (findings.isEmpty())
        return failing;
    const Workspace workspace = TRY(agentWorkspace(job, "agent", job.run.heads.start, job.run.heads.current));
    QSet<QString> done;
    for (const Finding &finding : findings) {
        const QString key = finding.candidates.join(' ') + finding.probe;
        if (done.contains(key))
            continue;
        done << key;
        if (const Finding again = TRY(examine(job, workspace, finding)); again.reproduced())
            failing << again;
    }
    return failing;
}

} // namespace steward
