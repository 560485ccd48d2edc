#include "models/inbox_model.h"

#include "audit/summary.h"
#include "domain/secrets.h"

#include <QSet>
#include <QTimer>

namespace steward {
namespace {

using Group = InboxModel::Group;

Group groupOf(const InboxEntry &entry)
{
    const Run *run = entry.run.get();
    if (!run || run->state == State::Cancelled || (run->dryRun && run->state == State::Ready))
        return Group::NotRun;
    if (run->wait == Wait::Start)
        return Group::Starting;
    if (run->active())
        return run->wait == Wait::Answer ? Group::NeedsYou : Group::Running;
    if (run->state == State::Ready)
        return Group::Ready;
    return run->state == State::Stale ? Group::Changed : Group::Blocked;
}

bool isShown(const InboxEntry &entry)
{
    if (entry.run && entry.run->active())
        return true;
    const bool neverRead = entry.pull.title.isEmpty() && entry.run && entry.run->state == State::Cancelled;
    return !entry.closed && entry.pull.open && !neverRead;
}

QString statusOf(const InboxEntry &entry)
{
    const Run *run = entry.run.get();
    if (entry.queued)
        return InboxModel::tr("queued");
    if (!run)
        return entry.target.isLocal() ? entry.target.branch : entry.pull.author;
    if (run->wait == Wait::Answer)
        return InboxModel::tr("1 question");
    if (const qint64 left = run->countdown ? run->countdown->from + run->countdown->delay - now() : 0;
        run->wait == Wait::Start && left > 0)
        return InboxModel::tr("starts in %1").arg(duration(left / 1000 * 1000 + 1000));
    if (run->state == State::Running)
        return titleOf(run->stage) + " · " + duration(std::max<qint64>(1000, run->total().ms + now() - run->updatedAt));
    if (run->state != State::Ready || run->dryRun || needsSecondLook(*run))
        return headline(*run);
    if (run->pushes.isEmpty() && std::ranges::count(run->findings, Verdict::Accepted, &Finding::verdict) == 0)
        return InboxModel::tr("no change needed");
    return InboxModel::tr("%1 fixed").arg(run->findingsThat(&Finding::covered).size()) +
           QString(" · +%1 −%2").arg(run->usage.size.added).arg(run->usage.size.removed);
}

QString titleOf(Group group)
{
    return QStringList{InboxModel::tr("Needs you"),  InboxModel::tr("Ready to merge"),
                       InboxModel::tr("Running"),    InboxModel::tr("Starting by itself"),
                       InboxModel::tr("Blocked"),    InboxModel::tr("Changed since its audit"),
                       InboxModel::tr("Not run yet")}
        .at(int(group));
}

} // namespace

QVariant InboxModel::data(const QModelIndex &index, int role) const
{
    const auto &[group, item] = m_rows.at(index.row());
    if (role == HeadingRole)
        return item == nullptr;
    if (!item)
        return role == Qt::DisplayRole ? QString("%1 · %2").arg(titleOf(group)).arg(m_counts.at(size_t(group)))
                                       : QVariant();
    const InboxEntry &entry = item->entry;
    const auto title = [&] {
        return revealed(maskSecrets(entry.pull.title.isEmpty() ? entry.target.name() : entry.pull.title)).simplified();
    };
    const auto detail = [&] {
        const QString status = statusOf(entry);
        const QString name = entry.target.isLocal() ? entry.target.repositoryName() : entry.target.name();
        return revealed(status.isEmpty() ? name : name + " · " + status);
    };
    switch (role) {
    case Qt::DisplayRole:
        return title();
    case DetailRole:
        return detail();
    case Qt::ToolTipRole:
        return plainTip(title() + '\n' + detail());
    case Qt::AccessibleDescriptionRole:
        return titleOf(group) + ", " + detail();
    case IdRole:
        return item->key;
    default:
        return {};
    }
}

Qt::ItemFlags InboxModel::flags(const QModelIndex &index) const
{
    return index.isValid() && m_rows.at(index.row()).item ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

InboxModel::Item &InboxModel::itemFor(const Target &target)
{
    const QString key = target.key();
    return m_items.try_emplace(key, Item{key, {target}}).first->second;
}

void InboxModel::changed(Item &item)
{
    const InboxEntry &entry = item.entry;
    item.haystack = QStringList{entry.pull.title, entry.target.name(), entry.pull.author, entry.pull.headBranch}
                        .join(' ')
                        .toCaseFolded();
    m_changed << &item;
    arrangeSoon();
    emit entryChanged(item.key);
}

void InboxModel::setRun(const Run &run)
{
    Item &item = itemFor(run.target);
    InboxEntry &entry = item.entry;
    const std::shared_ptr<const Run> before = entry.run;
    // A resumed run takes the place back from a dry run that came after it.
    if (before && before->id.toLongLong() > run.id.toLongLong() && !(before->dryRun && run.active()))
        return;
    entry.run = std::make_shared<const Run>(run);
    entry.target = run.target;
    entry.queued &= run.state == State::Running || run.state == State::Waiting;
    if (!run.pull.title.isEmpty() && run.updatedAt >= entry.listedAt) {
        entry.pull = run.pull;
        entry.closed = false;
    }
    // An old run can arrive after a listing that no longer has its pull request.
    if (const qint64 listed = m_listedAt.value(run.target.repositoryKey());
        entry.listedAt == 0 && listed > run.updatedAt) {
        entry.closed = true;
        entry.listedAt = listed;
    }
    changed(item);
    const bool needsPerson = run.wait == Wait::Answer || run.state == State::Ready || run.state == State::Blocked ||
                             run.state == State::Failed || (run.state == State::Stale && !run.moved());
    const bool same = before && before->id == run.id && before->state == run.state &&
                      before->asks.size() == run.asks.size() && before->wait == run.wait;
    if (needsPerson && !same && run.updatedAt > m_since)
        emit news(run);
}

void InboxModel::setQueued(const Run &run, bool queued)
{
    Item &item = itemFor(run.target);
    if (!item.entry.run || item.entry.run->id != run.id)
        setRun(run);
    item.entry.queued = queued;
    changed(item);
}

void InboxModel::setListing(const Target &repository, const QList<ListedPull> &pulls, qint64 time)
{
    const auto isNewer = [&](const InboxEntry &entry) {
        return time >= entry.listedAt && (!entry.run || time > entry.run->updatedAt);
    };
    m_listedAt[repository.repositoryKey()] = std::max(time, m_listedAt.value(repository.repositoryKey()));
    QSet<QString> listed;
    for (const auto &[target, pull, openedAt, checks] : pulls) {
        Item &item = itemFor(target);
        listed << item.key;
        if (!isNewer(item.entry) && !item.entry.pull.title.isEmpty())
            continue;
        // A local branch is listed by its last commit, and a run knows its first.
        const QString title = target.isLocal() && item.entry.run && !item.entry.run->pull.title.isEmpty()
                                  ? item.entry.run->pull.title
                                  : pull.title;
        item.entry.pull = pull;
        item.entry.pull.title = title;
        item.entry.closed = false;
        item.entry.listedAt = time;
        changed(item);
    }
    const QString prefix = repository.keyPrefix();
    for (auto found = m_items.lower_bound(prefix); found != m_items.end() && found->first.startsWith(prefix); ++found) {
        if (InboxEntry &entry = found->second.entry; !listed.contains(found->first) && isNewer(entry) && time > 0) {
            entry.closed = true;
            entry.listedAt = time;
            changed(found->second);
        }
    }
}

void InboxModel::addPull(const ListedPull &listed)
{
    Item &item = itemFor(listed.target);
    item.entry.pull = listed.pull;
    item.entry.closed = false;
    changed(item);
    arrange();
}

void InboxModel::removeRepository(const Target &repository)
{
    setListing(repository, {}, now());
}

void InboxModel::setFilter(const QString &text)
{
    m_filter = text.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    arrange();
}

const InboxEntry *InboxModel::entry(const QString &key) const
{
    const auto found = m_items.find(key);
    return found == m_items.end() ? nullptr : &found->second.entry;
}

QModelIndex InboxModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row &row) { return row.item && row.item->key == key; });
    return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()));
}

