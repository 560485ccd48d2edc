#pragma once

#include "domain/names.h"
#include "domain/result.h"

#include <QDate>
#include <QStringList>

namespace steward {

enum class RecordKind { Correction, Review, Note, Overrule };
constexpr auto namesOf(RecordKind)
{
    return std::array{"correction", "review", "note", "overrule"};
}

// One remark of a person's, however many files it changed.
struct Record {
    QString id; // the same on every machine
    RecordKind kind = RecordKind::Correction;
    QDate date;
    QString words;
    QStringList files;
    QString context; // what changed, or what it answers
    QString source; // a file or a link
    QString occasion; // remarks that share one are not independent; empty if only the same words would
    int pull = 0;
    QString commit; // that a review comment was written on

    QString independence() const
    {
        return occasion.isEmpty() ? source + ' ' + words.simplified().toCaseFolded() : occasion;
    }
    QString link() const
    {
        return QStringList{source, kind == RecordKind::Review ? QString() : date.toString(Qt::ISODate), '(' + id + ')'}
            .join(' ')
            .simplified();
    }
};

QString recordId(const QString &identity);
// What can't be read in an entry is added to `problems`, and the rest of it is kept.
Result<QList<Record>> parseCorrections(const QByteArray &bytes, const QString &source, const QString &name,
                                       QStringList &problems);
// The paragraphs of a text or Markdown file, or the speakers' turns in a WebVTT one.
Result<QList<Record>> parseNotes(const QByteArray &bytes, const QString &source, const QString &name);

} // namespace steward
