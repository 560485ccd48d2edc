<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Steward</name>
    <message numerus="yes">
        <source>Run %1 on %2: %3, with %n turn(s) of %4.</source>
        <translation>
            <numerusform>Run %1 on %2: %3, with %n turn of %4.</numerusform>
            <numerusform>Run %1 on %2: %3, with %n turns of %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n check passed</numerusform>
            <numerusform>%n checks passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) skipped</source>
        <translation>
            <numerusform>%n check skipped</numerusform>
            <numerusform>%n checks skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) pending</source>
        <translation>
            <numerusform>%n check pending</numerusform>
            <numerusform>%n checks pending</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) failing</source>
        <translation>
            <numerusform>%n check failing</numerusform>
            <numerusform>%n checks failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n verify command(s)</source>
        <translation>
            <numerusform>%1 of %n verify command</numerusform>
            <numerusform>%1 of %n verify commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new comment(s), not triaged</source>
        <translation>
            <numerusform>%n new comment, not triaged</numerusform>
            <numerusform>%n new comments, not triaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) fixed with +%1 −%2 lines.</source>
        <translation>
            <numerusform>%n finding fixed with +%1 −%2 lines.</numerusform>
            <numerusform>%n findings fixed with +%1 −%2 lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not fixed.</source>
        <translation>
            <numerusform>%n not fixed.</numerusform>
            <numerusform>%n not fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 became %n finding(s)</source>
        <translation>
            <numerusform>%1 became %n finding</numerusform>
            <numerusform>%1 became %n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) read, none missing</source>
        <translation>
            <numerusform>%n point read, none missing</numerusform>
            <numerusform>%n points read, none missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) read, but some are missing</source>
        <translation>
            <numerusform>%n point read, but some are missing</numerusform>
            <numerusform>%n points read, but some are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fix adds %n line(s), and the budget is %1.</source>
        <translation>
            <numerusform>The fix adds %n line, and the budget is %1.</numerusform>
            <numerusform>The fix adds %n lines, and the budget is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n point.</numerusform>
            <numerusform>%n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unchanged line</numerusform>
            <numerusform>%n unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed in an earlier run.</source>
        <translation>
            <numerusform>%n fixed in an earlier run.</numerusform>
            <numerusform>%n fixed in an earlier run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %1 runs: %n push(es), with %2 of %3 budgeted lines.</source>
        <translation>
            <numerusform>Over %1 runs: %n push, with %2 of %3 budgeted lines.</numerusform>
            <numerusform>Over %1 runs: %n pushes, with %2 of %3 budgeted lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has been objected to %1 times, and has fired %n time(s).</source>
        <translation>
            <numerusform>It has been objected to %1 times, and has fired %n time.</numerusform>
            <numerusform>It has been objected to %1 times, and has fired %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s) on offer.</source>
        <translation>
            <numerusform>%n proposal on offer.</numerusform>
            <numerusform>%n proposals on offer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tried on %n merged change(s).</source>
        <translation>
            <numerusform>Tried on %n merged change.</numerusform>
            <numerusform>Tried on %n merged changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would have fired %n time(s), %1 where a person objected.</source>
        <translation>
            <numerusform>It would have fired %n time, %1 where a person objected.</numerusform>
            <numerusform>It would have fired %n times, %1 where a person objected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round trip(s)</source>
        <translation>
            <numerusform>%n round trip</numerusform>
            <numerusform>%n round trips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s) kept.</source>
        <translation>
            <numerusform>%n passage kept.</numerusform>
            <numerusform>%n passages kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s): %1.</source>
        <translation>
            <numerusform>%n record: %1.</numerusform>
            <numerusform>%n records: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new comment(s) unread</source>
        <translation>
            <numerusform>%n new comment unread</numerusform>
            <numerusform>%n new comments unread</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more from %1.</source>
        <translation>
            <numerusform>%n more from %1.</numerusform>
            <numerusform>%n more from %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steward::ActivityPane</name>
    <message numerus="yes">
        <source>%n turn(s) of %1</source>
        <translation>
            <numerusform>%n turn of %1</numerusform>
            <numerusform>%n turns of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steward::BudgetMeter</name>
    <message numerus="yes">
        <source>%1 of %n line(s) in the budget</source>
        <translation>
            <numerusform>%1 of %n line in the budget</numerusform>
            <numerusform>%1 of %n lines in the budget</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s)</source>
        <translation>
            <numerusform>%1 of %n file</numerusform>
            <numerusform>%1 of %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steward::PullHeader</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
</TS>
