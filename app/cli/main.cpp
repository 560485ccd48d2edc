#include "audit/audit_log.h"
#include "cli/attached.h"
#include "engine/starters.h"
#include "forge/local_branch.h"
#include "git/program.h"
#include "language.h"

#include <CLI/CLI.hpp>
#include <QDir>

namespace steward {
namespace {

class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", STEWARD_VERSION);
        m_app.add_flag("--json", m_terminal.json, "Print one JSON value");
        m_app.require_subcommand(0, 1);
        m_app.fallthrough();
        addRunning();
        addReading();
        addSettingUp();
    }

    int run(int count, char **arguments)
    try {
        m_app.parse(count, arguments);
        return m_action ? m_action() : (m_app.exit(CLI::CallForHelp(), std::cerr), 2);
    } catch (const CLI::Success &done) {
        return m_app.exit(done);
    } catch (const CLI::ParseError &error) {
        m_terminal.json = QCoreApplication::arguments().contains("--json");
        return m_terminal.show(misuse(QString::fromUtf8(error.what()) + '.', Tr::tr("See “steward --help”.")).value());
    }

private:
    CLI::App *command(const char *name, const char *help, const std::function<int()> &action)
    {
        return m_app.add_subcommand(name, help)->callback([=, this] { m_action = action; });
    }

    static CLI::Option *option(CLI::App *parent, const char *name, QString &value, const char *help)
    {
        return parent->add_option_function<std::string>(
            name, [&value](const std::string &given) { value = QString::fromStdString(given); }, help);
    }

    CLI::App *onRun(const char *name, const char *help, const std::function<int()> &action)
    {
        CLI::App *added = command(name, help, action);
        option(added, "RUN", m_run, "A run's id")->required();
        return added;
    }

    CLI::App *onTarget(const char *name, const char *help, const std::function<int(const Target &)> &action)
    {
        CLI::App *added = command(name, help, [=, this] {
            const Result<Target> found = findTarget(m_wanted);
            return found ? action(*found) : m_terminal.show(found.error());
        });
        CLI::Option *pull =
            option(added, "TARGET", m_wanted.link, "A pull request's link, OWNER/REPO#N, or N inside a clone");
        option(added, "--repo", m_wanted.folder, "A local repository; this folder by default")->excludes(pull);
        option(added, "--branch", m_wanted.branch, "A local branch")->excludes(pull);
        option(added, "--base", m_wanted.base, "The local branch's base; the main branch by default")->excludes(pull);
        return added;
    }

    void addRunning()
    {
        CLI::App *run =
            onTarget("run", "Steward a pull request, or resume its unfinished run", [this](const Target &found) {
                return stayAttached(m_terminal, [&](Engine &engine) { engine.run(found, m_options); });
            });
        option(run, "--agent", m_options.agent, "claude, codex or command:PATH");
        run->add_flag("--dry-run", m_options.dryRun, "Change nothing outside the app");
        run->add_flag("--fresh", m_options.fresh, "Start over instead of resuming");

        CLI::App *answer = command("answer", "Answer an Ask, and carry on", [this] {
            return stayAttached(m_terminal, [this](Engine &engine) { engine.answer(m_answer); });
        });
        option(answer, "ASK", m_answer.ask, "An Ask's id")->required();
        option(answer, "--text", m_answer.words, "An answer in your own words")
            ->excludes(option(answer, "CHOICE", m_answer.choice, "A choice's number"));

        CLI::App *overrule = onRun("overrule", "Change a finding's verdict, and carry on", [this] {
            const Verdict verdict = named<Verdict>(m_verdict).value_or(Verdict::Accepted);
            return stayAttached(m_terminal,
                                [&](Engine &engine) { engine.overrule(m_run, m_finding.toUpper(), verdict, m_text); });
        });
        option(overrule, "FINDING", m_finding, "Such as R1")->required();
        option(overrule, "VERDICT", m_verdict, "")
            ->required()
            ->check(CLI::IsMember({"accepted", "rejected", "tolerated", "deferred"}));
        option(overrule, "--reason", m_text, "For the audit log");

        CLI::App *sendBack = onRun("send-back", "Have a run look again, with a note", [this] {
            return stayAttached(m_terminal, [this](Engine &engine) { engine.sendBack(m_run, m_text); });
        });
        option(sendBack, "NOTE", m_text, "What is wrong or missing")->required();

        onRun("cancel", "End a run for good", [this] {
            return m_terminal.show(claimCancel(m_paths, m_run).map([](const Claim &claim) { return claim.run; }));
        });
    }

