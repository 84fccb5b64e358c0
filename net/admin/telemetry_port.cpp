#include "net/admin/telemetry_port.hpp"

#include <chrono>
#include <list>
#include <optional>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include "net/admin/routes.hpp"

namespace orrery::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

/// Out of descriptors, accepting again at once would spin.
constexpr std::chrono::milliseconds accept_retry{100};

AdminResponse refusal(error_code error) {
  if (error == http::error::header_limit) {
    return {431, "the request's headers are too large\n"};
  }
  if (error == http::error::body_limit || error == http::error::unexpected_body) {
    return {413, "a request may not have a body\n"};
  }
  return {400, fmt::format("not an HTTP request: {}\n", error.message())};
}

/// One client, kept alive by its pending operations.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const StatusSource& status, const TelemetryLimits& limits)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), status_(status), limits_(limits) {}

  void read() {
    parser_.emplace();
    parser_->header_limit(limits_.header_bytes);
    parser_->body_limit(0);
    renew_deadline();
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) { self->answer(error); });
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
  }

  asio::steady_timer::time_point deadline() const { return deadline_.expiry(); }

 private:
  void renew_deadline() {
    deadline_.expires_after(std::chrono::milliseconds(limits_.exchange_ms));
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) {
        self->close();
      }
    });
  }

  void answer(error_code error) {
    if (error == http::error::end_of_stream || !socket_.is_open()) {
      return;
    }
    const auto& request = parser_->get();
    AdminResponse answer = error ? refusal(error)
                                 : route({request.method_string(), request.target(), request[http::field::host],
                                          request[http::field::origin]},
                                         status_);
    response_ = {};
    response_.result(answer.status);
    response_.set(http::field::content_type, answer.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set(http::field::allow, "GET, HEAD");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(!error && request.version() == response_.version() && request.keep_alive());
    response_.content_length(answer.body.size());
    if (request.method() != http::verb::head) {
      response_.body() = std::move(answer.body);
    }
    write();
  }

  void write() {
    renew_deadline();
    http::async_write(socket_, response_, [self = shared_from_this()](error_code error, std::size_t) {
      if (!error && self->response_.keep_alive()) {
        self->response_.body() = std::string();
        self->response_.body().shrink_to_fit();
        self->read();
      }
    });
  }

  tcp::socket socket_;
  asio::steady_timer deadline_;
  const StatusSource& status_;
  TelemetryLimits limits_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

struct TelemetryPort::Parts {
  void accept(const StatusSource& status) {
    acceptor.async_accept([this, &status](error_code error, tcp::socket socket) {
      if (error) {
        retry.expires_after(accept_retry);
        retry.async_wait([this, &status](error_code) { accept(status); });
        return;
      }
      make_room();
      const auto connection = std::make_shared<Connection>(std::move(socket), status, limits);
      connections.push_back(connection);
      connection->read();
      accept(status);
    });
  }

  void make_room() {
    connections.remove_if([](const auto& connection) { return connection.expired(); });
    if (connections.size() >= limits.connections) {
      const auto quietest = std::min_element(connections.begin(), connections.end(), [](const auto& a, const auto& b) {
        return a.lock()->deadline() < b.lock()->deadline();
      });
      quietest->lock()->close();
      connections.erase(quietest);
    }
  }

  TelemetryLimits limits;
  std::uint16_t port = 0;
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer retry{context};
  std::list<std::weak_ptr<Connection>> connections;
  std::jthread thread;
};

Result<std::unique_ptr<TelemetryPort>> TelemetryPort::open(std::uint16_t port, TelemetryLimits limits) {
  auto parts = std::make_unique<Parts>();
  parts->limits = limits;
  try {
    parts->acceptor = tcp::acceptor(parts->context, {asio::ip::make_address(address), port});
    parts->port = parts->acceptor.local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    return Error{fmt::format("cannot listen for telemetry on {}:{}: {}", address, port, error.code().message())};
  }
  return std::unique_ptr<TelemetryPort>(new TelemetryPort(std::move(parts)));
}

TelemetryPort::TelemetryPort(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

TelemetryPort::~TelemetryPort() {
  parts_->context.stop();
}

std::uint16_t TelemetryPort::port() const {
  return parts_->port;
}

void TelemetryPort::serve(const StatusSource& status) {
  parts_->accept(status);
  parts_->thread = std::jthread([&context = parts_->context] { context.run(); });
}

}  // namespace orrery::net
