#pragma once

#include "domain/names.h"

#include <QStringList>

namespace steward {

// One command that the app ran in the sandbox, on one commit.
struct Check {
    QString command;
    QString commit;
    Outcome outcome = Outcome::NotRun;
    int exitCode = -1;
    QString output;
    qint64 ms = 0;
    bool flaky = false;
    QString key; // lets a resumed stage find it again
    QString failures; // their signature, for a check that failed
    bool extra = false; // a team rule's or a plan's, not the contract's

    bool showsProblem() const { return exitCode == 10; }
    bool passed() const { return outcome == Outcome::Passed; }
};

struct Quote {
    QString path;
    int line = 0;
    QString text;
    bool matches = false;
    bool stray = false; // too slight, or too far from the claim, to show anything about it
    bool ownText = false; // the change itself wrote it, so it can't excuse the change

    bool shows() const { return matches && !stray; }
};

// A problem, with its evidence. It has no field for a fix: that is the plan's to decide.
struct Finding {
    QString id; // "R1"
    QString title;
    QStringList candidates;
    Priority priority = Priority::P2;
    Verdict verdict = Verdict::Accepted;
    QString reason;
    QString symptom;
    QString impact;
    QString resolvedWhen;

    QString commit; // where the quotes and `before` were checked
    QList<Quote> quotes;
    QList<Quote> commentedLines; // what its comments stand at; no evidence for the verdict
    QString probe;
    Check before;
    Check after;
    bool probeRewritten = false;
    QList<Quote> resolution; // for a finding without a probe, at `resolvedAt`
    QString resolvedAt;

    bool ruledByPerson = false;
    bool overruled = false; // and the agent had judged otherwise
    int plan = 0; // the plan that covers it, counted from 1
    QString leftOut;
    QString carriedFrom; // the earlier run that judged it
    QString fixedIn; // the commit by which an earlier run fixed it
    QString echoes; // a settled finding about the same lines, which the agent says that this is not
    QString rule; // the team rule that it rests on

    bool reproduced() const { return before.showsProblem(); }
    bool carries(const QString &script) const { return probe == script || probe.contains("(\n" + script + "\n)"); }
    bool serious() const { return priority <= Priority::P1; }
    bool open() const { return verdict == Verdict::Accepted && plan == 0 && leftOut.isEmpty(); }
    bool covered() const { return verdict == Verdict::Accepted && plan != 0; }
    // Answered without a fix, for as long as the code that it cites stays.
    bool settled() const { return verdict != Verdict::Accepted && verdict != Verdict::Superseded; }
};

Proof proofOf(const Finding &finding);
// Whether a quote from before the change, or from its description, backs a verdict of "tolerated".
bool isExcused(const Finding &finding);
// Makes the finding answer for a probe that was seen to fail, as well as for its own.
void holdTo(Finding &holder, const Finding &seen);

// Each of these is empty when all is well.
QString contradictionIn(const Finding &finding);
QString brokenProbeIn(const Finding &finding);
QString whyPersonMustRule(const Finding &finding);

// Whether there is enough of it to say something. “0” or “}” stands in every file.
bool isTelling(const Quote &quote);
// The line at which `file` holds the quote, whatever its spacing, or 0.
int locateQuote(const QString &file, const Quote &quote);

} // namespace steward