    void addReading()
    {
        onTarget("intake", "Print every point raised on a pull request",
                 [this](const Target &found) { return m_terminal.show(readIntake(m_paths, found)); });
        command("list", "List the runs, newest first", [this] { return m_terminal.show(loadRuns(m_paths)); });
        command("asks", "List the open Asks", [this] { return m_terminal.show(openAsks(m_paths)); });
        onRun("show", "Print a run, after checking the current head",
              [this] { return m_terminal.show(currentRun(m_paths, m_run)); });
        onRun("audit", "Print a run's audit log as Markdown", [this] {
            // The log can be read offline too.
            const Result<Run> run =
                currentRun(m_paths, m_run).or_else([this](const Halt &) { return storedRun(m_paths, m_run); });
            if (run && run->language != "en")
                installLanguage(run->language);
            return run ? m_terminal.show("markdown", auditLog(*run).toUtf8()) : m_terminal.show(run.error());
        });
        onRun("patch", "Print a run's fix for “git am”", [this] {
            const Result<QByteArray> patch = patchOf(m_paths, m_run);
            return patch ? m_terminal.show("patch", *patch) : m_terminal.show(patch.error());
        });
    }

    void addSettingUp()
    {
        CLI::App *doctor = command("doctor", "Check git, the sandbox, the login and the agent",
                                   [this] { return m_terminal.show(diagnose(m_paths, m_options.agent)); });
        option(doctor, "--agent", m_options.agent, "claude, codex or command:PATH");
        const auto orHalt = [this](const Result<int> &code) { return code ? *code : m_terminal.show(code.error()); };
        option(command("sample", "Create the sample project", [=, this] { return orHalt(sample()); }), "DIR",
               m_wanted.folder, "A new folder")
            ->required();
        CLI::App *init = command("init", "Write a commented contract", [=, this] { return orHalt(writeContract()); });
        init->add_flag("--private", m_private, "For you alone, outside the repository");
        option(init, "--repo", m_wanted.folder, "A local repository; this folder by default");
    }

    Result<int> sample() const
    {
        const Target made = TRY(createSample(m_paths, m_wanted.folder));
        QStringList branches;
        QStringList lines{
            Tr::tr("The sample is in %1. Its checks, probes and pushes are real; its agent's answers are scripted.")
                .arg(made.repository),
            Tr::tr("Open steward-cockpit, or run one of these:")};
        for (const ListedPull &listed : TRY(LocalBranch(made, {}).list())) {
            branches << listed.target.branch;
            lines << QString("  steward run --repo '%1' --branch %2")
                         .arg(QString(made.repository).replace('\'', R"('\'')"), listed.target.branch);
        }
        return m_terminal.show(Json{{"path", made.repository}, {"branches", branches}}, lines.join('\n'));
    }

    Result<int> writeContract() const
    {
        const Target local = TRY(localTarget(m_wanted.folder));
        const QString file = m_private
                                 ? m_paths.contract(repositoryOfClone(m_wanted.folder).value_or(local))
                                 : TRY(git::run(git::command(m_wanted.folder, {"rev-parse", "--show-toplevel"}))) +
                                       "/.steward/PROJECT.md";
        TRY(writeStarterContract(file));
        return m_terminal.show(Json{{"path", file}},
                               (m_private ? Tr::tr("Wrote %1. Fill it in; it wins over the repository's own.")
                                          : Tr::tr("Wrote %1. Fill it in; it counts once it is on the base branch."))
                                   .arg(file));
    }

    CLI::App m_app{"PR Steward checks a pull request's comments, makes one small fix, proves it and pushes it.",
                   "steward"};
    Paths m_paths = Paths::standard();
    Terminal m_terminal;
    std::function<int()> m_action;
    Wanted m_wanted{.folder = QDir::currentPath()};
    QString m_run;
    QString m_finding;
    QString m_verdict;
    QString m_text;
    RunOptions m_options;
    Answer m_answer;
    bool m_private = false;
};

} // namespace
} // namespace steward

int main(int count, char **arguments)
{
    using namespace steward;
    const QCoreApplication application(count, arguments);
    installLanguage(loadSettings(Paths::standard()).value_or(Settings()).language);
    return CommandLine().run(count, arguments);
}
