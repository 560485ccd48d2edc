#include "storage/files.h"
#include "support/daemon.h"
#include "support/steps.h"
#include "support/world.h"

#include <QTcpSocket>

#include <future>

using namespace steward;
using namespace steward::steps;

class WebhookTest : public WorldTest {
    Q_OBJECT

    static QStringList serving(const QString &delay = "30")
    {
        return {"serve", "--port", "0", "--allow", "acme/shop", "--delay", delay};
    }
    static Json runs() { return World::steward({"list"}).json; }

    HttpReply fromGitHub(const Daemon &daemon, const QString &action, const QByteArray &secret = Daemon::secret) const
    {
        const QByteArray body =
            toBytes({{"action", action}, {"pull_request", {{"html_url", world->url()}}}, {"after", world->tip()}});
        const QByteArray signature = QMessageAuthenticationCode::hash(body, secret, QCryptographicHash::Sha256).toHex();
        return exchange(
            daemon.port,
            httpPost("/webhook", body, {"X-GitHub-Event: pull_request", "X-Hub-Signature-256: sha256=" + signature}));
    }

    // The workflow's step, as a runner would run it.
    Finished runStep(int port, const QString &secret = Daemon::secret) const
    {
        World::steward({"init", "--actions", "--repo", world->path("author")});
        const QString workflow =
            QString::fromUtf8(readFile(world->path("author/.github/workflows/pr-steward.yml")).value());
        Command step{"bash", {"-eo", "pipefail", "-c", workflow.section("run: |\n", 1)}};
        step.mergeErrors = true;
        step.environment.insert("STEWARD_WEBHOOK_URL", QString("http://127.0.0.1:%1/webhook").arg(port));
        step.environment.insert("STEWARD_WEBHOOK_SECRET", secret);
        step.environment.insert("PULL_REQUEST_URL", world->url());
        step.environment.insert("IDEMPOTENCY_KEY", "acme/shop/77");
        return execute(step).value();
    }

private slots:
    void init() override
    {
        reset().scriptTheFix();
        world->pull({{"createdAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}});
    }

    void aKeyStartsOneRunEvenAtOneInstantOrAfterARestart()
    {
        Json first;
        {
            const Daemon one(serving());
            const Daemon other(serving());
            std::vector<std::future<HttpReply>> replies;
            replies.reserve(20);
            for (int i = 0; i < 20; ++i)
                replies.push_back(std::async(std::launch::async,
                                             [&, i] { return (i % 2 ? one : other).deliver("key", world->url()); }));
            for (auto &pending : replies) {
                const HttpReply reply = pending.get();
                first = first.is_null() ? reply.json : first;
                QCOMPARE(reply.status / 100, 2);
                QCOMPARE(reply.json, first);
            }
        }
        QCOMPARE(first["run_id"], "1");
        QCOMPARE(World::steward({"cancel", "1"}).code, 0);
        world->sh("git commit -q --allow-empty -m more; git push -q fork");
        const Daemon restarted(serving());
        QCOMPARE(restarted.deliver("key", world->url()).json, first);
        QCOMPARE(restarted.deliver("key", world->url(2)).json, first);
        QCOMPARE(runs().size(), 1);
        QCOMPARE(restarted.deliver("another", world->url()).json["run_id"], "2");
    }

    void signedEventsRunTheAuthorsPushesAndNotTheStewards()
    {
        const Daemon daemon(serving("0"));
        QCOMPARE(fromGitHub(daemon, "opened", "another secret").status, 401);
        QCOMPARE(fromGitHub(daemon, "labeled").json["ignored"], true);
        QCOMPARE(fromGitHub(daemon, "opened").status, 202);
        QTRY_COMPARE_WITH_TIMEOUT(textAt(runs()[0], "state"), "ready", patience);
        QCOMPARE(fromGitHub(daemon, "synchronize").json["run_id"], "1");

        world->pull({{"isDraft", true}});
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        QCOMPARE(fromGitHub(daemon, "synchronize").json["run_id"], "2");
        QCOMPARE(world->labels(), QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(textAt(runs()[0], "message").contains("draft"), patience);
        world->pull({{"isDraft", false}});
        QCOMPARE(fromGitHub(daemon, "ready_for_review").json["run_id"], "2");
        QTRY_COMPARE_WITH_TIMEOUT(textAt(runs()[0], "state"), "ready", patience);
    }

    void whatIsWrongIsRefusedAndStartsNothing()
    {
        const Daemon daemon(serving());
        const QByteArray good = toBytes({{"idempotency_key", "k"}, {"metadata", {{"pull_request_url", world->url()}}}});
        const QByteArray bearer = QByteArray("Authorization: Bearer ") + Daemon::secret;
        const QByteArray endless = "POST /webhook HTTP/1.1\r\nTransfer-Encoding: chunked\r\n" + bearer + "\r\n\r\n" +
                                   ("ffff\r\n" + QByteArray(0xffff, ' ') + "\r\n").repeated(30);
        for (const auto &[request, status] :
             QList<std::pair<QByteArray, int>>{{httpPost("/webhook", good), 401},
                                               {httpPost("/webhook", good, {bearer + 'x'}), 401},
                                               {httpPost("/other", good, {bearer}), 404},
                                               {httpPost("/webhook", "{", {bearer}), 400},
                                               {httpPost("/webhook", QByteArray(100'000, '['), {bearer}), 400},
                                               {httpPost("/webhook", good, {bearer, "Content-Encoding: gzip"}), 415},
                                               {httpPost("/webhook", good + QByteArray(1'000'000, ' '), {bearer}), 413},
                                               {endless, 400}})
            QCOMPARE(exchange(daemon.port, request).status, status);
        QCOMPARE(daemon.deliver("", world->url()).status, 400);
        QCOMPARE(daemon.deliver("k", "not a link").status, 400);
        QCOMPARE(daemon.deliver("k", QString(world->url()).replace("shop", "other")).status, 403);
        QCOMPARE(daemon.deliver("k", "https://github.example.test/acme/shop/pull/1").status, 403);
        QCOMPARE(runs(), Json::array());

        QVERIFY_HAS(World::steward(serving()).errors, "STEWARD_WEBHOOK_SECRET");
        QCOMPARE(Daemon({"serve", "--allow", "acme/shop", "--port", QString::number(daemon.port)}).port, 0);
    }

    void aRequestThatDripsIsCutOff()
    {
        const Daemon daemon(serving());
        QTcpSocket slow;
        slow.connectToHost("127.0.0.1", quint16(daemon.port));
        slow.write("POST /webhook HTTP/1.1\r\nX-Padding: ");
        QCOMPARE(daemon.deliver("meanwhile", world->url()).status, 202);
        for (int drips = 0;
             drips < 300 && !slow.waitForReadyRead(200) && slow.state() == QAbstractSocket::ConnectedState; ++drips)
            slow.write("x");
        QVERIFY_HAS(slow.readAll(), "HTTP/1.1 400");
    }

    void aFloodOfKeysIsToldWhenToComeBack()
    {
        const Daemon daemon(serving());
        HttpReply reply;
        for (int key = 0; key < 1000 && reply.status != 429; ++key)
            reply = daemon.deliver(QString::number(key), world->url());
        QCOMPARE(reply.status, 429);
        QVERIFY(QString(reply.head).contains(QRegularExpression(R"(Retry-After: [1-9]\d?\b)")));
        QCOMPARE(daemon.deliver("0", world->url()).status, 200);
        QCOMPARE(runs().size(), 1);
    }

    void theWorkflowsStepCallsTheRealServer()
    {
        const Daemon daemon(serving());
        const Finished refused = runStep(daemon.port, "wrong");
        QVERIFY(!refused.ok());
        QVERIFY_HAS(refused.text(), "HTTP 401");
        for (int attempt = 0; attempt < 2; ++attempt) {
            const Finished called = runStep(daemon.port);
            QVERIFY2(called.ok(), called.output);
            QVERIFY_HAS(called.text(), "\"run_id\":\"1\"");
        }
        QCOMPARE(runs()[0]["waiting_for"], "start");
    }

    void theWorkflowsStepWaitsAsToldAndFollowsNoRedirect()
    {
        const auto replying = [](int status, const Json &headers) {
            return Json{{"match", "webhook"}, {"reply", {{"status", status}, {"headers", headers}}}};
        };
        servers.control({{"faults", list({replying(429, {{"retry-after", "2"}}),
                                          replying(307, {{"location", "/webhook-elsewhere"}})})}});
        const Finished step = runStep(servers.github, "loopback-test-token");
        QVERIFY(!step.ok());
        QVERIFY_HAS(step.text(), "HTTP 307");
        QVERIFY(step.ms >= 2000); // its own first pause would be one second
        QCOMPARE(world->requests("webhook"), (QStringList{"POST /webhook", "POST /webhook"}));
    }

    void anEventThatGitHubWillNotRepeatIsKeptThroughAnOutage()
    {
        QVERIFY_STATE(world->run(), "ready");
        world->sh("git pull -q fork feature; git commit -q --allow-empty -m more; git push -q fork");
        world->fault({{"match", "query Pull"}, {"times", 999}, {"reply", {{"status", 503}}}});
        const Daemon daemon(serving("0"));
        QCOMPARE(fromGitHub(daemon, "synchronize").status, 202);
        servers.control({{"faults", Json::array()}});
        QTRY_VERIFY_WITH_TIMEOUT(textAt(runs()[0], "final_head") == world->tip() && runs()[0]["state"] == "ready",
                                 patience);
    }

    void theWorkflowNeedsNothingThatARepositoryMayLack()
    {
        World::steward({"init", "--actions", "--repo", world->path("author")});
        const QString workflow = world->sh("cat .github/workflows/pr-steward.yml");
        QVERIFY(!workflow.contains("pull_request_target") && !workflow.contains("runs-on: ubuntu-latest"));
    }
};

STEWARD_SUITE(WebhookTest)
#include "webhook_test.moc"
