#include "rules/rulebook.h"

#include "domain/text.h"
#include "git/repository.h"
#include "rules/entries.h"

#include <QRegularExpression>

namespace steward {
namespace {

constexpr const char *ledgerFile = ".ai/rules.md";
constexpr std::array guideFiles{"CLAUDE.md", "AGENTS.md", "REVIEW.md"};
constexpr const char *opening = "<!-- pr-steward:rules -->";
constexpr const char *closing = "<!-- /pr-steward:rules -->";

enum Key { Id, Kind, Text, File, Added, LastFired, Evidence, FiredBy, ObjectedBy };

QStringList ledgerKeys()
{
    return {"rule", "kind", "text", "file", "added", "last_fired", "evidence", "fired_by", "objected_by"};
}

QStringList valuesOf(const Rule &rule)
{
    const bool inBlock = rule.kind == RuleKind::Judgement;
    return {rule.id,
            nameOf(rule.kind),
            inBlock ? QString() : rule.text,
            rule.file,
            rule.added.toString(Qt::ISODate),
            rule.lastFired.toString(Qt::ISODate),
            rule.evidence.join('\n'),
            rule.firedBy.join(' '),
            rule.objectedBy.join(' ')};
}

// Each with its line break, of whichever kind. The last has none.
QByteArrayList linesOf(const QByteArray &bytes)
{
    QByteArrayList lines{QByteArray()};
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        lines.last() += bytes[i];
        if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes.mid(i + 1, 1) != "\n"))
            lines.emplace_back();
    }
    return lines;
}

struct Block {
    QList<std::pair<QString, EntryField>> rules; // by id
    int closingLine = 0; // 0 if there is no block
};

