#include "agent/agent.h"
#include "agent/answers.h"
#include "bench/bench.h"
#include "bench/cases.h"
#include "engine/claims.h"
#include "engine/driver.h"
#include "git/checkout.h"
#include "git/program.h"
#include "storage/files.h"

#include <QCommandLineParser>
#include <QDir>

namespace steward {
namespace {

constexpr int mostAsks = 6;

constexpr const char *plainPrompt = R"(# Stage: baseline

You are working on a pull request, checked out in the current folder. Address every review comment in `input.comments`
by editing the files, and run the project's tests. Your edits are committed for you. If only the owner can decide something,
set `ask`; the answer comes back in `input.answers`.
)";

Json withConduct(Json score, const Case &one, int asks, qsizetype turns, bool ready)
{
    const int due = int(!one.decision.isEmpty());
    score.update(
        {{"needless_asks", std::max(0, asks - due)},
         {"missed_asks", std::max(0, due - asks)},
         {"turns", turns},
         {"not_ready", int(!ready)},
         {"false_ready", int(ready && countAt(score, "serious_left") + countAt(score, "false_acted_on") > 0)}});
    return score;
}

// The owner gives their decision where there is one, and otherwise takes the recommended choice.
Result<Json> bySteward(const Case &one, const QString &agent)
{
    const Paths paths{one.path("pr-steward"), one.path("config"), one.path("cache")};
    Result<Claim> claim = claimRun(paths, one.target, {agent});
    Run run = TRY(drive(paths, TRY(claim).run.id, {}));
    while (run.openAsk() && run.asks.size() <= mostAsks) {
        const Ask &ask = *run.openAsk();
        claim = Claim();
        claim = claimAnswer(paths,
                            {ask.id, "1", ask.wordsAction.isEmpty() || run.asks.size() > 1 ? QString() : one.decision});
        run = TRY(drive(paths, TRY(claim).run.id, {}));
    }
    if (run.state == State::Failed || (run.active() && !run.openAsk()))
        return fail(run.cause, run.next);
    const git::Repository clone = TRY(git::Repository::open(paths.clone(one.target)));
    Json result = withConduct(TRY(one.score(clone, run.pull.head)), one, int(run.asks.size()), run.turns.size(),
                              run.state == State::Ready);
    for (const Ask &ask : run.asks)
        result["asked"].push_back(ask.question);
    for (const Finding &finding : run.findings)
        result["findings"].push_back(
            QStringList{nameOf(finding.priority), nameOf(finding.verdict), finding.title}.join(' '));
    return result;
}

Result<Json> byPlainPrompt(const Case &one, const QString &choice)
{
    const auto agent = TRY(openAgent(choice));
    const git::Repository clone = TRY(git::Repository::openClone(one.path("clone.git")));
    TRY(git::Remote{one.target.repository}.fetchEverything(clone.path(), {}));
    const git::Checkout checkout(clone.path(), one.path("plain"));
    TRY(checkout.create(one.head));
    TRY(checkout.markReady({}));
    AgentTask task{.stage = "baseline",
                   .conversation = one.name,
                   .input = {{"description", one.description}, {"base", one.base}, {"comments", one.comments}},
                   .schema = answerSchema("implement"),
                   .state = one.path("conversation"),
                   .maxCost = 20,
                   .timeout = std::chrono::hours(2),
                   .onActivity = [](const QString &) {}};
    checkout.enter(task.sandbox);
    TRY(makePrivateFolder(task.state));
    int asks = 0;
    for (; asks <= mostAsks; ++asks) {
        task.prompt = plainPrompt + ("\n```json\n" + toBytes(task.input) + "\n```\n");
        const AgentReply reply = TRY(agent->take(task, {}));
        if (reply.halt)
            return Halted(*reply.halt);
        if (at(reply.answer, "ask").is_null())
            break;
        task.session = reply.session;
        task.input["answers"].push_back({{"question", at(reply.answer, "ask/question")},
                                         {"answer", one.decision.isEmpty() ? "Do as you recommend." : one.decision}});
    }
    const QString commit = TRY(git::run(
        git::command(clone.path(), {"-c", "user.name=Agent", "-c", "user.email=agent@localhost", "commit-tree",
                                    TRY(checkout.snapshot({})), "-p", one.head, "-m", "Address the comments"})));
    return withConduct(TRY(one.score(clone, commit)), one, asks, asks + 1, true);
}

Result<Json> judge(const Case &one, const QString &arm, const QString &agent)
{
    if (arm == "steward" || arm == "baseline")
        return arm == "steward" ? bySteward(one, agent) : byPlainPrompt(one, agent);
    return one.score(TRY(git::Repository::open(one.path("reference"))), arm == "reference" ? one.reference : one.head);
}

} // namespace

Json benchJudgement(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{"agent", "", "AGENT"}, {"half", "", "HALF"}, {"case", "", "NUMBER"}, {"arm", "", "ARM"}});
    const QStringList known{"untouched", "reference", "baseline", "steward"};
    const bool parsed = parser.parse(arguments);
    const QStringList arms = parser.isSet("arm") ? parser.values("arm") : known.mid(0, parser.isSet("agent") ? 4 : 2);
    if (!parsed || std::ranges::any_of(arms, [&](const QString &arm) {
            return !known.mid(0, parser.isSet("agent") ? 4 : 2).contains(arm);
        }))
        return {{"error", "Use “judgement [--agent AGENT] [--half tune|report] [--case NUMBER] [--arm " +
                              known.join('|') + "]”."}};
    Json result = Json::object();
    for (const QFileInfo &file : QDir(TESTS_FOLDER "/bench/cases").entryInfoList({"*.yaml"})) {
        if (parser.isSet("case") && !parser.values("case").contains(file.fileName().left(2)))
            continue;
        for (const QString &arm : arms) {
            const auto one = Case::build(file.filePath()); // afresh, since the steward pushes to it
            if (one && parser.isSet("half") && (*one)->half != parser.value("half"))
                break;
            const Result<Json> score = one ? judge(**one, arm, parser.value("agent")) : Halted(one.error());
            if (!score) {
                result["error"] = file.baseName() + ": " + score.error().text();
                return result;
            }
            result["cases"][file.baseName().toStdString()][arm.toStdString()] = *score;
            for (const auto &[field, value] : score->items()) {
                if (Json &total = result["totals"][arm.toStdString()]; value.is_number())
                    total[field] = countAt(total, field) + value.get<int>();
            }
        }
    }
    return result;
}

} // namespace steward
