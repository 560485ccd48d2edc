#pragma once

#include "domain/run.h"
#include "domain/text.h"
#include "models/roles.h"

#include <QAbstractListModel>
#include <QSet>

namespace steward {

struct InboxEntry {
    Target target;
    PullRequest pull;
    std::shared_ptr<const Run> run; // the newest
    bool queued = false;
    bool closed = false; // a later listing no longer had it
    qint64 listedAt = 0;

    bool isStartable() const { return pull.open && (!run || !run->active() || run->wait == Wait::Start); }
};

// Pull requests, grouped by what the person has to do.
class InboxModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Group { NeedsYou, Ready, Running, Starting, Blocked, Changed, NotRun };
    static constexpr int groupCount = int(Group::NotRun) + 1;

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    void setRun(const Run &run);
    void setQueued(const Run &run, bool queued);
    // All of a repository's open pull requests, as they were at `time`.
    void setListing(const Target &repository, const QList<ListedPull> &pulls, qint64 time);
    void addPull(const ListedPull &listed);
    void removeRepository(const Target &repository);
    void setFilter(const QString &text);

    const InboxEntry *entry(const QString &key) const;
    QModelIndex indexOf(const QString &key) const;

signals:
    void entryChanged(const QString &key);
    // Something that a person would want to hear of: a new Ask, or a run's end.
    void news(const steward::Run &run);

private:
    struct Item {
        QString key;
        InboxEntry entry;
        QString haystack;
    };
    struct Row {
        Group group;
        const Item *item; // none for the group's heading

        // An item is the same row in whichever group it stands.
        quintptr identity() const { return item ? quintptr(item) : quintptr(group); }
    };

    Item &itemFor(const Target &target);
    void changed(Item &item);
    void arrangeSoon();
    void arrange();
    void showRows(const QList<Row> &rows);

    std::map<QString, Item> m_items; // rows point into it
    QHash<QString, qint64> m_listedAt; // by repository
    QList<Row> m_rows;
    QSet<const Item *> m_changed; // since they were arranged
    std::array<int, groupCount> m_counts{};
    QStringList m_filter;
    bool m_arranging = false;
    qint64 m_since = now();
};

} // namespace steward
