#pragma once

#include "domain/json.h"
#include "stages/job.h"

// What an agent is told, and how its answers are read.
namespace steward {

constexpr qsizetype maxPromptCharacters = 500'000;

// Reads the team's rules, and logs what of them and of its guides has to be left out.
Result<> loadGuidance(Job &job);

// Identity, guide, notes and contract, then the input.
Result<QString> promptFor(const Job &job, const QString &stage, const Json &input);
// Without the identity and the notes, which are about a pull request.
Result<QString> promptForRules(const git::Repository &clone, const QString &base, const Contract &contract,
                               const QString &stage, const Json &input);
// What every stage is given: the pull request's purpose, its commits and the person's answers.
Json commonInput(const Run &run);
// The changed files, and the patch when it is small.
Result<Json> describeChange(const Job &job, const QString &from, const QString &to);

Json describe(const Candidate &candidate);
// The problem and its evidence, without the reviewers' words or triage's reasoning.
Json describe(const Finding &finding);
Json describe(const Plan &plan);
// Verdicts in brief: the newest few hundred.
Json describeVerdicts(const QList<Finding> &findings);

// Agents' tools use absolute paths, and so do some of their answers.
QString repositoryPath(QString path);
QList<Quote> quotesIn(const Json &item);

template <class T> Json describeEach(const QList<T> &items)
{
    Json list = Json::array();
    for (const T &item : items)
        list.push_back(describe(item));
    return list;
}

} // namespace steward
