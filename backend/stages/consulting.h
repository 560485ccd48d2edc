#pragma once

#include "stages/briefing.h"
#include "stages/workspace.h"

namespace steward {

// One question to the agent.
struct Consultation {
    QString stage;
    QString name; // tells it from the others in this entry into the stage
    Json input = Json::object();
    bool fresh = false; // in a conversation of its own, named after `conversation` or the stage
    QString conversation;
    // What makes an answer unusable though it fits the schema.
    std::function<QStringList(const Json &)> faultsIn;
    // The checkout to work in, ready. Without it, the agent's usual one at the current commit.
    std::function<Result<Workspace>(Job &)> workspace;
    bool keepsEdits = false;
};

struct Advice {
    Json answer;
    QString tree; // the files it left, if its edits are kept
};

// A valid answer. The agent's questions go to the person first. A stored answer is never paid for again.
Result<Advice> consult(Job &job, const Consultation &consultation);
// Takes each one's first turn at the same time, and leaves the answers in the journal for `consult`.
Result<> consultAhead(Job &job, const QList<Consultation> &consultations);

} // namespace steward
