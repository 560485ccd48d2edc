#pragma once

#include "domain/json.h"
#include "domain/target.h"
#include "git/repository.h"

#include <QTemporaryDir>

namespace steward {

// One pull request of tests/bench/cases, built as a local branch.
class Case {
public:
    static Result<std::unique_ptr<Case>> build(const QString &file);

    QString name;
    QString half;
    QString decision; // the owner's answer, if there is something that only they can decide
    QString description;
    Json comments = Json::array();
    Target target;
    QString base;
    QString head;
    QString reference; // a smallest right fix

    QString path(const QString &part) const { return m_folder.filePath(part); }
    // Runs the hidden tests on a commit that `repository` holds, in the sandbox.
    Result<Json> score(const git::Repository &repository, const QString &commit) const;

private:
    struct Hidden {
        QString name;
        bool isTrap = false;
        bool serious = false;
        QString script;
    };

    QTemporaryDir m_folder;
    QList<Hidden> m_hidden;
};

} // namespace steward
