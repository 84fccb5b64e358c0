#include "net/admin/telemetry_port.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <list>
#include <optional>
#include <thread>
#include <utility>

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
constexpr int poll_ms = 10;
constexpr std::size_t read_bytes = 4096;
constexpr unsigned http_1_1 = 11;

constexpr std::array<std::pair<const char*, const char*>, 6> fixed_headers{{
    {"Allow", "GET, HEAD"},
    {"Cache-Control", "no-store"},
    // The dashboard loads nothing from elsewhere, cannot be framed, and cannot turn a string into markup.
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
}};

AdminResponse refusal(error_code error) {
  if (error == http::error::header_limit) {
    return {431, "the request's headers are too large\n"};
  }
  if (error == http::error::body_limit || error == http::error::unexpected_body) {
    return {413, "a request may not have a body\n"};
  }
  return {400, fmt::format("not an HTTP request: {}\n", error.message())};
}

AdminResponse answer_or_apologise(const auto& answer) {
  try {
    return answer();
  } catch (const std::exception& error) {
    return {500, fmt::format("the answer could not be made: {}\n", error.what())};
  }
}

/// What all connections share.
struct Service {
  TelemetrySettings settings;
  TelemetryLimits limits;
  const AdminSource* source = nullptr;
};

/// One client, kept alive by its pending operations.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const Service& service)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), service_(service) {}

  void await_request() {
    quiet_since_ = std::chrono::steady_clock::now();
    if (buffer_.size() > 0) {
      read();
      return;
    }
    after(service_.limits.exchange_ms, &Connection::close);
    socket_.async_read_some(buffer_.prepare(read_bytes), [self = shared_from_this()](error_code error, auto count) {
      self->buffer_.commit(count);
      if (!error) {
        self->read();
      }
    });
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
  }

  std::chrono::steady_clock::time_point quiet_since() const { return quiet_since_; }

 private:
  /// Replaces the last deadline, even one that has passed and whose handler is waiting its turn.
  void after(int ms, void (Connection::*act)()) {
    deadline_.expires_after(std::chrono::milliseconds(ms));
    deadline_.async_wait([weak = weak_from_this(), act, number = ++deadlines_](error_code) {
      if (const auto self = weak.lock(); self && self->deadlines_ == number) {
        ((*self).*act)();
      }
    });
  }

  void read() {
    parser_.emplace();
    parser_->header_limit(service_.limits.header_bytes);
    parser_->body_limit(0);
    too_slow_ = false;
    after(service_.limits.request_ms, &Connection::stop_reading);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) { self->answer(error); });
  }

  void stop_reading() {
    error_code ignored;
    too_slow_ = true;
    socket_.shutdown(tcp::socket::shutdown_receive, ignored);  // NOLINT(bugprone-unused-return-value)
  }

  void answer(error_code error) {
    if (!socket_.is_open()) {
      return;
    }
    const auto& request = parser_->get();
    keep_alive_ = !error && request.version() == http_1_1 && request.keep_alive();
    if (error) {
      write(too_slow_ ? AdminResponse{408, "the request took too long to arrive\n"} : refusal(error));
      return;
    }
    pending_ = answer_or_apologise([&] {
      return route({request.method_string(), request.target(), request[http::field::host], request[http::field::origin],
                    request[http::field::authorization], request["Sec-Fetch-Site"]},
                   *service_.source, service_.settings.token);
    });
    poll(service_.limits.inquiry_ms);
  }

  void poll(int patience_ms) {
    if (pending_.awaited) {
      pending_ = answer_or_apologise([this] { return pending_.awaited().value_or(pending_); });
    }
    if (!pending_.awaited || patience_ms <= 0) {
      write(std::exchange(pending_, {}));
      return;
    }
    ++deadlines_;
    deadline_.expires_after(std::chrono::milliseconds(poll_ms));
    deadline_.async_wait([self = shared_from_this(), patience_ms](error_code) {
      if (self->socket_.is_open()) {
        self->poll(patience_ms - poll_ms);
      }
    });
  }

  void write(AdminResponse answer) {
    response_ = {};
    response_.result(answer.status);
    response_.set(http::field::content_type, answer.content_type);
    for (const auto& [name, value] : fixed_headers) {
      response_.set(name, value);
    }
    if (response_.result() == http::status::unauthorized) {
      response_.set(http::field::www_authenticate, "Bearer");
    }
    response_.keep_alive(keep_alive_);
    response_.content_length(answer.body.size());
    if (parser_->get().method() != http::verb::head) {
      response_.body() = std::move(answer.body);
    }
    after(service_.limits.exchange_ms, &Connection::close);
    http::async_write(socket_, response_, [self = shared_from_this()](error_code error, std::size_t) {
      std::string().swap(self->response_.body());
      if (!error && self->keep_alive_) {
        self->await_request();
      } else if (!error) {
        self->socket_.shutdown(tcp::socket::shutdown_send, error);  // NOLINT(bugprone-unused-return-value)
        self->after(self->service_.limits.request_ms, &Connection::close);
        self->drain();
      }
    });
  }

  /// Closing with bytes unread would reset the connection, and the client could lose its refusal.
  void drain() {
    socket_.async_read_some(buffer_.prepare(read_bytes), [self = shared_from_this()](error_code error, std::size_t) {
      if (!error) {
        self->drain();
      }
    });
  }

  tcp::socket socket_;
  asio::steady_timer deadline_;
  std::uint64_t deadlines_ = 0;
  std::chrono::steady_clock::time_point quiet_since_;
  const Service& service_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  bool too_slow_ = false;
  bool keep_alive_ = false;
  AdminResponse pending_;
  http::response<http::string_body> response_;
};

}  // namespace

