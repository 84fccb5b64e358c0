#include <array>
#include <atomic>
#include <map>

#include <arpa/inet.h>
#include <boost/json/parse.hpp>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/admin/routes.hpp"
#include "net/admin/telemetry_port.hpp"
#include "runtime/telemetry/overview.hpp"
#include "runtime/telemetry/world_meter.hpp"

namespace orrery::net {
namespace {

struct FixedStatus : AdminSource {
  std::optional<std::string> save_error() const override { return std::nullopt; }
  bool ready() const override { return is_ready; }
  std::vector<WorldStatus> worlds() const override { return world_rows; }
  std::vector<ActorStatus> actors() const override { return actor_rows; }
  std::vector<ActorTotals> actor_totals() const override { return {}; }
  Overview overview(std::size_t /*count*/) const override { return {}; }
  std::vector<TickSecond> history() const override { return {}; }
  std::optional<WorldDetail> detail(std::string_view /*world*/) const override { return std::nullopt; }
  /// Like a hung world, it never answers.
  Asked ask(std::string_view /*world*/, const std::shared_ptr<Inquiry>& /*inquiry*/) const override {
    return Asked::taken;
  }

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
    auto server = std::move(*TelemetryPort::open({.port = 0}, limits));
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

TEST_F(Telemetry, AServerByItselfIsOneNode) {
  const boost::json::value nodes = boost::json::parse(get("/api/nodes").body);
  ASSERT_EQ(nodes.as_array().size(), 1);
  EXPECT_EQ(nodes.at(0).at("name"), "local");
  EXPECT_EQ(nodes.at(0).at("figures").at("ready"), true);
  EXPECT_EQ(get("/metrics").body.find("orrery_cluster"), std::string::npos);
}

TEST_F(Telemetry, WorldsHaveTheDocumentedShape) {
  EXPECT_EQ(get("/api/worlds").body, "[]\n");
  status_.world_rows = {{"a",
                         WorldState::awake,
                         "n",
                         1,
                         0xfedcba987654321,
                         2,
                         3,
                         4,
                         5,
                         19.5,
                         0.5,
                         1.5,
                         {1, 2, 3, 4, 5, 6},
                         {7},
                         {8},
                         21,
                         22,
                         {{"inputs", 9, 8, 7}},
                         6,
                         0.25,
                         0.123456,
                         StuckTick{1500, Phase::entities, "entity"}},
                        {"b", WorldState::asleep},
                        {"c", WorldState::detached}};
  const AdminResponse response = get("/api/worlds");
  const boost::json::value worlds = boost::json::parse(response.body);
  EXPECT_EQ(response.content_type, "application/json");
  EXPECT_EQ(worlds.at(0), boost::json::parse(R"({
    "name": "a", "state": "awake", "node": "n", "tick": 1, "digest": "0fedcba987654321", "players": 2, "entities": 3,
    "chunks": 4, "failures": 5, "tps": 19.5, "tick_ms": {"p50": 0.5, "p99": 1.5}, "tick_mean_ms": 21, "tick_max_ms": 22,
    "phase_ms": {"input": 1, "systems": 2, "services": 3, "entities": 4, "population": 5, "close": 6},
    "phase_p50_ms": {"input": 7, "systems": 0, "services": 0, "entities": 0, "population": 0, "close": 0},
    "phase_p99_ms": {"input": 8, "systems": 0, "services": 0, "entities": 0, "population": 0, "close": 0},
    "backlog": {"inputs": {"limit": 9, "used": 8, "waiting": 7}}, "quarantined": 6, "save_age_s": 0.25,
    "save_pending_s": 0.1235, "stuck": {"ms": 1500, "phase": "entities", "unit": "entity"}, "silent": false})"));
  EXPECT_EQ(worlds.at(1).at("state"), "asleep");
  EXPECT_TRUE(worlds.at(1).at("save_age_s").is_null());
  EXPECT_EQ(worlds.at(2).at("state"), "detached");
}

TEST_F(Telemetry, WorldsAreSearchedSortedAndCutShort) {
  status_.world_rows = {{.name = "arena_1", .state = WorldState::awake, .tps = 20, .tick_mean_ms = 1},
                        {.name = "arena_2"},
                        {.name = "lobby", .state = WorldState::detached, .tps = 9, .tick_mean_ms = 90},
                        {.name = "arena_3", .state = WorldState::awake, .tps = 19, .stuck = StuckTick{2'000}}};
  const auto names = [this](const std::string& query) {
    const boost::json::value worlds = boost::json::parse(get("/api/worlds?" + query).body);
    std::string all;
    for (const auto& world : worlds.as_array()) {
      all += std::string(world.at("name").as_string()) + ' ';
    }
    return all;
  };
  EXPECT_EQ(names("sort=-cost"), "arena_3 lobby arena_1 arena_2 ");
  EXPECT_EQ(names("sort=tps"), "lobby arena_3 arena_1 arena_2 ");
  EXPECT_EQ(names("search=rena&&sort=-name&limit=2"), "arena_3 arena_2 ");
  EXPECT_EQ(names("search=%3C"), "");
}

TEST_F(Telemetry, ABadQueryIsNamed) {
  const std::map<std::string, std::string> starts{{"?sort=colour", "sort must be"},
                                                  {"?limit=-1", "limit must be"},
                                                  {"?limit", "limit must be"},
                                                  {"/a/chunk?x=1", "z must be"},
                                                  {"/a/chunk?x=99999999999&z=0", "x must be"},
                                                  {"/a/map?x=0&z=0&radius=33", "radius must be"},
                                                  {"/a/block?x=0&y=1.5&z=0", "y must be"},
                                                  {"/a/entity?uuid=pig", "uuid must be"},
                                                  {"/a/", "a world has"}};
  for (const auto& [rest, start] : starts) {
    const AdminResponse response = get("/api/worlds" + rest);
    EXPECT_EQ(response.status, 400) << rest;
    EXPECT_TRUE(response.body.starts_with(start)) << response.body;
  }
  for (const char* target : {"/api/worlds/", "/api/worlds/a", "/api/", "", "*", "/../index.html", "/tsconfig.json"}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
}

TEST_F(Telemetry, ATokenGuardsAllButTheProbesAndTheDashboardsFiles) {
  const std::string token = "0123456789abcdef";
  const auto status = [&](const char* path, const std::string& authorization, const char* origin = "") {
    return route({"GET", path, "game.example", origin, authorization}, status_, token).status;
  };
  for (const char* path : {"/metrics", "/api/worlds", "/api/overview", "/api/worlds/a/contents"}) {
    for (const std::string& wrong : {std::string(), token, "Bearer " + token + "0", "Bearer 1" + token.substr(1)}) {
      EXPECT_EQ(status(path, wrong), 401) << path << ' ' << wrong;
    }
  }
  EXPECT_EQ(status("/metrics", "bearer " + token), 200);
  EXPECT_EQ(status("/api/worlds", "Bearer " + token, "https://game.example"), 200);
  EXPECT_EQ(status("/api/worlds", "Bearer " + token, "https://page.example"), 403);
  for (const char* path : {"/", "/main.js", "/healthz", "/readyz"}) {
    EXPECT_EQ(status(path, ""), 200) << path;
  }
}

TEST_F(Telemetry, AnotherSiteMayLinkToTheDashboardButNotFetchFigures) {
  EXPECT_EQ(route({.method = "GET", .target = "/", .fetch_site = "cross-site"}, status_).status, 200);
  for (const char* site : {"cross-site", "same-site"}) {
    EXPECT_EQ(route({.method = "GET", .target = "/api/worlds", .fetch_site = site}, status_).status, 403);
  }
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
      {"GET /" + std::string(300'000, 'a'), "431"}};
  for (const auto& [request, status] : statuses) {
    EXPECT_EQ(Client(*server, request).read_until_closed().substr(0, 12), "HTTP/1.1 " + status)
        << request.substr(0, 80);
  }
  EXPECT_TRUE(Client(*server, probe).read_until_closed().ends_with("ok\n"));
}

TEST_F(Telemetry, ASilentClientIsDroppedAndASlowOneRefused) {
  EXPECT_EQ(Client(*serve({.exchange_ms = 20}), "").read_until_closed(), "");
  EXPECT_TRUE(Client(*serve({.request_ms = 20}), "GET /hea").read_until_closed().starts_with("HTTP/1.1 408"));
}

TEST_F(Telemetry, AWorldThatDoesNotAnswerHoldsUpNobodyElse) {
  const std::string question = "GET /api/worlds/a/contents HTTP/1.0\r\n\r\n";
  const auto patient = serve({.inquiry_ms = 3'600'000});
  const Client waiting(*patient, question);
  EXPECT_TRUE(Client(*patient, probe).read_until_closed().ends_with("ok\n"));
  EXPECT_TRUE(Client(*serve({.inquiry_ms = 20}), question).read_until_closed().starts_with("HTTP/1.1 503"));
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
  EXPECT_EQ(TelemetryPort::open({.port = first->port()}).error().message,
            "cannot listen for telemetry on 127.0.0.1:" + std::to_string(first->port()) + ": Address already in use");
}

}  // namespace
}  // namespace orrery::net
