#include "bench/bench.h"
#include "engine/engine.h"
#include "engine/lookups.h"
#include "support/steps.h"
#include "support/world.h"

namespace steward {
namespace {

using namespace steps;

// All but the agent's turns and the commands that the app ran for the project. Git and loopback HTTP count as the
// app's.
double ownTime(double wholeMs)
{
    const Run run = storedRun(Paths::standard(), "1").value();
    if (run.state != State::Ready)
        qFatal("A benchmark's run ended %s: %s", qPrintable(nameOf(run.state)), qPrintable(run.cause));
    for (const Turn &turn : run.turns)
        wholeMs -= double(turn.ms);
    for (const Check &check : run.checks)
        wholeMs -= double(check.ms);
    return std::round(wholeMs);
}

void prepareWorld(const World &world, int comments)
{
    world.scriptTheFix();
    Json many = Json::array();
    for (int i = 1; i < comments; ++i)
        many.push_back(comment("reviewer",
                               QString("Point %1. ").arg(i) + QString("The discount looks wrong here. ").repeated(12)));
    world.pull({{"comments", many}, {"checks", list({check("ci", "SUCCESS")})}});
    // Each later batch makes one more finding.
    world.script({{"triage",
                   list({triage(), triage({{"verdict", "tolerated"},
                                           {"probe", nullptr},
                                           {"quotes", list({quote("README.md", "A discount is a percentage.")})}})})}});
}

Json timeRun(const Servers &servers, int comments)
{
    const World world(servers);
    prepareWorld(world, comments);
    const Command timed{"time", QStringList{"-f", "%M", World::command({}).program, "run", world.url()}};
    QString errors;
    const double ms = millisecondsOf([&] { errors = World::printedBy(timed).errors; });
    Json result{
        {"own_ms", ownTime(ms)}, {"peak_mb", errors.trimmed().section('\n', -1).toInt() / 1024}, {"longest_prompt", 0}};
    for (const Json &turn : world.turns())
        result["longest_prompt"] =
            std::max<qsizetype>(countAt(result, "longest_prompt"), textAt(turn, "prompt").size());
    return result;
}

double timeQueue(const Servers &servers, int runs)
{
    const World world(servers);
    prepareWorld(world, 1);
    world.script({{"triage", list({triage()})}});
    const Json first = servers.control(Json::object())["pulls"][0];
    for (int number = 2; number <= runs; ++number) {
        world.sh(QString("git push -q fork feature:feature%1").arg(number));
        world.pull({{"number", number},
                    {"headRefName", QString("feature%1").arg(number)},
                    {"threads", first["threads"]},
                    {"checks", first["checks"]}});
    }
    Engine engine;
    QSignalSpy settled(&engine, &Engine::settled);
    const double ms = millisecondsOf([&] {
        for (int number = 1; number <= runs; ++number)
            engine.run(parsePullRequest(world.url(number), {}).value());
        while (settled.size() < runs && settled.wait(60'000)) {
        }
    });
    if (std::ranges::count(loadRuns(Paths::standard()).value(), State::Ready, &Run::state) != runs)
        qFatal("Not every queued run ended ready.");
    return ms;
}

} // namespace

Json benchRuns()
{
    const Servers servers;
    Json result;
    for (const int comments : {1, 1000, 10'000})
        result["candidates " + std::to_string(comments)] = timeRun(servers, comments);
    for (const int runs : {1, 8})
        result["queued " + std::to_string(runs)] = {{"whole_ms", timeQueue(servers, runs)}};
    return result;
}

} // namespace steward
