#include "audit/audit_log.h"
#include "cli/attached.h"
#include "cli/setting_up.h"
#include "cli/team_output.h"
#include "cli/unattended.h"
#include "engine/driver.h"
#include "engine/rechecking.h"
#include "language.h"
#include "rules/gathering.h"
#include "rules/hook.h"
#include "rules/tending.h"

#include <CLI/CLI.hpp>
#include <QDir>

namespace steward {
namespace {

// Whatever it printed would reach the model, and a failure would stop the person's prompt.
int takeHook()
{
    QFile input;
    if (input.open(stdin, QIODevice::ReadOnly))
        std::ignore = handleHook(Paths::standard(), input.readAll());
    return 0;
}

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
        addAutomation();
        addRules();
    }

    int run(int count, char **arguments)
    try {
        m_app.parse(count, arguments);
        if (!m_action)
            return m_app.exit(CLI::CallForHelp(), std::cerr), 2;
        if (const QString warning = loadSettings(m_paths).value_or(Settings()).warning; !warning.isEmpty())
            m_terminal.complain(warning);
        const Result<int> code = m_action();
        return code ? *code : m_terminal.show(code.error());
    } catch (const CLI::Success &done) {
        return m_app.exit(done);
    } catch (const CLI::ParseError &error) {
        m_terminal.json = QCoreApplication::arguments().contains("--json");
        return m_terminal.show(misuse(QString::fromUtf8(error.what()) + '.', Tr::tr("See “steward --help”.")).value());
    }

private:
    using Action = std::function<Result<int>()>;

    CLI::App *command(CLI::App *parent, const char *name, const char *help, const Action &action)
    {
        // The innermost is called first, and counts.
        return parent->add_subcommand(name, help)->callback([=, this] { m_action = m_action ? m_action : action; });
    }

    CLI::App *command(const char *name, const char *help, const Action &action)
    {
        return command(&m_app, name, help, action);
    }

    static CLI::Option *options(CLI::App *parent, const char *name, QStringList &values, const char *help)
    {
        return parent->add_option_function<std::vector<std::string>>(
            name,
            [&values](const std::vector<std::string> &given) {
                std::ranges::transform(given, std::back_inserter(values), QString::fromStdString);
            },
            help);
    }

    CLI::App *onRepository(CLI::App *parent, const char *name, const char *help,
                           const std::function<Result<int>(const RulesPlace &)> &action)
    {
        CLI::App *added = command(parent, name, help, [=, this]() -> Result<int> {
            const QString &folder = m_wanted.folder;
            const Target repository = TRY(findRepository(m_paths, folder));
            return action({m_paths, repository, checkoutRoot(folder).value_or(QString())});
        });
        option(added, "--repo", m_wanted.folder, "A folder or OWNER/REPO; this folder by default");
        return added;
    }

    static CLI::Option *option(CLI::App *parent, const char *name, QString &value, const char *help)
    {
        return parent->add_option_function<std::string>(
            name, [&value](const std::string &given) { value = QString::fromStdString(given); }, help);
    }

    CLI::App *onRun(const char *name, const char *help, const Action &action)
    {
        CLI::App *added = command(name, help, action);
        option(added, "RUN", m_run, "A run's id")->required();
        return added;
    }

    CLI::App *onTarget(const char *name, const char *help, const std::function<int(const Target &)> &action)
    {
        CLI::App *added = command(name, help, [=, this] { return findTarget(m_paths, m_wanted).map(action); });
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
            const Result<Run> run = currentRun(m_paths, m_run).or_else([this](const Halt &halt) {
                return storedRun(m_paths, m_run).map([&](Run stored) {
                    stored.cause = Tr::tr("That was so at %1; its current state can't be read: %2")
                                       .arg(clockTime(stored.updatedAt), halt.cause);
                    return stored;
                });
            });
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
        option(
            command("sample", "Create the sample project", [this] { return makeSample(m_terminal, m_wanted.folder); }),
            "DIR", m_wanted.folder, "A new folder")
            ->required();
        CLI::App *init = command("init", "Write a commented contract, a workflow or the hooks",
                                 [this] { return initialise(m_terminal, m_wanted.folder, m_init); });
        CLI::Option *own =
            init->add_flag("--private", m_init.isPrivate, "A contract for you alone, outside the repository");
        init->add_flag("--actions", m_init.actions, "A workflow that calls “steward serve”")->excludes(own);
        init->add_flag("--hooks", m_init.hooks, "Hooks for Claude Code and Codex that keep corrections")->excludes(own);
        option(init, "--repo", m_wanted.folder, "A local repository; this folder by default");
    }

