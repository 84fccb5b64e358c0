#include <array>
#include <atomic>

#include <arpa/inet.h>
#include <boost/json/parse.hpp>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/admin/routes.hpp"
#include "net/admin/telemetry_port.hpp"

namespace orrery::net {
namespace {

struct FixedStatus : StatusSource {
  std::optional<std::string> save_error() const override { return std::nullopt; }
  bool ready() const override { return is_ready; }
  std::vector<WorldStatus> worlds() const override { return world_rows; }
  std::vector<ActorStatus> actors() const override { return actor_rows; }

  std::atomic<bool> is_ready = true;
  std::vector<WorldStatus> world_rows;
  std::vector<ActorStatus> actor_rows;
};

class Client {
 public:
  Client(const TelemetryPort& server, std::string_view sent) {
    const sockaddr_in address{AF_INET, htons(server.port()), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    send(sent);
  }
  Client(const Client&) = delete;
  ~Client() { close(socket_); }

  void send(std::string_view text) const { ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL); }

  std::string read_until_closed() const {
    std::string text;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = read(socket_, block.data(), block.size())) > 0;) {
      text.append(block.data(), count);
    }
    return text;
  }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

class Telemetry : public ::testing::Test {
 protected:
  AdminResponse get(std::string_view target) const { return route({"GET", target, "localhost:25580"}, status_); }

  std::unique_ptr<TelemetryPort> serve(TelemetryLimits limits = {}) const {
    auto server = std::move(*TelemetryPort::open(0, limits));
    server->serve(status_);
    return server;
  }

  FixedStatus status_;
};

constexpr std::string_view probe = "GET /healthz HTTP/1.0\r\n\r\n";

TEST_F(Telemetry, AliveIsNotReady) {
  EXPECT_EQ(get("/readyz?verbose").status, 200);
  status_.is_ready = false;
  EXPECT_EQ(get("/readyz").status, 503);
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_EQ(get("/healthz/more").status, 404);
  EXPECT_EQ(route({"POST", "/healthz"}, status_).status, 405);
}

TEST_F(Telemetry, WorldsHaveTheDocumentedShape) {
  EXPECT_EQ(get("/api/worlds").body, "[]\n");
  status_.world_rows = {
      {"a", WorldState::awake, "n", 1, 0xfedcba987654321, 2, 3, 4, 5, 19.5, 0.5, 1.5, {1, 2, 3, 4, 5, 6}},
      {"b", WorldState::asleep},
      {"c", WorldState::detached}};
  const AdminResponse response = get("/api/worlds");
  const boost::json::value worlds = boost::json::parse(response.body);
  EXPECT_EQ(response.content_type, "application/json");
  EXPECT_EQ(worlds.at(0), boost::json::parse(R"({
    "name": "a", "state": "awake", "node": "n", "tick": 1, "digest": "0fedcba987654321", "players": 2, "entities": 3,
    "chunks": 4, "failures": 5, "tps": 19.5, "tick_ms": {"p50": 0.5, "p99": 1.5},
    "phase_ms": {"input": 1.0, "systems": 2.0, "services": 3.0, "entities": 4.0, "population": 5.0, "close": 6.0}})"));
  EXPECT_EQ(worlds.at(1).at("state"), "asleep");
  EXPECT_EQ(worlds.at(2).at("state"), "detached");
}

TEST_F(Telemetry, ActorsHaveTheDocumentedShape) {
  status_.actor_rows = {{"a \"b\"", "world", "n", 1, 2, 3.5, 4}};
  EXPECT_EQ(boost::json::parse(get("/api/actors").body), boost::json::parse(R"([
    {"name": "a \"b\"", "kind": "world", "node": "n", "mailbox": 1, "handled": 2, "busy_ms": 3.5, "restarts": 4}])"));
}

TEST_F(Telemetry, OnlyLoopbackPagesAreAnswered) {
  for (const char* host : {"", "localhost", "LOCALHOST:1", "127.0.0.1", "127.0.0.1:8080", "[::1]", "[::1]:1"}) {
    EXPECT_EQ(route({"GET", "/healthz", host}, status_).status, 200) << host;
  }
  for (const char* host : {"page.example", "localhost.page.example:1", "127.0.0.1.example", "127.0.0.11", "1", ":"}) {
    EXPECT_EQ(route({"GET", "/healthz", host}, status_).status, 403) << host;
  }
  EXPECT_EQ(route({"GET", "/healthz", "localhost:1", "http://localhost:1"}, status_).status, 200);
  for (const char* origin : {"null", "http://page.example", "http://localhost:2"}) {
    EXPECT_EQ(route({"GET", "/healthz", "localhost:1", origin}, status_).status, 403) << origin;
  }
}

TEST_F(Telemetry, OneConnectionCarriesSeveralRequests) {
  const auto server = serve();
  const Client client(*server, "HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\nGET /rea");
  client.send("dyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
  const std::string answers = client.read_until_closed();
  EXPECT_NE(answers.find("Content-Length: 3\r\n\r\nHTTP/1.1 200 OK"), std::string::npos) << answers;
  EXPECT_TRUE(answers.ends_with("\r\n\r\nready\n")) << answers;
}

TEST_F(Telemetry, ABadRequestIsRefusedWithItsStatus) {
  const auto server = serve({.header_bytes = 256});
  const std::map<std::string, std::string> statuses{
      {"hello there\r\n\r\n", "400"},
      {"GET /healthz HTTP/1.0\r\nHost: page.example\r\n\r\n", "403"},
      {"GET /healthz HTTP/1.0\r\nHost: localhost\r\nOrigin: null\r\n\r\n", "403"},
      {"GET /healthz HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", "413"},
      {"GET /" + std::string(300, 'a'), "431"}};
  for (const auto& [request, status] : statuses) {
    EXPECT_EQ(Client(*server, request).read_until_closed().substr(0, 12), "HTTP/1.1 " + status) << request;
  }
  EXPECT_TRUE(Client(*server, probe).read_until_closed().ends_with("ok\n"));
}

TEST_F(Telemetry, AnUnfinishedRequestIsDropped) {
  const auto server = serve({.exchange_ms = 20});
  EXPECT_EQ(Client(*server, "GET /hea").read_until_closed(), "");
}

TEST_F(Telemetry, IdleClientsCannotLockAProbeOut) {
  const auto server = serve({.exchange_ms = 3'600'000, .connections = 2});
  const Client oldest(*server, "");
  const Client newer(*server, "");
  EXPECT_TRUE(Client(*server, probe).read_until_closed().ends_with("ok\n"));
  EXPECT_EQ(oldest.read_until_closed(), "");
  newer.send(probe);
  EXPECT_TRUE(newer.read_until_closed().ends_with("ok\n"));
}

TEST_F(Telemetry, APortInUseIsNamed) {
  const auto first = serve();
  EXPECT_EQ(TelemetryPort::open(first->port()).error().message,
            "cannot listen for telemetry on 127.0.0.1:" + std::to_string(first->port()) + ": Address already in use");
}

}  // namespace
}  // namespace orrery::net
