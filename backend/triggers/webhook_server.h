#pragma once

#include "domain/result.h"

#include <memory>
#include <thread>

namespace steward {

class Webhook;

// Serves POST /webhook on threads of its own, for as long as it lives.
class WebhookServer {
public:
    explicit WebhookServer(Webhook &webhook);
    ~WebhookServer();
    Q_DISABLE_COPY_MOVE(WebhookServer)

    // Returns the port, which is any free one for 0.
    Result<int> listen(const QString &address, int port);

private:
    class Http;

    std::unique_ptr<Http> m_http;
    std::thread m_thread;
};

} // namespace steward
