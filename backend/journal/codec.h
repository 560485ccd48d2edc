#pragma once

#include "domain/events.h"

namespace steward {

struct StoredEvent {
    QString type;
    QByteArray data;
};

// Secrets are masked here, so nothing reaches the journal with one in it.
StoredEvent encode(const Event &event);
Result<Event> decode(const StoredEvent &stored);

} // namespace steward
