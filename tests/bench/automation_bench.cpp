#include "bench/bench.h"
#include "engine/lookups.h"
#include "storage/files.h"
#include "support/daemon.h"
#include "support/world.h"

#include <future>

#include <unistd.h>

namespace steward {
namespace {

double cpuSecondsOf(qint64 process)
{
    const QByteArrayList fields = readFile(QString("/proc/%1/stat").arg(process)).value().split(' ');
    return (fields[13].toDouble() + fields[14].toDouble()) / double(sysconf(_SC_CLK_TCK));
}

// Over two whole intervals. Each request is one point, since no listing nests a list.
Json timeWatching(const Servers &servers)
{
    const World world(servers);
    QStringList arguments{"watch"};
    for (int repository = 0; repository < 50; ++repository) {
        arguments << QString("acme/shop%1").arg(repository);
        for (int pull = 0; pull < 20; ++pull)
            world.pull(
                {{"number", 2 + repository * 20 + pull}, {"repository", arguments.last()}, {"pullRefLags", true}});
    }
    const Daemon daemon(arguments);
    QThread::sleep(20);
    const qsizetype requests = world.requests().size();
    const double cpu = cpuSecondsOf(daemon.processId());
    const int seconds = 2 * 120;
    QThread::sleep(seconds);
    return {{"requests_per_hour", (world.requests().size() - requests) * 3600 / seconds},
            {"percent_of_a_core", std::round((cpuSecondsOf(daemon.processId()) - cpu) / seconds * 10'000) / 100}};
}

Json timeDeliveries(const Servers &servers)
{
    const World world(servers);
    for (int number = 1; number <= 100; ++number)
        world.pull({{"number", number},
                    {"createdAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                    {"pullRefLags", true}});
    const Daemon daemon({"serve", "--port", "0", "--allow", "acme/shop"});
    std::atomic<int> taken = 0;
    const double ms = millisecondsOf([&] {
        std::array<std::future<void>, 10> senders;
        for (auto &sender : senders) {
            sender = std::async(std::launch::async, [&] {
                for (int key = 1; key <= 100; ++key)
                    taken += int(daemon.deliver(QString::number(key), world.url(key)).status / 100 == 2);
            });
        }
    });
    return {{"deliveries_taken", taken.load()}, {"whole_ms", ms}, {"runs", loadRuns(Paths::standard())->size()}};
}

Json timeHook(const World &world)
{
    const auto call = [&](Json payload) {
        payload.update({{"session_id", "s"}, {"cwd", world.path("author")}});
        Command hook{World::command({}).program, {"hook"}};
        hook.input = toBytes(payload);
        return millisecondsOf([&] { std::ignore = execute(hook); });
    };
    const auto say = [&] { return call({{"hook_event_name", "UserPromptSubmit"}, {"prompt", "No, use the logger."}}); };
    const auto correct = [&] {
        return say(), call({{"hook_event_name", "PostToolUse"}, {"tool_input", {{"file_path", "a.py"}}}});
    };
    return {{"prompt_ms", median(501, say)},
            {"correction_ms", median(501, correct)},
            {"empty_python_ms", median(501, [] {
                 return millisecondsOf([] { std::ignore = execute({"/usr/bin/python3", {"-c", ""}}); });
             })}};
}

Json timeRecords(const World &world, int count)
{
    const auto writeRecords = [&](int file, int records) {
        QString text;
        for (int i = 0; i < records; ++i)
            text += QString("date: 2026-06-%1\nartifact: src/part%2.cpp\ninstruction: Don't add this to the manager; "
                            "give step %3 of job %4 a class of its own\nchange: +3 -1 lines\n\n")
                        .arg(10 + i % 19)
                        .arg(i * file % 5000)
                        .arg(i)
                        .arg(file);
        world.write(QString("author/.ai/corrections/branch%1.md").arg(file), text.toUtf8());
    };
    world.sh("git checkout -q main; rm -rf .ai");
    for (int file = 0; file < count / 100; ++file)
        writeRecords(file, 100);
    world.sh("git add -A; git commit -qm corrections");
    const auto rules = [&](const QStringList &arguments) {
        return millisecondsOf([&] {
            if (const Printed printed =
                    World::steward(QStringList{"rules", "--repo", world.path("author")} + arguments);
                printed.code != 0)
                qFatal("%s", qPrintable(printed.errors));
        });
    };
    Json result{{"first_extract_ms", rules({"extract"})},
                {"first_extract_turns", world.turns("rules").size()},
                {"read_ms", rules({})}};
    writeRecords(count, 10);
    result["next_extract_ms"] = rules({"extract"});
    result["next_extract_records_sent"] = world.turns("rules").back()["input"]["records"].size();
    return result;
}

} // namespace

Json benchAutomation()
{
    const Servers servers;
    const Json webhook = timeDeliveries(servers);
    return {{"webhook", webhook}, {"watching", timeWatching(servers)}};
}

Json benchRules()
{
    const Servers servers;
    Json result{{"hook", timeHook(World(servers))}};
    for (const int count : {1000, 100'000})
        result["records " + std::to_string(count)] = timeRecords(World(servers), count);
    return result;
}

} // namespace steward
