#include "domain/run.h"

namespace steward {
namespace {

// Ids are a letter and a position.
template <class T> const T *byId(const QList<T> &items, const QString &id)
{
    const qsizetype index = QStringView(id).mid(1).toInt() - 1;
    return index >= 0 && index < items.size() && items[index].id == id ? &items[index] : nullptr;
}

} // namespace

const Ask *Run::openAsk() const
{
    return !asks.isEmpty() && asks.last().open() ? &asks.last() : nullptr;
}

const Candidate *Run::candidate(const QString &candidateId) const
{
    return byId(candidates, candidateId);
}

const Finding *Run::finding(const QString &findingId) const
{
    return byId(findings, findingId);
}

QList<Finding> Run::findingsThat(bool (Finding::*are)() const) const
{
    QList<Finding> chosen;
    std::ranges::copy_if(findings, std::back_inserter(chosen), are);
    return chosen;
}

bool Run::inUnpushedFix(const QString &findingId) const
{
    const auto answers = [&](const Change &change) { return change.findings.contains(findingId); };
    return std::ranges::any_of(plans, [&](const Plan &plan) {
        return plan.live() && !plan.pushed() && std::ranges::any_of(plan.changes, answers);
    });
}

Budget Run::budget() const
{
    Budget whole;
    for (const Plan &plan : plans) {
        if (!plan.live())
            continue;
        whole.maxAddedLines = plan.budget.maxAddedLines;
        whole.files += plan.budget.files;
        whole.willNotAdd += plan.budget.willNotAdd;
        whole.dependencies += plan.budget.dependencies;
    }
    whole.files.removeDuplicates();
    whole.willNotAdd.removeDuplicates();
    return whole;
}

StageCost Run::total() const
{
    StageCost sum;
    for (const StageCost &part : spent) {
        sum.ms += part.ms;
        sum.cost += part.cost;
    }
    return sum;
}

} // namespace steward
