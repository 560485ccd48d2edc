#include "models/diff_files_model.h"
#include "models/diff_rows.h"
#include "models/inbox_model.h"
#include "models/run_models.h"
#include "models/syntax_colours.h"
#include "support/suite.h"

using namespace steward;

class ModelsTest : public QObject {
    Q_OBJECT

    static Target pull(int number) { return {"https://github.com", "a/b", number}; }

private slots:
    void theInboxKeepsItsSelectionThroughAnyChange()
    {
        InboxModel inbox;
        const QAbstractItemModelTester tester(&inbox);
        QRandomGenerator random(1);
        inbox.addPull({pull(1), {.title = "kept x"}});
        const QPersistentModelIndex kept = inbox.indexOf(pull(1).key());
        for (int round = 1; round < 300; ++round) {
            const int number = 1 + random.bounded(12);
            inbox.setRun({.id = QString::number(round),
                          .target = pull(number),
                          .state = State(random.bounded(7)),
                          .pull = {.title = number == 1 || random.bounded(2) ? "x" : "y",
                                   .open = number == 1 || random.bounded(5) > 0}});
            inbox.setFilter(random.bounded(2) ? "X" : "");
            QCOMPARE(kept.data(IdRole).toString(), pull(1).key());
            QVERIFY(inbox.index(0).data(HeadingRole).toBool() &&
                    !inbox.index(inbox.rowCount() - 1).data(HeadingRole).toBool());
        }
    }

    void theInboxGroupsByWhatToDo()
    {
        InboxModel inbox;
        inbox.setListing(pull(0), {{pull(1), {.title = "new"}}, {pull(9), {.title = "gone"}}}, 1);
        inbox.setListing(pull(0), {{pull(1), {.title = "new"}}}, 2);
        inbox.setRun({.id = "1", .target = pull(2), .updatedAt = 3, .state = State::Ready, .pull = {.title = "done"}});
        inbox.setRun(
            {.id = "3", .target = pull(4), .updatedAt = 1, .state = State::Ready, .pull = {.title = "merged since"}});
        inbox.setRun(
            {.id = "2", .target = pull(3), .state = State::Waiting, .wait = Wait::Answer, .pull = {.title = "asks"}});
        inbox.setFilter({});
        QStringList rows;
        for (int row = 0; row < inbox.rowCount(); ++row)
            rows << inbox.index(row).data().toString();
        QCOMPARE(rows.join('|'), "Needs you · 1|asks|Ready to merge · 1|done|Not run yet · 1|new");
    }

    void theRunsListsFollowItAsItGrowsAndShrinks()
    {
        FindingsModel findings;
        PlanModel plan;
        AskModel ask;
        ActivityModel activity;
        for (RunListModel *model : std::initializer_list<RunListModel *>{&findings, &plan, &ask, &activity}) {
            const QAbstractItemModelTester tester(model);
            for (const int size : {0, 2, 4, 3}) {
                model->setRun({.id = "1",
                               .findings = QList<Finding>(size),
                               .plans = {{.changes = QList<Change>(size)}},
                               .asks = {{.choices = QList<Choice>(size)}},
                               .activity = QList<Activity>(size)});
                QCOMPARE(model->rowCount(), size);
            }
        }
    }

    void filesStandUnderTheirFoldersAndAViewedMarkEndsWithAChange()
    {
        DiffFilesModel files;
        const QAbstractItemModelTester tester(&files);
        files.setFiles(DiffFilesModel::sorted({{"a/b/c"}, {"a/z", {}, {}, "1"}, {"top"}, {"a/b/d"}}));
        QCOMPARE(files.rowCount(), 3);
        const QModelIndex file = files.indexOfFile(files.fileNamed("a/z"));
        QCOMPARE(file.parent().data().toString() + file.data().toString(), "a/z");
        QVERIFY(files.setData(file, Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(file.data(Qt::CheckStateRole), Qt::Checked);
        files.setFiles({{{"a/z", {}, {}, "2"}}});
        QCOMPARE(files.indexOfFile(0).data(Qt::CheckStateRole), Qt::Unchecked);
    }

    void rowsAccountForEveryLineOfBothSidesOnce()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            FileDiff diff;
            std::array<int, 2> lines{};
            const auto add = [&](QByteArray &side, int &count, int more) {
                side += QByteArray("some words here\n").repeated(more), count += more;
            };
            for (int hunks = random.bounded(5); hunks >= 0; --hunks) {
                const int same = random.bounded(12) + int(lines[0] + lines[1] > 0);
                const Hunk hunk{lines[0] + same + 1, hunks ? random.bounded(3) : 0, lines[1] + same + 1,
                                hunks ? 1 + random.bounded(3) : 0};
                add(diff.before, lines[0], same + hunk.removed);
                add(diff.after, lines[1], same + hunk.added);
                if (hunks > 0)
                    diff.hunks << hunk;
            }
            std::array<int, 2> next{};
            for (const DiffRow &row : layOut(DiffDocument(diff), {random.bounded(2) == 0,
                                                                  random.bounded(2) * 9,
                                                                  {{random.bounded(30), 31}},
                                                                  {{random.bounded(30), 0}}})) {
                for (const Side side : {Before, After}) {
                    const bool gap = row.kind == DiffRow::Kind::Gap;
                    if (row.line.at(side) >= 0 && (gap || (row.isCode() && row.part == 0)))
                        QCOMPARE(std::exchange(next.at(side), next.at(side) + (gap ? row.part : 1)), row.line.at(side));
                }
            }
            QVERIFY(next == lines);
        }
    }

    void onlyTheChangedWordsAreMarked()
    {
        const QList<Range> marks = changedWords("total = round(sum(lines))", "total = to_cents(sum(lines))");
        QVERIFY(marks.size() == 1 && marks[0].start == 8 && marks[0].length == 5);
        QVERIFY(changedWords("nothing alike", "return 0;").isEmpty());
    }

    void coloursAreRightDeepInsideAComment()
    {
        const DiffDocument document({{"a.cpp"}, {}, "/*\n" + QByteArray("int x;\n").repeated(600) + "*/\nint y;\n"});
        std::vector<ColourChunk> chunks;
        colour(document,
               [&](const ColourChunk &chunk) { return chunk.side == Before || (chunks.push_back(chunk), true); });
        QCOMPARE(chunks.size(), 2);
        QVERIFY(chunks[1].spans.front().token == Token::Comment && chunks[1].spans.back().token == Token::Type);
    }
};

STEWARD_SUITE(ModelsTest)
#include "models_test.moc"