// The rest of the file may be in any encoding, and is not looked at.
Result<Block> blockIn(const QByteArray &bytes, const QString &name)
{
    static const QRegularExpression marker(R"(^\W*<!--\s*(/?)pr-steward:rules\s*-->\s*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression item(R"(^(?:[-*+]|\d+[.)])\s+(?:\[(\w[\w-]+)\](?!\()\s*)?(.*))");
    Block block;
    bool fenced = false; // an example of the markers
    int openingLine = 0;
    int number = 0;
    for (const QByteArray &raw : linesOf(bytes)) {
        const QString line = QString::fromUtf8(raw).remove('\r').remove('\n');
        ++number;
        fenced ^= line.startsWith("```") && (openingLine == 0 || block.closingLine != 0);
        if (const auto mark = marker.match(line); mark.hasMatch() && !fenced) {
            const bool opens = mark.capturedLength(1) == 0;
            if (block.closingLine != 0 || opens == (openingLine != 0))
                return fail(
                    Tr::tr("%1 has a stray marker of the rules' block in line %2.").arg(name, QString::number(number)),
                    Tr::tr("Keep one opening and one closing marker."));
            (opens ? openingLine : block.closingLine) = number;
        } else if (openingLine != 0 && block.closingLine == 0) {
            TRY(refuseConflictMarker(line, number, name));
            if (const auto match = item.match(line); match.hasMatch()) {
                const QString text = match.captured(2).trimmed();
                const QString id = match.hasCaptured(1) ? match.captured(1).toLower() : digest(text).left(6);
                if (std::ranges::count(block.rules, id, &std::pair<QString, EntryField>::first) > 0)
                    return fail(
                        Tr::tr("%1 has the rule “%2” a second time in line %3.").arg(name, id, QString::number(number)),
                        Tr::tr("Rename or remove one."));
                block.rules.append({id, {text, number, number}});
            } else if (!block.rules.isEmpty() &&
                       (block.rules.last().second.lastLine == number - 1 || line.startsWith(' ')) &&
                       !line.trimmed().isEmpty() && !line.startsWith('#')) {
                block.rules.last().second.value += ' ' + line.trimmed();
                block.rules.last().second.lastLine = number;
            }
        }
    }
    if (openingLine != 0 && block.closingLine == 0)
        return fail(Tr::tr("In %1, the rules' block that opens in line %2 is not closed.")
                        .arg(name, QString::number(openingLine)),
                    Tr::tr("Add the line %1.").arg(closing));
    return block;
}

Result<QList<Entry>> ledgerIn(const Files &files)
{
    return parseEntries(TRY(readText(files.value(ledgerFile), ledgerFile)), ledgerKeys(), ledgerFile);
}

Rule ruleIn(const Entry &entry)
{
    const auto names = [&](Key key) { return entry[key].value.simplified().split(' ', Qt::SkipEmptyParts); };
    return {.id = entry[Id].value.toLower(),
            .kind = named<RuleKind>(entry[Kind].value.toLower()).value_or(RuleKind::Judgement),
            .text = entry[Text].value,
            .file = entry[File].value,
            .added = parseDate(entry[Added].value),
            .lastFired = parseDate(entry[LastFired].value),
            .evidence = entry[Evidence].value.split('\n', Qt::SkipEmptyParts),
            .firedBy = names(FiredBy),
            .objectedBy = names(ObjectedBy)};
}

Rulebook usableLedger(Files files)
{
    static const QRegularExpression marker("^(<{7}|>{7}).*", QRegularExpression::MultilineOption);
    Rulebook ledger;
    Result<QList<Entry>> entries = ledgerIn(files);
    if (!entries) {
        ledger.faults << entries.error();
        files[ledgerFile] = readableLines(files[ledgerFile]).remove(marker).toUtf8();
        entries = ledgerIn(files);
    }
    for (const Entry &entry : entries.value_or(QList<Entry>())) {
        for (const Key key : {Added, LastFired}) {
            if (const QString &text = entry[key].value;
                !text.isEmpty() && text.toLower() != "never" && !parseDate(text).isValid())
                ledger.faults << unreadableDate(entry[key], ledgerFile).value();
        }
        ledger.rules << ruleIn(entry);
    }
    return ledger;
}

// Claude Code reads only CLAUDE.md, which may import AGENTS.md, and Codex only AGENTS.md.
QStringList homesForBlock(const Files &files)
{
    QStringList names{"CLAUDE.md", "AGENTS.md"};
    names.removeIf([&](const QString &name) { return !files.contains(name); });
    if (names.size() == 2 && files["CLAUDE.md"].contains("@AGENTS.md"))
        names.removeFirst();
    return names.isEmpty() ? QStringList{files.contains("REVIEW.md") ? "REVIEW.md" : "AGENTS.md"} : names;
}

// Changes whole lines, and keeps every other byte.
class LineEditor {
public:
    explicit LineEditor(const QByteArray &bytes)
        : m_lines(linesOf(bytes)), m_end(bytes.contains("\r\n") ? "\r\n" : "\n")
    {
    }

    void remove(const EntryField &field)
    {
        for (int line = field.line; line > 0 && line <= field.lastLine; ++line)
            m_lines[line - 1].clear();
    }
    void addAfter(qsizetype line, const QString &text) { m_added[line - 1] += text.toUtf8().replace("\n", m_end); }
    // As a paragraph of its own.
    void append(const QString &text)
    {
        const QByteArray end = bytes().right(4).replace("\r", "");
        addAfter(m_lines.size(), (end.isEmpty() || end.endsWith("\n\n") ? "" : "\n") + text);
    }
    QByteArray bytes() const
    {
        QByteArray whole("");
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            whole += m_lines[i];
            if (m_added.contains(i))
                whole += (whole.isEmpty() || whole.endsWith('\n') || whole.endsWith('\r') ? "" : m_end) + m_added[i];
        }
        return whole;
    }

private:
    QByteArrayList m_lines;
    QByteArray m_end;
    QMap<qsizetype, QByteArray> m_added;
};

