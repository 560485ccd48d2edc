#include "support/world.h"

#include "storage/files.h"
#include "support/daemon.h"
#include "support/steps.h"

namespace steward {
namespace {

constexpr const char *buildWorld = R"sh(
git init -q -b main .
mkdir .steward
printf -- '---\n%s\nno_checks_minutes: 0.0001\n---\n' "$CONTRACT" > .steward/PROJECT.md
echo '[ ! -e discount.sh ] || [ "$(sh discount.sh 100 10)" = 90 ]' > test.sh
printf 'Shop\n\nA discount is a percentage.\n' > README.md
git add -A; git commit -qm 'Start the shop'
git checkout -qb feature
echo 'echo $(($1 - $2))' > discount.sh
git add -A; git commit -qm 'Add discounts'
for pair in base:acme fork:contributor; do
    git init -q --bare --template= -b main "../github/${pair#*:}/shop.git"
    git remote add "${pair%:*}" "$PWD/../github/${pair#*:}/shop.git"
done
git push -q base main; git push -q fork main feature
git rev-parse HEAD
)sh";

} // namespace

Servers::Servers()
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start("node", {TESTS_FOLDER "/servers/main.mjs"});
    m_process.waitForReadyRead();
    const Json ports = parseJson(m_process.readLine());
    github = countAt(ports, "github");
    model = countAt(ports, "model");
    if (github == 0)
        qFatal("The test servers did not start. Run ./run test, which installs them.");
}

Servers::~Servers()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

Json Servers::control(const Json &command) const
{
    return exchange(github, httpPost("/control", toBytes(command))).json;
}

Json Printed::openAsk() const
{
    const Json &asks = listAt(json, "asks");
    return !asks.empty() && flagAt(asks.back(), "open") ? asks.back() : Json();
}

World::World(const Servers &servers, const QString &contract) : m_servers(servers)
{
    const QString model = QString("http://127.0.0.1:%1").arg(servers.model);
    const QMap<QByteArray, QString> variables{{"HOME", path("home")},
                                              {"GH_HOST", QString("127.0.0.1:%1").arg(servers.github)},
                                              {"GH_ENTERPRISE_TOKEN", "loopback-test-token"},
                                              {"ANTHROPIC_BASE_URL", model},
                                              {"ANTHROPIC_API_KEY", "dummy-model-key"},
                                              {"OPENAI_BASE_URL", model + "/v1"},
                                              {"OPENAI_API_KEY", "dummy-model-key"},
                                              {"CONTRACT", contract}};
    for (const auto &[name, value] : variables.asKeyValueRange())
        qputenv(name, value.toUtf8());
    const QMap<QString, QByteArray> files{
        {"author/.keep", {}},
        {"agent/port", QByteArray::number(servers.model)},
        {"home/.gitconfig", "[user]\nname = Maintainer\nemail = maintainer@example.test\n"},
        {"home/.config/pr-steward/settings.json", toBytes({{"agent", commandAgent()}})}};
    for (const auto &[name, content] : files.asKeyValueRange())
        write(name, content);
    QFile::copy(TESTS_FOLDER "/servers/agent.sh", path("agent/agent.sh"));
    head = sh(buildWorld);
    const Json thread{
        {"path", "discount.sh"},
        {"line", 1},
        {"comments", steps::list({steps::comment("reviewer", "This subtracts an amount. PROPOSED-FIX: add a flag.")})}};
    servers.control({{"reset", path("github")}, {"pull", {{"threads", steps::list({thread})}}}});
}

QString World::url(int number) const
{
    return QString("http://127.0.0.1:%1/acme/shop/pull/%2").arg(m_servers.github).arg(number);
}

QString World::asAuthor(const QString &script) const
{
    return QString("set -e; export HOME='%1'; cd '%2'\n").arg(path("home"), path("author")) + script;
}

QString World::sh(const QString &script) const
{
    const Finished finished = execute({"sh", {"-c", asAuthor(script)}}).value();
    if (!finished.ok())
        qFatal("A test's own script failed: %s\n%s", qPrintable(script), finished.errors.constData());
    return finished.text();
}