    void addAutomation()
    {
        const auto delay = [](CLI::App *parent, std::optional<double> &minutes) {
            parent->add_option("--delay", minutes, "Minutes before a run starts, in place of the setting")
                ->check(CLI::Range(0.0, 10'000.0));
        };
        CLI::App *watching = command("watch", "Start runs on new pull requests, until stopped",
                                     [this] { return watch(m_terminal, m_watch); });
        options(watching, "REPOSITORY", m_watch.repositories, "Switch watching on for these first");
        watching->add_flag("--off", m_watch.off, "Switch it off for them instead, and exit");
        watching->add_option("--interval", m_watch.options.intervalSeconds, "Seconds between looks; 120 by default")
            ->check(CLI::Range(1, 86'400));
        delay(watching, m_watch.options.delayMinutes);

        CLI::App *serving = command("serve", "Take POST /webhook, with the secret in STEWARD_WEBHOOK_SECRET",
                                    [this] { return serve(m_terminal, m_serve); });
        serving->add_option("--port", m_serve.port, "8377 by default; 0 for any free one")
            ->check(CLI::Range(0, 65'535));
        option(serving, "--bind", m_serve.address, "127.0.0.1 by default");
        options(serving, "--allow", m_serve.allowed, "OWNER/REPO; those in the settings by default");
        delay(serving, m_serve.delayMinutes);

        CLI::App *posting = onRun("post", "Tell the pull request how a run came out; the summary by default", [this] {
            return m_terminal.show(
                postOnDemand(m_paths, m_run, m_posting.any() ? m_posting : Posting{.summary = true}, {}));
        });
        posting->add_flag("--summary", m_posting.summary, "One comment with the conclusion, edited in place");
        posting->add_flag("--replies", m_posting.replies, "A reply with evidence on each open thread");
        posting->add_flag("--resolve", m_posting.resolve, "Resolve the threads that are fixed");

        onRepository(&m_app, "scorecard", "Print what became of each review bot's points",
                     [this](const RulesPlace &place) -> Result<int> {
                         return showScores(m_terminal, scorecard(TRY(judgedRuns(m_paths, place.repository))));
                     });
    }

    void addRules()
    {
        CLI::App *rules = onRepository(
            &m_app, "rules", "Print the records, the team rules and the proposals",
            [this](const RulesPlace &place) -> Result<int> { return showBoard(m_terminal, TRY(readBoard(place))); });
        rules->require_subcommand(0, 1);
        CLI::App *extract =
            onRepository(rules, "extract", "Have the agent make proposals from new records",
                         [this](const RulesPlace &place) -> Result<int> {
                             return showBoard(m_terminal, TRY(extractRules(place, m_again, m_options.agent)));
                         });
        extract->add_flag("--again", m_again, "From all records");
        option(extract, "--agent", m_options.agent, "claude, codex or command:PATH");

        const auto sent = [this](const QString &link) {
            return m_terminal.show(Json{{"pull_request", orNull(link)}},
                                   link.isEmpty()
                                       ? Tr::tr("Git has all the counts already.")
                                       : Tr::tr("The change is in %1. It counts once that is merged.").arg(link));
        };
        CLI::App *show =
            onRepository(rules, "show", "Print a proposal's evidence, trial and diff",
                         [this](const RulesPlace &place) -> Result<int> {
                             const Board board = TRY(readBoard(place));
                             return showOffer(m_terminal, board, TRY(offerOn(board, m_proposal)), m_retire);
                         });
        CLI::App *promote = onRepository(
            rules, "promote", "Send a proposal out as a branch and pull request",
            [=, this](const RulesPlace &place) { return promoteProposal(place, m_proposal, m_retire).map(sent); });
        CLI::App *decline =
            onRepository(rules, "decline", "Put a proposal away until there is new evidence",
                         [this](const RulesPlace &place) -> Result<int> {
                             TRY(declineProposal(place, m_proposal));
                             return m_terminal.show(Json{{"declined", m_proposal}},
                                                    Tr::tr("Declined. It returns only with new evidence."));
                         });
        for (CLI::App *one : {show, promote, decline})
            option(one, "PROPOSAL", m_proposal, "A proposal's id")->required();
        for (CLI::App *one : {show, promote})
            option(one, "--retire", m_retire, "A rule that makes room for it");
        onRepository(rules, "tally", "Send the rules' counts and dates out the same way",
                     [=](const RulesPlace &place) { return sendTally(place).map(sent); });

        CLI::App *note =
            command(rules, "note", "Record a change of direction that touched no file", [this]() -> Result<int> {
                const QString file = TRY(noteCorrection(m_paths, m_wanted.folder, m_text, m_artifact));
                return m_terminal.show(Json{{"path", file}}, Tr::tr("Noted in %1.").arg(file));
            });
        option(note, "WORDS", m_text, "What should be done otherwise")->required();
        option(note, "--artifact", m_artifact, "The file that it is about");
        CLI::App *import = onRepository(
            rules, "import", "Keep meeting notes or an exported document as records, privately",
            [this](const RulesPlace &place) -> Result<int> {
                const int passages = TRY(importNotes(place, m_files));
                return m_terminal.show(Json{{"passages", passages}}, Tr::tr("%n passage(s) kept.", nullptr, passages));
            });
        options(import, "FILE", m_files, "Text, Markdown or WebVTT")->required();
        command("hook", "For coding agents to call; see “init --hooks”", takeHook);
    }

    CLI::App m_app{"PR Steward checks a pull request's comments, makes one small fix, proves it and pushes it.",
                   "steward"};
    Paths m_paths = Paths::standard();
    Terminal m_terminal;
    Action m_action;
    Wanted m_wanted{.folder = QDir::currentPath()};
    QString m_run;
    QString m_finding;
    QString m_verdict;
    QString m_text;
    RunOptions m_options;
    Answer m_answer;
    InitCommand m_init;
    WatchCommand m_watch;
    ServeCommand m_serve;
    Posting m_posting;
    QString m_proposal;
    QString m_retire;
    QString m_artifact;
    QStringList m_files;
    bool m_again = false;
};

} // namespace
} // namespace steward

int main(int count, char **arguments)
{
    using namespace steward;
    if (count > 1 && qstrcmp(arguments[1], "hook") == 0 && (count == 2 || qstrcmp(arguments[2], "--help") != 0))
        return takeHook(); // before anything that takes time
    const QCoreApplication application(count, arguments);
    installLanguage(loadSettings(Paths::standard()).value_or(Settings()).language);
    return CommandLine().run(count, arguments);
}
