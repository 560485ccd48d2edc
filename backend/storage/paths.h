#pragma once

#include "domain/target.h"
#include "domain/text.h"

namespace steward {

// Where the app keeps things, under the XDG directories.
struct Paths {
    QString data;
    QString config;
    QString cache;

    static Paths standard();

    QString journal() const { return data + "/journal.sqlite"; }
    QString lock(const Target &target) const { return data + "/locks/" + digest(target.key()); }
    QString clone(const Target &target) const { return data + "/clones/" + digest(target.repositoryKey()) + ".git"; }
    QString usersClone(const Target &target) const { return clone(target) + ".user"; } // a file that names it
    QString privateCorrections(const Target &target) const
    {
        return data + "/corrections/" + digest(target.repositoryKey());
    }
    QString work() const { return data + "/work"; }
    QString work(const QString &run) const { return work() + '/' + run; }
    QString settings() const { return config + "/settings.json"; }
    QString contract(const Target &target) const { return config + "/contracts/" + target.repositoryKey() + ".md"; }
    QString packages(const Target &target) const { return cache + "/packages/" + digest(target.repositoryKey()); }
};

} // namespace steward
