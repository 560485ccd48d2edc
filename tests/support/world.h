#pragma once

#include "process/process.h"
#include "support/suite.h"

namespace steward {

constexpr int patience = 60'000; // for what happens in the background

// The stand-ins for GitHub and the model, in one process that serves world after world.
class Servers {
public:
    Servers();
    ~Servers();
    Q_DISABLE_COPY_MOVE(Servers)

    Json control(const Json &command) const;

    int github = 0;
    int model = 0;

private:
    QProcess m_process;
};

struct Printed {
    int code = -1;
    Json json;
    QString output;
    QString errors;

    QString state() const { return textAt(json, "state"); }
    Json openAsk() const;
    QString question() const { return textAt(openAsk(), "question") + '\n' + textAt(openAsk(), "context"); }
};

// A fresh HOME, and acme/shop with pull request 1 from a fork. The pull request adds discount.sh, which
// subtracts the percentage as an amount; its test passes, and one comment reports the bug. This
// process's environment points at all of it.
class World {
public:
    explicit World(const Servers &servers, const QString &contract = "verify: [sh test.sh]");

    QString path(const QString &name) const { return m_root.filePath(name); }
    QString url(int number = 1) const;
    QString commandAgent() const { return "command:" + path("agent/agent.sh"); }

    // In the author's clone, on the pull request's branch. It has the remotes `base` and `fork`.
    QString sh(const QString &script) const;
    // The same script, for the servers to run in the middle of something.
    QString asAuthor(const QString &script) const;
    void write(const QString &name, const QByteArray &content) const;
    void setContract(const QString &frontMatter) const;

    void script(const Json &steps) const { m_servers.control({{"script", steps}}); }
    void pull(const Json &fields) const { m_servers.control({{"pull", fields}}); }
    void fault(const Json &fault) const { m_servers.control({{"faults", Json::array({fault})}}); }
    // The agent accepts the comment, plans a small fix and makes it.
    void scriptTheFix() const;
    void pushCorrection(const QString &branch, const QString &words, const QString &date = "2026-06-01") const;
    // Fast-forwards main to a pull request of the repository's own.
    void merge(int number) const;

    static Command command(const QStringList &arguments);
    static Printed printedBy(const Command &command);
    // With `ahead`, such as "+30d" or "+21m", on a moved clock.
    static Printed steward(const QStringList &arguments, const QString &ahead = {});
    static QStringList clockAhead(const QString &by);
    Printed run(const QStringList &more = {}) const { return steward(QStringList{"run", url()} + more); }
    static Printed answer(const Printed &waiting, const QString &choice);
    static QString audit(const QString &run = "1") { return textAt(steward({"audit", run}).json, "markdown"); }

    QString tip() const;
    QString fileAtTip(const QString &name) const;
    QString allRefs() const;
    QStringList labels() const;
    QStringList requests(const QString &part = {}) const;
    Json turns(const QString &stage = {}) const;
    bool untouched() const { return tip() == head && labels().isEmpty(); }

    QString head; // as the author first pushed it

private:
    const Servers &m_servers;
    QTemporaryDir m_root;
};

// The base of suites that need a world for each test.
class WorldTest : public QObject {
    Q_OBJECT

protected:
    World &reset(const QString &contract = "verify: [sh test.sh]");

    Servers servers;
    std::unique_ptr<World> world;

protected slots:
    virtual void init() { reset(); }
};

} // namespace steward

// Fails with what the program printed.
#define QVERIFY_STATE(printed, wanted)                                                                               \
    if (const Printed &whole = (printed);                                                                            \
        !QTest::qVerify(whole.state() == (wanted), #wanted,                                                          \
                        qPrintable(whole.question() + whole.errors + whole.output.right(1500)), __FILE__, __LINE__)) \
    return