// Many changes that arrive together cost one arrangement.
void InboxModel::arrangeSoon()
{
    if (!std::exchange(m_arranging, true))
        QTimer::singleShot(0, this, &InboxModel::arrange);
}

void InboxModel::arrange()
{
    m_arranging = false;
    std::array<QList<const Item *>, groupCount> groups;
    for (const auto &[key, item] : m_items) {
        if (isShown(item.entry) &&
            std::ranges::all_of(m_filter, [&item = item](const QString &word) { return item.haystack.contains(word); }))
            groups.at(size_t(groupOf(item.entry))) << &item;
    }
    QList<Row> rows;
    for (size_t group = 0; group < groups.size(); ++group) {
        QList<const Item *> &items = groups.at(group);
        std::ranges::stable_sort(items, std::greater(), [](const Item *item) { return item->entry.target.number; });
        m_counts.at(group) = int(items.size());
        if (!items.isEmpty())
            rows.append({Group(group), nullptr});
        for (const Item *item : std::as_const(items))
            rows.append({Group(group), item});
    }
    const QSet<const Item *> changed = std::exchange(m_changed, {});
    if (!std::ranges::equal(rows, m_rows, {}, &Row::identity, &Row::identity)) {
        showRows(rows);
        return;
    }
    // A step of one run repaints one row.
    m_rows = rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (changed.contains(m_rows[row].item))
            emit dataChanged(index(row), index(row));
    }
}

// Appends what is new, reorders, and cuts off what is gone, so that selection and scrolling survive.
void InboxModel::showRows(const QList<Row> &rows)
{
    QHash<quintptr, int> places;
    for (const Row &row : rows)
        places.insert(row.identity(), int(places.size()));
    QList<Row> ordered = rows;
    QSet<quintptr> present;
    for (const Row &row : std::as_const(m_rows)) {
        present << row.identity();
        if (!places.contains(row.identity())) {
            places.insert(row.identity(), int(ordered.size()));
            ordered << row;
        }
    }
    if (ordered.size() > m_rows.size()) {
        beginInsertRows({}, rowCount(), int(ordered.size()) - 1);
        std::ranges::copy_if(rows, std::back_inserter(m_rows),
                             [&](const Row &row) { return !present.contains(row.identity()); });
        endInsertRows();
    }
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex &old : before)
        after << index(places[m_rows.at(old.row()).identity()]);
    m_rows = ordered;
    changePersistentIndexList(before, after);
    emit layoutChanged();
    if (ordered.size() > rows.size()) {
        beginRemoveRows({}, int(rows.size()), rowCount() - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

} // namespace steward
