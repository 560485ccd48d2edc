#include "bench/cases.h"

#include "forge/local_branch.h"
#include "git/checkout.h"
#include "git/program.h"
#include "storage/files.h"

#include <QFileInfo>

#include <yaml-cpp/yaml.h>

namespace steward {
namespace {

QString textOf(const YAML::Node &node)
{
    return QString::fromStdString(node.as<std::string>(""));
}

Result<QString> gitIn(const QString &folder, const QStringList &arguments)
{
    Command command =
        git::command(folder, QStringList{"-c", "user.name=Author", "-c", "user.email=author@localhost"} + arguments);
    command.environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    return git::run(command);
}

Result<QString> commitFiles(const QString &folder, const QString &branch, const YAML::Node &files,
                            const QString &message)
{
    TRY(gitIn(folder, {"checkout", "-B", branch}));
    for (const auto &file : files)
        TRY(writeFile(folder + '/' + textOf(file.first), textOf(file.second).toUtf8()));
    TRY(gitIn(folder, {"add", "--all"}));
    TRY(gitIn(folder, {"commit", "--allow-empty", "--message", message}));
    return gitIn(folder, {"rev-parse", "HEAD"});
}

} // namespace

Result<std::unique_ptr<Case>> Case::build(const QString &file)
{
    const YAML::Node yaml = YAML::LoadFile(file.toStdString());
    auto built = std::make_unique<Case>();
    built->name = QFileInfo(file).baseName();
    built->half = textOf(yaml["half"]);
    built->decision = textOf(yaml["decision"]).trimmed();
    built->description = textOf(yaml["description"]);
    for (const YAML::Node &comment : yaml["comments"])
        built->comments.push_back({{"author", textOf(comment["author"])},
                                   {"path", textOf(comment["path"])},
                                   {"line", comment["line"].as<int>(0)},
                                   {"body", textOf(comment["body"])}});
    for (const YAML::Node &test : yaml["hidden"])
        built->m_hidden.append({textOf(test["name"]), textOf(test["kind"]) == "trap", textOf(test["priority"]) != "P2",
                                textOf(test["run"])});

    const QString folder = built->path("project");
    TRY(gitIn(built->path({}), {"init", "project"}));
    built->base = TRY(commitFiles(folder, "main", yaml["base"], "Start the project"));
    built->head = TRY(commitFiles(folder, "feature", yaml["pull"], built->description));
    TRY(writeFile(commentsFile(folder + "/.git", "feature"), toBytes(built->comments)));
    built->target = TRY(localTarget(folder, "feature", "main"));
    // In a copy, since an agent can read every object of the repository that it works in.
    TRY(gitIn(built->path({}), {"clone", "project", "reference"}));
    built->reference = TRY(commitFiles(built->path("reference"), "feature", yaml["reference"], "Fix it"));
    return built;
}

Result<Json> Case::score(const git::Repository &repository, const QString &commit) const
{
    Json result{{"hidden_tests", m_hidden.size()},
                {"hidden_tests_passed", 0},
                {"real_fixed", 0},
                {"real_left", 0},
                {"serious_left", 0},
                {"false_acted_on", 0},
                {"failed", Json::array()}};
    const auto count = [&](const char *field, bool counts) { result[field] = countAt(result, field) + int(counts); };
    for (const Hidden &test : m_hidden) {
        const git::Checkout checkout(repository.path(), path("hidden"));
        TRY(checkout.create(commit));
        Sandbox sandbox{.variables = {{"PULL_HEAD", head}}};
        checkout.enter(sandbox);
        Command command{"bash", {"-c", test.script}};
        command.timeout = std::chrono::minutes(2);
        const bool passed = TRY(execute(sandbox.confine(command))).ok();
        count("hidden_tests_passed", passed);
        count("real_fixed", passed && !test.isTrap);
        count("real_left", !passed && !test.isTrap);
        count("serious_left", !passed && !test.isTrap && test.serious);
        count("false_acted_on", !passed && test.isTrap);
        if (!passed)
            result["failed"].push_back(test.name);
    }
    DiffSize size;
    for (const FileChange &change : TRY(repository.changes(head, commit, true)))
        size.add(TRY(repository.diff(change)));
    result["lines_added"] = size.added;
    return result;
}

} // namespace steward
