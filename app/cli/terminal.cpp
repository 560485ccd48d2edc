#include "cli/terminal.h"

#include "audit/report.h"
#include "audit/summary.h"
#include "stages/remote.h"

#include <iostream>

namespace steward {
namespace {

// Others' text can hold escape sequences.
void print(std::ostream &stream, const QString &text)
{
    stream << revealed(text).toStdString() << '\n' << std::flush;
}

QString described(const Ask &ask)
{
    QStringList lines{Tr::tr("Ask %1: %2").arg(ask.id, ask.question),
                      "  " + ask.context.trimmed().replace('\n', "\n  ")};
    for (qsizetype i = 0; i < ask.choices.size(); ++i) {
        const Choice &choice = ask.choices[i];
        lines << QString("  %1. %2%3")
                     .arg(QString::number(i + 1), titleOf(choice).simplified(),
                          i == 0 ? " (" + Tr::tr("recommended") + ')' : "")
              << "     " + choice.consequence.simplified();
    }
    lines << (ask.wordsAction.isEmpty() ? Tr::tr("Answer with: steward answer %1 NUMBER")
                                        : Tr::tr("Answer with: steward answer %1 NUMBER, or --text \"your own words\""))
                 .arg(ask.id);
    return lines.join('\n');
}

} // namespace

int Terminal::show(const Json &value, const QString &text) const
{
    if (json)
        std::cout << value.dump(2) << '\n' << std::flush;
    else if (!text.isEmpty())
        print(std::cout, text);
    return 0;
}

int Terminal::show(const char *name, const QByteArray &content) const
{
    if (json)
        return show(Json{{name, QString::fromUtf8(content)}}, {});
    std::cout.write(content.constData(), content.size());
    return 0;
}

int Terminal::show(const Halt &halt) const
{
    complain(halt.text());
    show(Json{{"error", halt.text()}}, {});
    return halt.kind == Halt::Kind::Usage ? 2 : 1;
}

int Terminal::show(const Run &run) const
{
    QStringList lines{Tr::tr("Run %1 on %2").arg(run.id, run.target.name()),
                      (Tr::tr("%1.").arg(headline(run)) + ' ' + outcomeInBrief(run)).trimmed()};
    if (const QString message = (run.cause + ' ' + run.next).trimmed(); run.state == State::Failed)
        complain(message);
    else if (!message.isEmpty() && run.wait != Wait::Answer)
        lines << message;
    for (const Finding &finding : run.findings)
        lines << QString("  %1 %2 %3 (%4, %5)")
                     .arg(finding.id, nameOf(finding.priority), finding.title.simplified(), verdictOf(finding),
                          titleOf(proofOf(finding)));
    for (const QString &push : run.pushes)
        lines << Tr::tr("Pushed %1 to %2.").arg(shortId(push), run.pull.headBranch);
    if (const QString life = lifeInBrief(run); !life.isEmpty())
        lines << life;
    lines += run.posted;
    if (run.state == State::Ready) {
        for (const QString &point : notFollowed(run))
            lines << Tr::tr("Not followed: %1").arg(point);
        for (const QString &risk : remainingRisks(run))
            lines << Tr::tr("Risk: %1").arg(risk);
        for (const QString &gap : notChecked(run))
            lines << Tr::tr("Not checked: %1").arg(gap);
    }
    if (run.openAsk())
        lines << QString() << described(*run.openAsk());
    else if (!run.resumable())
        lines << Tr::tr("The audit log: steward audit %1").arg(run.id);
    return show(report(run), lines.join('\n'));
}

int Terminal::show(const QList<Run> &runs) const
{
    Json list = Json::array();
    QStringList lines;
    for (const Run &run : runs) {
        list.push_back(reportBriefly(run));
        const QString state = nameOf(run.state) + (run.wait == Wait::None ? "" : " (" + nameOf(run.wait) + ')') +
                              (run.dryRun ? " (dry)" : "");
        lines << QString("%1  %2  %3  %4")
                     .arg(run.id.rightJustified(4), state.leftJustified(16), run.target.name(),
                          run.pull.title.simplified());
    }
    return show(list, lines.isEmpty() ? Tr::tr("No runs yet. Start one with “steward run”, or try “steward sample”.")
                                      : lines.join('\n'));
}

int Terminal::show(const QList<Ask> &asks) const
{
    QStringList blocks;
    for (const Ask &ask : asks)
        blocks << described(ask);
    return show(reportEach(asks), blocks.isEmpty() ? Tr::tr("No Ask is open.") : blocks.join("\n\n"));
}

int Terminal::show(const Intake &intake) const
{
    QStringList lines;
    for (const Candidate &candidate : json ? QList<Candidate>() : intake.candidates) {
        const QString place = candidate.line ? candidate.path + ':' + QString::number(candidate.line) : candidate.path;
        lines << QStringList{candidate.id, nameOf(candidate.kind), candidate.author, place}.join(' ').trimmed() + ": " +
                     firstPart(candidate.body.simplified(), 100);
    }
    lines << Tr::tr("%n point(s).", nullptr, int(intake.candidates.size()));
    show(
        Json{{"complete", intake.gaps.isEmpty()}, {"gaps", intake.gaps}, {"candidates", reportEach(intake.candidates)}},
        lines.join('\n'));
    if (intake.gaps.isEmpty())
        return 0;
    complain(incomplete(intake.gaps).value().text());
    return 1;
}

int Terminal::show(const QList<Diagnosis> &diagnoses) const
{
    Json list = Json::array();
    QStringList lines;
    for (const Diagnosis &diagnosis : diagnoses) {
        list.push_back({{"name", diagnosis.subject}, {"ok", diagnosis.ok}, {"detail", diagnosis.detail}});
        lines << (diagnosis.ok ? "✓ " : "✗ ") + diagnosis.subject.leftJustified(8) + diagnosis.detail;
    }
    const bool ok = std::ranges::all_of(diagnoses, &Diagnosis::ok);
    show(Json{{"ok", ok}, {"checks", list}}, lines.join('\n'));
    return ok ? 0 : 1;
}

void Terminal::complain(const QString &text) const
{
    print(std::cerr, "steward: " + text);
}

void Terminal::log(const QString &text) const
{
    print(std::cerr, clockTime(now()) + ' ' + text.simplified());
}

void Terminal::showProgress(const Run &run)
{
    for (; m_shownActivity < run.activity.size(); ++m_shownActivity) {
        if (const Activity &activity = run.activity[m_shownActivity]; activity.at >= m_since)
            print(std::cerr, titleOf(activity.stage).leftJustified(10) + firstPart(activity.text.simplified(), 160));
    }
    if (run.state == State::Waiting && run.wait != Wait::Answer && std::exchange(m_shownWait, run.cause) != run.cause)
        print(std::cerr, titleOf(run.stage).leftJustified(10) + run.cause);
}

} // namespace steward