void World::write(const QString &name, const QByteArray &content) const
{
    if (!writeFile(path(name), content))
        qFatal("A test could not write %s", qPrintable(name));
}

void World::setContract(const QString &frontMatter) const
{
    const QString file = QString("home/.config/pr-steward/contracts/127.0.0.1:%1/acme/shop.md").arg(m_servers.github);
    write(file, ("---\n" + frontMatter + "\nno_checks_minutes: 0.0001\n---\n").toUtf8());
}

void World::scriptTheFix() const
{
    using namespace steps;
    script({{"triage", list({triage()})}, {"plan", list({plan()})}, {"implement", list({edit(fix)})}});
}

Command World::command(const QStringList &arguments)
{
    Command command{QCoreApplication::applicationDirPath() + "/steward", arguments + QStringList{"--json"}};
    command.timeout = std::chrono::minutes(3);
    return command;
}

QStringList World::clockAhead(const QString &by)
{
    const qint64 seconds = by.chopped(1).toLongLong() * (by.endsWith('d') ? 86'400 : 60);
    return {"env", "LD_PRELOAD=" + QCoreApplication::applicationDirPath() + "/libclock-ahead.so",
            "CLOCK_AHEAD_SECONDS=" + QString::number(seconds), "ASAN_OPTIONS=verify_asan_link_order=0"};
}

Printed World::steward(const QStringList &arguments, const QString &ahead)
{
    Command plain = command(arguments);
    if (!ahead.isEmpty()) {
        plain.arguments = clockAhead(ahead).mid(1) + QStringList{plain.program} + plain.arguments;
        plain.program = "env";
    }
    return printedBy(plain);
}

void World::pushCorrection(const QString &branch, const QString &words, const QString &date) const
{
    sh(QString("git checkout -q %1 2>/dev/null || git checkout -qb %1 main; file=.ai/corrections/%1.md; mkdir -p "
               "$(dirname $file);"
               "printf 'date: %2\\nartifact: discount.sh\\ninstruction: %3\\nchange: none\\n\\n' >> $file;"
               "git add -A; git commit -qm corrected; git push -q base %1; git checkout -q feature")
           .arg(branch, date, words));
}

void World::merge(int number) const
{
    const QString branch = textAt(m_servers.control(Json::object())["pulls"][number - 1], "headRefName");
    sh("git fetch -q base; git push -q base base/" + branch + ":refs/heads/main");
    pull({{"number", number}, {"state", "MERGED"}});
}

Printed World::printedBy(const Command &command)
{
    const Finished finished = execute(command).value();
    if (finished.errors.contains("Sanitizer") || finished.errors.contains("runtime error:"))
        QTest::qFail(finished.errors.constData(), __FILE__, __LINE__);
    return {finished.exitCode, parseJson(finished.output), finished.text(), QString::fromUtf8(finished.errors)};
}

Printed World::answer(const Printed &waiting, const QString &choice)
{
    return steward({"answer", textAt(waiting.openAsk(), "id"), choice});
}

QString World::tip() const
{
    return sh("git ls-remote fork refs/heads/feature | cut -f1");
}

QString World::fileAtTip(const QString &name) const
{
    return sh("git -C ../github/contributor/shop.git show feature:" + name + " 2>/dev/null || true");
}

QString World::allRefs() const
{
    return sh("git ls-remote base | grep -v refs/pull/; git ls-remote fork | grep -v refs/heads/feature");
}

QStringList World::labels() const
{
    return textsAt(m_servers.control(Json::object())["pulls"][0], "labels");
}

QStringList World::requests(const QString &part) const
{
    return textsAt(m_servers.control(Json::object()), "requests").filter(part);
}

Json World::turns(const QString &stage) const
{
    Json chosen = Json::array();
    const Json state = m_servers.control(Json::object());
    for (const Json &turn : listAt(state, "turns")) {
        if (stage.isEmpty() || textAt(turn, "stage") == stage)
            chosen.push_back(turn);
    }
    return chosen;
}

World &WorldTest::reset(const QString &contract)
{
    world = std::make_unique<World>(servers, contract);
    return *world;
}

} // namespace steward
