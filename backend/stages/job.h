#pragma once

#include "domain/contract.h"
#include "forge/forge.h"
#include "git/repository.h"
#include "journal/journal.h"
#include "rules/rulebook.h"

namespace steward {

class Agent;

// One thread's hold on a run, with all that a stage needs.
struct Job {
    Run run;
    Paths paths;
    std::stop_token stop;
    std::shared_ptr<Journal> journal;
    git::Repository clone;
    std::shared_ptr<Forge> forge;
    std::shared_ptr<const Agent> agent;
    QString model;
    Settings settings;
    Contract contract;
    Rulebook rules; // on the base

    Result<> record(const Events &events) { return journal->append(run, events); }
    Result<> note(const QString &text) { return record({event::Acted{firstPart(text, 500)}}); }
    // Names a turn, check or Ask within this entry into the stage, so that a resumed stage finds it again.
    QString key(const QString &name) const { return QString::number(run.step) + '/' + name; }
    QString folder(const QString &name) const { return paths.work(run.id) + '/' + name; }
};

// How a stage ends. Its events and the entry into the next stage are stored together.
struct Next {
    std::optional<Stage> stage; // none when the run is ready
    Events events;
};

} // namespace steward
