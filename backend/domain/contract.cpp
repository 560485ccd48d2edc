#include "domain/contract.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>
#include <yaml-cpp/yaml.h>

#include <map>
#include <variant>

namespace steward {
namespace {

constexpr qsizetype maxBytes = 64'000;
constexpr size_t maxEntries = 200;

// The line counts from the start of the file, since the front matter is parsed in place.
Halted wrong(const YAML::Mark &mark, const QString &what)
{
    return fail(mark.is_null() ? what : Tr::tr("line %1: %2").arg(QString::number(mark.line + 1), what));
}

QString keyOf(const YAML::Node &key)
{
    return QString::fromStdString(key.Scalar()).toLower().replace('-', '_').replace(' ', '_');
}

Result<> read(const YAML::Node &node, QString &text)
{
    text = QString::fromStdString(node.Scalar()).trimmed();
    if (!node.IsScalar() || text.isEmpty())
        return wrong(node.Mark(), Tr::tr("expected a text; put it in quotes if it holds “: ” or brackets"));
    return {};
}

Result<> read(const YAML::Node &node, bool &flag)
{
    if (!YAML::convert<bool>::decode(node, flag))
        return wrong(node.Mark(), Tr::tr("expected true or false"));
    return {};
}

Result<> read(const YAML::Node &node, double &number)
{
    if (YAML::convert<double>::decode(node, number) && number > 0 && number <= 1e6)
        return {};
    return wrong(node.Mark(), Tr::tr("expected a number above 0 and up to 1000000, without a unit"));
}

Result<> read(const YAML::Node &node, int &count)
{
    double number = 0;
    TRY(read(node, number));
    count = int(number);
    if (count != number)
        return wrong(node.Mark(), Tr::tr("expected a whole number"));
    return {};
}

// One entry may stand without a list around it.
Result<std::vector<YAML::Node>> entriesOf(const YAML::Node &node)
{
    if (!node.IsSequence())
        return std::vector<YAML::Node>{node};
    if (node.size() > maxEntries)
        return wrong(node.Mark(), Tr::tr("a list may hold %1 entries").arg(maxEntries));
    return std::vector<YAML::Node>(node.begin(), node.end());
}

Result<> read(const YAML::Node &node, QStringList &texts)
{
    for (const YAML::Node &entry : TRY(entriesOf(node)))
        TRY(read(entry, texts.emplace_back()));
    return {};
}

using Field = std::variant<QString *, QStringList *, bool *, int *, double *, YAML::Node *>;

Result<> read(const YAML::Node &node, YAML::Node &kept)
{
    kept.reset(node);
    return {};
}

// A misspelt key is an error: ignoring `verfy` would deliver unchecked work.
Result<> readFields(const YAML::Node &map, const std::map<QString, Field> &fields)
{
    if (!map.IsMap())
        return wrong(map.Mark(), Tr::tr("expected lines like “key: value”"));
    QSet<QString> seen;
    for (const auto &entry : map) {
        const QString key = keyOf(entry.first);
        const auto field = fields.find(key);
        if (field == fields.end()) {
            QStringList known;
            for (const auto &[name, unused] : fields)
                known << name;
            return wrong(entry.first.Mark(),
                         Tr::tr("“%1” is not a key here; the keys are %2").arg(key, known.join(", ")));
        }
        if (seen.contains(key))
            return wrong(entry.first.Mark(), Tr::tr("“%1” is set twice").arg(key));
        seen << key;
        if (!entry.second.IsNull())
            TRY(std::visit([&](auto *value) { return read(entry.second, *value); }, field->second));
    }
    return {};
}

Result<> readVerify(const YAML::Node &node, Contract &contract)
{
    contract.saysHowToVerify = !node.IsNull();
    if (node.IsNull())
        return {};
    for (const YAML::Node &entry : TRY(entriesOf(node))) {
        VerifyCommand command;
        QString hosted;
        if (entry.IsMap())
            TRY(readFields(entry, {{"run", &command.run}, {"paths", &command.paths}, {"hosted", &hosted}}));
        else
            TRY(read(entry, command.run));
        if (command.run.isEmpty() == hosted.isEmpty() || (!hosted.isEmpty() && !command.paths.isEmpty()))
            return wrong(entry.Mark(), Tr::tr("an entry is a command, {run, paths} or {hosted}"));
        if (!command.paths.isEmpty() && command.paths.filter(QRegularExpression("^[^!#]")).isEmpty())
            return wrong(entry.Mark(), Tr::tr("these paths match no file; put \"*\" before those that start with !"));
        if (hosted.isEmpty())
            contract.verify << command;
        else
            contract.hosted << hosted;
    }
    return {};
}

// YAML takes a leading ! for a tag and drops it, which would turn “! grep …” into its opposite.
Result<> refuseTags(const YAML::Node &node, const std::string &yaml)
{
    if (const YAML::Mark mark = node.Mark(); !mark.is_null() && size_t(mark.pos) < yaml.size() && yaml[mark.pos] == '!')
        return wrong(mark, Tr::tr("a text that starts with ! must stand in quotes"));
    for (const auto &child : node)
        TRY(refuseTags(node.IsMap() ? child.second : static_cast<const YAML::Node &>(child), yaml));
    return {};
}

Result<> readFrontMatter(const std::string &yaml, Contract &contract)
try {
    const YAML::Node root = YAML::Load(yaml);
    if (root.IsNull())
        return {};
    YAML::Node verify;
    TRY(readFields(root, {{"setup", &contract.setup},
                          {"verify", &verify},
                          {"agent", &contract.agent},
                          {"model", &contract.model},
                          {"language", &contract.language},
                          {"label", &contract.label},
                          {"split_threshold", &contract.splitThreshold},
                          {"budget_ceiling", &contract.budgetCeiling},
                          {"cost_limit", &contract.costLimit},
                          {"time_limit_minutes", &contract.timeLimitMinutes},
                          {"command_minutes", &contract.commandMinutes},
                          {"checks_minutes", &contract.checksMinutes},
                          {"no_checks_minutes", &contract.noChecksMinutes},
                          {"remote_minutes", &contract.remoteMinutes},
                          {"ask_before_push", &contract.askBeforePush},
                          {"readable", &contract.readable},
                          {"review_bots", &contract.reviewBots},
                          {"post_summary", &contract.posting.summary},
                          {"post_replies", &contract.posting.replies},
                          {"resolve_threads", &contract.posting.resolve},
                          {"max_rules", &contract.maxRules}}));
    TRY(readVerify(verify, contract));
    return refuseTags(root, yaml); // last, when aliases are known not to make it endless
} catch (const YAML::Exception &error) {
    return wrong(error.mark, QString::fromStdString(error.msg));
}

Result<Contract> parse(const QByteArray &bytes)
{
    static const QRegularExpression fence(R"(^---[ \t]*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression strayKey(R"(^(setup|verify)\s*:)", QRegularExpression::MultilineOption);
    if (bytes.size() > maxBytes)
        return fail(Tr::tr("it is larger than %1 kB").arg(maxBytes / 1000));
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = QString(decode(bytes)).replace("\r\n", "\n").replace('\r', '\n');
    if (decode.hasError() || text.contains(QChar()))
        return fail(Tr::tr("it is not saved as UTF-8"));

    Contract contract;
    const auto opening = fence.match(text);
    if (!opening.hasMatch() || !text.first(opening.capturedStart()).trimmed().isEmpty()) {
        if (strayKey.match(text).hasMatch())
            return fail(Tr::tr("its settings must stand at the very top, between two lines of ---"));
        contract.prose = text.trimmed();
        return contract;
    }
    const auto closing = fence.match(text, opening.capturedEnd());
    if (!closing.hasMatch())
        return fail(Tr::tr("the settings have no closing line of ---"));
    TRY(readFrontMatter(text.first(closing.capturedStart()).toStdString(), contract));
    contract.prose = text.sliced(closing.capturedEnd()).trimmed();
    return contract;
}

} // namespace

Result<Contract> parseContract(const QByteArray &bytes, const QString &name)
{
    auto contract = parse(bytes);
    if (!contract)
        return fail(Tr::tr("The contract %1 can't be used: %2.").arg(name, contract.error().cause),
                    Tr::tr("Correct it, then run again."));
    return contract;
}

} // namespace steward
