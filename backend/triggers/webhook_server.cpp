#include "triggers/webhook_server.h"

#include "triggers/webhook.h"

#include <QDeadlineTimer>

#include <httplib.h>
#include <poll.h>

namespace steward {
namespace {

constexpr size_t maxBodyBytes = 1'000'000;
constexpr size_t maxHeaderBytes = 32'000;
constexpr std::chrono::seconds maxRequestTime(5);

// The library's own limits are for each read, so a request that drips in, or never ends, would pass them.
class BoundedStream : public httplib::Stream {
public:
    explicit BoundedStream(socket_t socket) : m_socket(socket) {}

    bool is_readable() const override
    {
        pollfd wanted{m_socket, POLLIN, 0};
        return m_read < maxBodyBytes + maxHeaderBytes && !m_deadline.hasExpired() &&
               poll(&wanted, 1, int(m_deadline.remainingTime())) > 0;
    }
    ssize_t read(char *bytes, size_t size) override
    {
        const ssize_t got = is_readable() ? recv(m_socket, bytes, size, 0) : -1;
        m_read += size_t(std::max<ssize_t>(got, 0));
        return got;
    }
    // A reply fits the socket's buffer.
    bool is_writable() const override { return true; }
    ssize_t write(const char *bytes, size_t size) override
    {
        return send(m_socket, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT);
    }
    void get_remote_ip_and_port(std::string & /*ip*/, int & /*port*/) const override {}
    void get_local_ip_and_port(std::string & /*ip*/, int & /*port*/) const override {}
    socket_t socket() const override { return m_socket; }

    // Closing with input unread would reset the connection, and take the refusal with it.
    void drain()
    {
        shutdown(m_socket, SHUT_WR);
        m_deadline = QDeadlineTimer(500);
        std::array<char, 65536> ignored{};
        for (m_read = 0; read(ignored.data(), ignored.size()) > 0;)
            m_read = 0;
    }

private:
    socket_t m_socket;
    size_t m_read = 0;
    QDeadlineTimer m_deadline{maxRequestTime};
};

void answer(httplib::Response &response, const Webhook::Reply &reply)
{
    response.status = reply.status;
    if (reply.retryAfter > 0)
        response.set_header("Retry-After", std::to_string(reply.retryAfter));
    response.set_content(reply.body.dump() + '\n', "application/json");
}

} // namespace

class WebhookServer::Http : public httplib::Server {
public:
    // The library's backlog of 5 would drop connections that come in a burst.
    void deepenBacklog() { ::listen(svr_sock_, SOMAXCONN); }

private:
    bool process_and_close_socket(socket_t socket) override
    {
        BoundedStream stream(socket);
        const bool done = processOne(stream);
        stream.drain();
        close(socket);
        return done;
    }

    // Later releases of the library also take both ends' addresses.
    template <class Self = Http> bool processOne(httplib::Stream &stream)
    {
        auto *self = static_cast<Self *>(this);
        bool closed = false;
        if constexpr (requires { self->process_request(stream, true, closed, nullptr); })
            return self->process_request(stream, true, closed, nullptr);
        else
            return self->process_request(stream, {}, 0, {}, 0, true, closed, nullptr);
    }
};

WebhookServer::WebhookServer(Webhook &webhook) : m_http(std::make_unique<Http>())
{
    m_http->new_task_queue = [] { return new httplib::ThreadPool(64); };
    // The library would share its port with any other server that is on it.
    m_http->set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    m_http->set_pre_routing_handler([](const httplib::Request &request, httplib::Response &response) {
        if (request.path != "/webhook" || request.method != "POST")
            answer(response, {request.path == "/webhook" ? 405 : 404, {{"error", "Only POST /webhook is served."}}});
        else if (request.has_header("Content-Encoding"))
            answer(response, {415, {{"error", "Send the body uncompressed."}}});
        else if (QByteArray::fromStdString(request.get_header_value("Content-Length")).toDouble() > maxBodyBytes)
            answer(response, {413, {{"error", "The body may have 1 MB."}}});
        return response.status > 0 ? Http::HandlerResponse::Handled : Http::HandlerResponse::Unhandled;
    });
    m_http->set_error_handler([](const httplib::Request &, httplib::Response &response) {
        if (response.body.empty())
            answer(response, {response.status,
                              {{"error", "A request must be whole within 5 seconds and 1 MB, as application/json."}}});
    });
    m_http->Post("/webhook", [&webhook](const httplib::Request &request, httplib::Response &response) {
        const auto header = [&](const char *name) { return QByteArray::fromStdString(request.get_header_value(name)); };
        answer(response, webhook.handle({QByteArray::fromStdString(request.body), header("Authorization"),
                                         header("X-Hub-Signature-256"), header("X-GitHub-Event")}));
    });
}

WebhookServer::~WebhookServer()
{
    m_http->stop();
    if (m_thread.joinable())
        m_thread.join();
}

Result<int> WebhookServer::listen(const QString &address, int port)
{
    const std::string host = address.toStdString();
    const int bound = port == 0 ? m_http->bind_to_any_port(host) : m_http->bind_to_port(host, port) * port;
    if (bound <= 0)
        return fail(Tr::tr("Port %1 of %2 is in use or not yours to take.").arg(QString::number(port), address),
                    Tr::tr("Choose another with --port or --bind."));
    m_http->deepenBacklog();
    m_thread = std::thread([this] { m_http->listen_after_bind(); });
    while (!m_http->is_running()) // or an early stop would be lost
        std::this_thread::yield();
    return bound;
}

} // namespace steward
