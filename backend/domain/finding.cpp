#include "domain/finding.h"

#include "domain/result.h"
#include "domain/text.h"

namespace steward {

Proof proofOf(const Finding &finding)
{
    if (finding.before.showsProblem())
        return finding.after.passed() ? Proof::Proven : Proof::Reproduced;
    if (finding.before.passed())
        return finding.fixedIn.isEmpty() ? Proof::NotReproduced : Proof::Proven;
    const bool quoted =
        std::ranges::any_of(finding.quotes, &Quote::shows) && std::ranges::all_of(finding.quotes, &Quote::matches);
    return quoted ? Proof::Quoted : Proof::Unverified;
}

bool isExcused(const Finding &finding)
{
    return std::ranges::any_of(finding.quotes, [](const Quote &quote) { return quote.shows() && !quote.ownText; });
}

void holdTo(Finding &holder, const Finding &seen)
{
    holder.priority = std::min(holder.priority, seen.priority);
    if (!holder.reproduced()) {
        holder.probe = seen.probe;
        holder.before = seen.before;
        holder.commit = seen.commit;
    } else if (!holder.carries(seen.probe)) {
        // 10 if either shows the problem, and 0 only if both are content.
        holder.probe = QString("(\n%1\n); first=$?\n(\n%2\n); second=$?\n"
                               "exit $((first == 10 || second == 10 ? 10 : first || second))")
                           .arg(holder.probe, seen.probe);
        holder.after = {};
    }
}

QString contradictionIn(const Finding &finding)
{
    const bool saysGone = finding.verdict == Verdict::Rejected || finding.verdict == Verdict::Superseded;
    const QString commit = shortId(finding.commit);
    if (saysGone && finding.before.showsProblem())
        return Tr::tr("The verdict says that there is no such problem, but its probe reproduces it at %1.").arg(commit);
    if (!saysGone && finding.before.passed())
        return Tr::tr("The verdict says that the problem is real, but its probe finds none at %1.").arg(commit);
    for (const Quote &quote : finding.quotes) {
        if (!quote.matches)
            return Tr::tr("The text it quotes is not in %1 at %2.").arg(quote.path, commit);
    }
    return {};
}

QString brokenProbeIn(const Finding &finding)
{
    if (finding.probe.isEmpty() || finding.before.showsProblem() || finding.before.passed())
        return {};
    return Tr::tr("Its probe is broken: it ended with %1, not 10 or 0. %2")
        .arg(QString::number(finding.before.exitCode), lastPart(finding.before.output, 600));
}

QString whyPersonMustRule(const Finding &finding)
{
    // A finding without candidates was outdated, and they went to another.
    if (finding.ruledByPerson || finding.candidates.isEmpty() || !finding.fixedIn.isEmpty())
        return {};
    if (const QString contradiction = contradictionIn(finding); !contradiction.isEmpty())
        return contradiction;
    if (!finding.echoes.isEmpty())
        return Tr::tr("%1 settled a point about the same lines, and they have not changed.").arg(finding.echoes);
    if (!finding.serious() || finding.verdict == Verdict::Accepted)
        return {};
    if (finding.verdict == Verdict::Deferred)
        return Tr::tr("The agent wants to put off a %1 finding.").arg(nameOf(finding.priority));
    if (const QString broken = brokenProbeIn(finding); !broken.isEmpty() && finding.verdict != Verdict::Tolerated)
        return broken;
    // A probe shows that a problem is there, but only a quote can show that it is allowed.
    if (finding.verdict == Verdict::Tolerated && !finding.quotes.isEmpty() && !isExcused(finding))
        return Tr::tr("The agent wants to allow a %1 finding, but quotes neither the description nor any text from "
                      "before this change that allows it.")
            .arg(nameOf(finding.priority));
    if (finding.verdict == Verdict::Tolerated ? !isExcused(finding) : proofOf(finding) == Proof::Unverified)
        return Tr::tr("The agent wants to drop a %1 finding without evidence that the app could check.")
            .arg(nameOf(finding.priority));
    return {};
}

bool isTelling(const Quote &quote)
{
    const QString text = quote.text.simplified().remove(' ');
    return text.toUtf8().size() >= 8 && std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

int locateQuote(const QString &file, const Quote &quote)
{
    const QString wanted = quote.text.simplified();
    if (wanted.isEmpty())
        return 0;
    QString flat;
    QList<qsizetype> starts;
    for (const QString &line : file.split('\n')) {
        starts << flat.size();
        if (const QString words = line.simplified(); !words.isEmpty())
            flat += words + ' ';
    }
    // Of several places, the one nearest to the cited line.
    int best = 0;
    for (qsizetype at = flat.indexOf(wanted); at >= 0; at = flat.indexOf(wanted, at + 1)) {
        const int line = int(std::ranges::upper_bound(starts, at) - starts.begin());
        if (best == 0 || std::abs(line - quote.line) < std::abs(best - quote.line))
            best = line;
        if (line >= quote.line)
            break;
    }
    return best;
}

} // namespace steward
