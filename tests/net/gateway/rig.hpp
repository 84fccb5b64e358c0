#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <sstream>

#include <gtest/gtest.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "net/gateway/switchboard.hpp"
#include "tests/net/gateway/client.hpp"

namespace orrery::net::test {

/// Both ends of a connection that lives in memory.
struct Pipe {
  ByteSpan to_server;
  Bytes to_client;
  /// How many more bytes the socket takes.
  std::size_t room = std::numeric_limits<std::size_t>::max();
  int writes = 0;
  Attention attention{};
  bool hung_up = false;
  bool finished = false;
  bool closed = false;
};

class PipeSocket final : public Socket {
 public:
  explicit PipeSocket(Pipe& pipe) : pipe_(pipe) {}
  ~PipeSocket() override { pipe_.closed = true; }

  std::optional<std::size_t> read(std::span<std::uint8_t> buffer) override {
    const std::size_t size = std::min(buffer.size(), pipe_.to_server.size());
    std::copy_n(pipe_.to_server.data(), size, buffer.data());
    pipe_.to_server = pipe_.to_server.subspan(size);
    return pipe_.hung_up ? std::nullopt : std::optional(size);
  }

  std::optional<std::size_t> write(ByteSpan head, std::span<const ByteSpan> pieces) override {
    ++pipe_.writes;
    std::size_t written = take(head);
    for (const ByteSpan piece : pieces) {
      written += take(piece);
    }
    return written;
  }

  void finish() override { pipe_.finished = true; }

  bool watch(Attention attention) override {
    pipe_.attention = attention;
    return true;
  }

 private:
  std::size_t take(ByteSpan bytes) {
    const std::size_t size = std::min(bytes.size(), pipe_.room);
    ByteWriter(pipe_.to_client).raw(bytes.first(size));
    pipe_.room -= size;
    return size;
  }

  Pipe& pipe_;
};

class PipeClient final : public Client {
 public:
  PipeClient(Switchboard& board, ConnectionId connection) : id(connection), board_(board) {}

  const ConnectionId id;
  Pipe pipe;

 private:
  void transmit(ByteSpan bytes) override {
    for (pipe.to_server = bytes; !pipe.to_server.empty() && !pipe.closed;) {
      board_.serve(id);
    }
    pipe.to_server = {};
  }
  Bytes collect() override { return std::exchange(pipe.to_client, {}); }

  Switchboard& board_;
};

/// A switchboard without sockets, with a clock that the test moves and a log that it can read.
class Rig : public ::testing::Test {
 protected:
  static constexpr std::size_t max_connections = 1100;

  Rig() {
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::ostream_sink_st>(log_)));
  }
  ~Rig() override { spdlog::set_default_logger(usual_logger_); }

  PipeClient& connect(const std::string& origin = "home") {
    PipeClient& client = clients_.emplace_back(board, ConnectionId{clients_.size() + 1});
    board.open(client.id, std::make_unique<PipeSocket>(client.pipe), {origin + ":1", origin});
    return client;
  }

  /// Up to the success of the login.
  PipeClient& log_in(const std::string& name, int level = 0) {
    PipeClient& client = connect();
    client.start_login(name);
    order(to_gateway::Allow{client.id, static_cast<std::int32_t>(client.id), level});
    client.read_success();
    return client;
  }

  /// Into a world, with all packets and events so far taken.
  PipeClient& join(const std::string& name, int level = 0, const Body& settings = settings_body()) {
    PipeClient& client = log_in(name, level);
    client.configure(settings);
    order(to_gateway::List{client.id});
    board.deliver(entrance(client.id));
    for (PipeClient& each : clients_) {
      while (each.receive()) {
      }
    }
    board.take_events();
    return client;
  }

  void order(GatewayOrder one) { board.apply({std::move(one)}); }
  void move_clock(std::int64_t by_ms) { board.set_time(now_ms_ += by_ms); }
  void wait(std::int64_t duration_ms) {
    move_clock(duration_ms);
    board.advance();
  }

  /// Takes all events, and gives those of one kind.
  template <class Event>
  std::vector<Event> events() {
    std::vector<Event> found;
    for (GatewayEvent& event : board.take_events()) {
      if (auto* wanted = std::get_if<Event>(&event)) {
        found.push_back(std::move(*wanted));
      }
    }
    return found;
  }

  std::string log() const { return log_.str(); }

 private:
  std::shared_ptr<spdlog::logger> usual_logger_ = spdlog::default_logger();
  std::ostringstream log_;
  std::int64_t now_ms_ = 0;
  std::deque<PipeClient> clients_;

 protected:
  /// After the pipes, which its sockets touch as they close.
  Switchboard board{{.check_accounts = false, .motd = "A \"quoted\" café", .max_players = 7}, nullptr, max_connections};
};

}  // namespace orrery::net::test
