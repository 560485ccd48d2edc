#include "cli/attached.h"

#include "engine/quit_signals.h"

#include <QEventLoop>

namespace steward {
namespace {

int exitCodeOf(State state)
{
    switch (state) {
    case State::Ready:
        return 0;
    case State::Waiting:
        return 3;
    case State::Blocked:
        return 4;
    default:
        return 1;
    }
}

} // namespace

int stayAttached(Terminal &terminal, const std::function<void(Engine &)> &request)
{
    Engine engine;
    QEventLoop loop;
    QString ours;
    onQuitSignal(&loop, [&] { engine.interrupt(); });
    QObject::connect(&engine, &Engine::claimed, &loop, [&](const Run &run) {
        ours = run.id;
        terminal.showProgress(run);
    });
    QObject::connect(&engine, &Engine::runChanged, &loop, [&](const Run &run) {
        if (run.id == ours)
            terminal.showProgress(run);
    });
    // The first outcome is the only one printed.
    const auto leave = [&](int code) {
        engine.disconnect(&loop);
        loop.exit(code);
    };
    QObject::connect(&engine, &Engine::settled, &loop, [&](const Run &run) {
        terminal.show(run);
        leave(run.wait == Wait::None || run.wait == Wait::Answer ? exitCodeOf(run.state) : 1);
    });
    QObject::connect(&engine, &Engine::refused, &loop, [&](const Halt &halt) { leave(terminal.show(halt)); });
    request(engine);
    return loop.exec();
}

} // namespace steward
