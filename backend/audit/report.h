#pragma once

#include "domain/json.h"
#include "domain/run.h"

// The JSON that scripts rely on. Fields may be added, never renamed.
namespace steward {

Json reportBriefly(const Run &run);
Json report(const Run &run);
Json report(const Ask &ask);
Json report(const Candidate &candidate);
Json report(const Finding &finding);

template <class T> Json reportEach(const QList<T> &items)
{
    Json list = Json::array();
    for (const T &item : items)
        list.push_back(report(item));
    return list;
}

} // namespace steward
