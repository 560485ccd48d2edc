#include "bench/bench.h"
#include "git/program.h"
#include "widgets/diff/diff_pane.h"

#include <QScrollBar>

namespace steward {

Json benchDiff(const QString &repository, const QString &base, const QString &head)
{
    const auto ask = [&](const QStringList &arguments) { return git::run(git::command(repository, arguments)); };
    const Result<QString> folder = ask({"rev-parse", "--absolute-git-dir"});
    const Result<QString> from = ask({"rev-parse", "--verify", base + "^{commit}"});
    const Result<QString> to = ask({"rev-parse", "--verify", head + "^{commit}"});
    if (!from || !to || ask({"diff", "--quiet", *from, *to}))
        return {{"error", "REPO must be a git repository, and BASE and HEAD commits that differ."}};

    applyTheme(false);
    DiffPane pane(new QWidget, new QWidget);
    pane.resize(1160, 640);
    pane.show();
    DiffView *view = pane.view();
    untilPainted(view->viewport(), [] { return true; });
    Json result{{"first_paint_ms", millisecondsOf([&] {
                     pane.open({*folder, *from, *to}, {});
                     untilPainted(view->viewport(), [&] { return view->canvas().document != nullptr; });
                 })}};

    // While colours and line counts are still on their way.
    Frames frames;
    QScrollBar *bar = view->verticalScrollBar();
    frames.play(120, [&](int i) { bar->setValue(i * 3 % (bar->maximum() + 1)); });
    frames.play(60, [&](int i) { bar->setValue(int(qint64(i) * 7919 % (bar->maximum() + 1))); });
    frames.play(60, [&](int i) { pane.stepToFile(i % 2); });
    frames.play(60, [&](int i) { i == 0 ? view->setSideBySide(true) : bar->setValue(i * 3 % (bar->maximum() + 1)); });
    result.update(frames.report());
    result["git_diff_ms"] = median(
        5, [&] { return millisecondsOf([&] { std::ignore = ask({"diff", "--output=/dev/null", *from, *to}); }); });
    return result;
}

} // namespace steward
