#include "models/diff_loader.h"

#include "git/repository.h"
#include "process/process.h"

#include <QThread>

namespace steward {
namespace {

std::stop_token renew(std::stop_source &source)
{
    source.request_stop();
    source = {};
    return source.get_token();
}

} // namespace

DiffLoader::DiffLoader(QObject *parent) : QObject(parent)
{
    m_counting.setMaxThreadCount(1);
    m_colouring.setMaxThreadCount(1);
    m_colouring.setExpiryTimeout(-1); // its thread holds the loaded grammars
}

DiffLoader::~DiffLoader()
{
    close();
}

void DiffLoader::close()
{
    m_rangeStop.request_stop();
    m_fileStop.request_stop();
}

void DiffLoader::report(const std::stop_token &stop, const std::function<void()> &tell)
{
    QMetaObject::invokeMethod(this, [=] {
        if (!stop.stop_requested())
            tell();
    });
}

void DiffLoader::start(QThreadPool &pool, const std::stop_token &stop, const std::function<Result<>()> &work)
{
    pool.start([=, this] {
        yieldToWindow();
        if (const Result<> done = stop.stop_requested() ? Result<>() : work(); !done)
            report(stop, [=, this] { emit failed(done.error()); });
    });
}

void DiffLoader::open(const DiffRange &range, const QString &path)
{
    m_range = range;
    m_fileStop.request_stop();
    const std::stop_token stop = renew(m_rangeStop);
    start(m_reading, stop, [=, this]() -> Result<> {
        QList<ChangedFile> files;
        std::shared_ptr<const DiffDocument> document;
        if (range.from != range.to) {
            const git::Repository repository = TRY(git::Repository::open(range.repository));
            files = DiffFilesModel::sorted(TRY(repository.changes(range.from, range.to)));
            const auto wanted =
                std::ranges::find_if(files, [&](const ChangedFile &file) { return file.change.path == path; });
            if (!files.isEmpty())
                document = std::make_shared<DiffDocument>(
                    TRY(repository.diff((wanted == files.end() ? files.first() : *wanted).change)));
        }
        report(stop, [=, this] {
            emit listed(files);
            present(document);
            if (document)
                refine();
        });
        return {};
    });
}

void DiffLoader::load(const FileChange &change)
{
    loadWith([=](const git::Repository &repository) { return repository.diff(change); });
}

void DiffLoader::loadUnchanged(const QString &path)
{
    loadWith([path, commit = m_range.to](const git::Repository &repository) -> Result<FileDiff> {
        const std::optional<QByteArray> content = TRY(repository.file(commit, path));
        const FileMode mode = content ? FileMode::File : FileMode::Absent;
        return FileDiff{
            {path, path, {}, {}, mode, mode}, content.value_or(QByteArray()), content.value_or(QByteArray())};
    });
}

void DiffLoader::loadWith(const std::function<Result<FileDiff>(const git::Repository &)> &read)
{
    const std::stop_token stop = renew(m_fileStop);
    start(m_reading, stop, [=, this, range = m_range]() -> Result<> {
        const auto document =
            std::make_shared<const DiffDocument>(TRY(read(TRY(git::Repository::open(range.repository)))));
        report(stop, [=, this] { present(document); });
        return {};
    });
}

void DiffLoader::present(const std::shared_ptr<const DiffDocument> &document)
{
    const std::stop_token stop = renew(m_fileStop);
    emit loaded(document);
    if (!document)
        return;
    start(m_colouring, stop, [=, this]() -> Result<> {
        QThread::currentThread()->setPriority(QThread::IdlePriority);
        colour(*document, [&](const ColourChunk &chunk) {
            report(stop, [=, this] { emit coloured(chunk); });
            return !stop.stop_requested();
        });
        return {};
    });
}

void DiffLoader::refine()
{
    const std::stop_token stop = m_rangeStop.get_token();
    start(m_counting, stop, [=, this, range = m_range]() -> Result<> {
        QThread::currentThread()->setPriority(QThread::IdlePriority);
        const git::Repository repository = TRY(git::Repository::open(range.repository));
        QList<ChangedFile> files = DiffFilesModel::sorted(TRY(repository.changes(range.from, range.to, true)));
        for (ChangedFile &file : files) {
            if (stop.stop_requested())
                return {};
            if (const FileDiff diff = TRY(repository.diff(file.change)); !diff.binary)
                file.size.emplace().add(diff);
        }
        report(stop, [=, this] { emit listed(files); });
        return {};
    });
}

void DiffLoader::search(const QList<ChangedFile> &files, const QString &text)
{
    const std::stop_token stop = m_rangeStop.get_token();
    start(m_reading, stop, [=, this, range = m_range]() -> Result<> {
        const git::Repository repository = TRY(git::Repository::open(range.repository));
        const auto holds = [&](const QByteArray &side) {
            return QString::fromUtf8(side).contains(text, Qt::CaseInsensitive);
        };
        QString path;
        for (auto file = files.begin(); file != files.end() && path.isEmpty() && !stop.stop_requested(); ++file) {
            if (const FileDiff diff = TRY(repository.diff(file->change));
                !diff.binary && (holds(diff.after) || holds(diff.before)))
                path = diff.path;
        }
        report(stop, [=, this] { emit searched(path); });
        return {};
    });
}

} // namespace steward