struct TelemetryPort::Parts {
  void accept() {
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (error) {
        retry.expires_after(accept_retry);
        retry.async_wait([this](error_code) { accept(); });
        return;
      }
      make_room();
      const auto connection = std::make_shared<Connection>(std::move(socket), service);
      connections.push_back(connection);
      connection->await_request();
      accept();
    });
  }

  void make_room() {
    connections.remove_if([](const auto& connection) { return connection.expired(); });
    if (connections.size() >= service.limits.connections) {
      const auto quietest = std::min_element(connections.begin(), connections.end(), [](const auto& a, const auto& b) {
        return a.lock()->quiet_since() < b.lock()->quiet_since();
      });
      quietest->lock()->close();
      connections.erase(quietest);
    }
  }

  Service service;
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer retry{context};
  std::list<std::weak_ptr<Connection>> connections;
  std::jthread thread;
};

Result<std::unique_ptr<TelemetryPort>> TelemetryPort::open(TelemetrySettings settings, TelemetryLimits limits) {
  if (const auto error = check_telemetry_settings(settings)) {
    return *error;
  }
  auto parts = std::make_unique<Parts>();
  parts->service = {std::move(settings), limits};
  auto& [address, port, token] = parts->service.settings;
  address = address.empty() ? "0.0.0.0" : address;
  try {
    parts->acceptor = tcp::acceptor(parts->context, {asio::ip::make_address(address), port});
    port = parts->acceptor.local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    return Error{fmt::format("cannot listen for telemetry on {}:{}: {}", address, port, error.code().message())};
  }
  return std::unique_ptr<TelemetryPort>(new TelemetryPort(std::move(parts)));
}

TelemetryPort::TelemetryPort(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

TelemetryPort::~TelemetryPort() {
  parts_->context.stop();
}

const std::string& TelemetryPort::address() const {
  return parts_->service.settings.bind_address;
}

std::uint16_t TelemetryPort::port() const {
  return parts_->service.settings.port;
}

void TelemetryPort::serve(const AdminSource& source) {
  parts_->service.source = &source;
  parts_->accept();
  parts_->thread = std::jthread([&context = parts_->context] { context.run(); });
}

}  // namespace orrery::net
