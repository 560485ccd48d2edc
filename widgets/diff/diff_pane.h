#pragma once

#include "models/diff_loader.h"
#include "widgets/common/find_box.h"
#include "widgets/common/parts.h"
#include "widgets/diff/diff_view.h"

#include <QTreeView>

namespace steward {

// The files that changed between two commits, and one of them.
class DiffPane : public QWidget {
    Q_OBJECT

public:
    // These two stand above and below the files.
    DiffPane(QWidget *above, QWidget *below);

    // Viewed marks are kept under `subject`.
    void open(const DiffRange &range, const QString &subject);
    // Shows words in place of a diff.
    void say(const QString &words);
    void setNotes(const QList<DiffNote> &notes);
    void reveal(const QString &path, int line);
    void find() { m_find->open(); }
    void stepToFile(int direction);
    DiffView *view() const { return m_view; }

signals:
    void noteClicked(const QString &findingId);

private:
    QAction *addKey(const QString &text, Qt::Key key, const std::function<void()> &act);
    QAction *addChoice(const QString &text, Qt::Key key, const QString &setting, void (DiffView::*apply)(bool));
    void showFiles(const QList<ChangedFile> &files);
    void showDocument(const std::shared_ptr<const DiffDocument> &document);
    void placeNotes();
    void selectFile(int file);
    void search(bool forward);

    DiffRange m_range;
    QString m_subject;
    QList<DiffNote> m_notes;
    FileChange m_file; // shown, or on its way
    std::function<void()> m_whenLoaded;
    bool m_listing = false;
    DiffLoader m_loader;
    DiffFilesModel m_files;
    QTreeView *m_tree = new QTreeView;
    QLabel *m_path = new ElidedLabel("");
    FindBox *m_find;
    DiffView *m_view = new DiffView;
};

} // namespace steward