Result<QByteArray> ledgerWith(const Rulebook &book, const Rulebook &wanted)
{
    const QByteArray before = book.files.value(ledgerFile);
    LineEditor ledger(before);
    QStringList listed;
    for (const Entry &entry : TRY(ledgerIn(book.files))) {
        const Rule was = ruleIn(entry);
        const Rule *is = wanted.find(was.id);
        listed << was.id;
        const int lastLine = std::ranges::max(entry, {}, &EntryField::lastLine).lastLine;
        for (qsizetype key = 0; key < entry.size() && (is || book.find(was.id)); ++key) {
            const QString value = is ? valuesOf(*is)[key] : QString();
            if (is && value == valuesOf(was)[key])
                continue;
            ledger.remove(entry[key]);
            if (!value.isEmpty())
                ledger.addAfter(entry[key].line ? entry[key].line : lastLine, entryLine(ledgerKeys()[key], value));
        }
    }
    for (const Rule &rule : wanted.rules) {
        if (listed.contains(rule.id) || (book.find(rule.id) && *book.find(rule.id) == rule))
            continue;
        if (ledger.bytes().isEmpty())
            ledger.append("# Team rules: where each came from, and how it has fared\n");
        QString lines;
        for (qsizetype key = 0; key < ledgerKeys().size(); ++key)
            lines += valuesOf(rule)[key].isEmpty() ? QString() : entryLine(ledgerKeys()[key], valuesOf(rule)[key]);
        ledger.append(lines);
    }
    return ledger.bytes();
}

} // namespace

const Rule *Rulebook::find(const QString &id) const
{
    const auto found = std::ranges::find(rules, id, &Rule::id);
    return found == rules.end() ? nullptr : &*found;
}

Rulebook usableRulebook(const Files &files)
{
    const Rulebook ledger = usableLedger(files);
    Rulebook book{files, {}, ledger.faults};
    for (const char *name : guideFiles) {
        const Result<Block> block = blockIn(files.value(name), name);
        if (!block)
            book.faults << block.error();
        for (const auto &[id, line] : block.value_or(Block()).rules) {
            Rule rule = ledger.find(id) ? *ledger.find(id) : Rule{id};
            rule.kind = RuleKind::Judgement;
            rule.text = line.value;
            if (!book.find(id))
                book.rules << rule;
        }
    }
    for (const Rule &rule : ledger.rules) {
        if (rule.kind != RuleKind::Judgement && !book.find(rule.id))
            book.rules << rule;
    }
    return book;
}

Result<Rulebook> parseRulebook(const Files &files)
{
    Rulebook book = usableRulebook(files);
    if (!book.faults.isEmpty())
        return Halted(book.faults.first());
    return book;
}

Result<Files> rulebookFiles(const git::Repository &repository, const QString &commit)
{
    Files files;
    for (const char *name : {guideFiles[0], guideFiles[1], guideFiles[2], ledgerFile}) {
        if (const std::optional<QByteArray> bytes = TRY(repository.file(commit, name)))
            files[name] = *bytes;
    }
    return files;
}

Result<Files> rewritten(const Rulebook &book, const QList<Rule> &rules)
{
    const Rulebook wanted{{}, rules};
    const auto stays = [&](const QString &id) {
        return wanted.find(id) && book.find(id) && wanted.find(id)->text == book.find(id)->text &&
               wanted.find(id)->kind == book.find(id)->kind;
    };
    QString newLines;
    for (const Rule &rule : rules) {
        if (rule.kind == RuleKind::Judgement && !stays(rule.id))
            newLines += QString("- [%1] %2\n").arg(rule.id, rule.text);
    }
    Files files{{ledgerFile, TRY(ledgerWith(book, wanted))}};
    for (const char *name : guideFiles) {
        const Block block = TRY(blockIn(book.files.value(name), name));
        if (block.closingLine == 0)
            continue;
        LineEditor guide(book.files[name]);
        for (const auto &[id, line] : block.rules) {
            if (!stays(id))
                guide.remove(line);
        }
        guide.addAfter(block.rules.isEmpty() ? block.closingLine - 1 : block.rules.last().second.lastLine, newLines);
        files[name] = guide.bytes();
    }
    for (const QString &name : files.size() == 1 && !newLines.isEmpty() ? homesForBlock(book.files) : QStringList()) {
        if (book.files.value(name).contains('\0'))
            TRY(readText(book.files[name], name));
        LineEditor guide(book.files.value(name));
        guide.append(QString("%1\n## Team rules\n\n%2%3\n").arg(opening, newLines, closing));
        files[name] = guide.bytes();
    }
    files.removeIf([&](const Files::iterator &file) { return file.value() == book.files.value(file.key()); });
    return files;
}

} // namespace steward
