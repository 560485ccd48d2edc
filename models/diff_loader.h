#pragma once

#include "domain/result.h"
#include "models/diff_files_model.h"
#include "models/syntax_colours.h"

#include <QThreadPool>

#include <stop_token>

namespace steward {

namespace git {
class Repository;
}

struct DiffRange {
    QString repository;
    QString from;
    QString to;

    bool operator==(const DiffRange &) const = default;
};

// Reads diffs off the window's thread, what is to be seen first: the file list with one file, then
// colours, renames and line counts. A new request makes it drop the older one's results.
class DiffLoader : public QObject {
    Q_OBJECT

public:
    explicit DiffLoader(QObject *parent = nullptr);
    ~DiffLoader() override;
    Q_DISABLE_COPY_MOVE(DiffLoader)

    // Starts with the file at `path`, or else the first.
    void open(const DiffRange &range, const QString &path);
    void close();
    void load(const FileChange &change);
    void loadUnchanged(const QString &path);
    // Looks through the files in order, and reports the first that holds the text.
    void search(const QList<ChangedFile> &files, const QString &text);

signals:
    void listed(const QList<steward::ChangedFile> &files);
    void loaded(const std::shared_ptr<const steward::DiffDocument> &document);
    void coloured(const steward::ColourChunk &chunk);
    void searched(const QString &path);
    void failed(const steward::Halt &halt);

private:
    void report(const std::stop_token &stop, const std::function<void()> &tell);
    void start(QThreadPool &pool, const std::stop_token &stop, const std::function<Result<>()> &work);
    void loadWith(const std::function<Result<FileDiff>(const git::Repository &)> &read);
    void present(const std::shared_ptr<const DiffDocument> &document);
    void refine();

    DiffRange m_range;
    std::stop_source m_rangeStop;
    std::stop_source m_fileStop;
    QThreadPool m_reading;
    QThreadPool m_counting;
    QThreadPool m_colouring;
};

} // namespace steward
