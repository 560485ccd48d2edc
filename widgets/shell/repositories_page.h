#pragma once

#include "models/inbox_feed.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace steward {

// The repositories in the inbox, with an editor for each one's private contract.
class RepositoriesPage : public QWidget {
    Q_OBJECT

public:
    RepositoriesPage(Engine &engine, InboxFeed &feed, const QList<QAction *> &adding);

    bool hasUnsavedText() const;

private:
    void showSaved();
    void showRepositories();
    void loadContract();
    void saveContract();

    Engine &m_engine;
    InboxFeed &m_feed;
    QList<KnownRepository> m_repositories;
    QString m_file;
    QHash<QString, QString> m_drafts; // what was typed and not saved, by file
    QListWidget *m_list = new QListWidget;
    QPlainTextEdit *m_editor = new QPlainTextEdit;
    QLabel *m_outcome = plainLabel();
    QWidget *m_contract;
    QPushButton *m_remove;
    QCheckBox *m_watch;
};

} // namespace steward
