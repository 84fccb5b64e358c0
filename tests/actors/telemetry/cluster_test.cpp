#include <cmath>
#include <future>

#include "actors/cluster/telemetry/messages.hpp"
#include "runtime/telemetry/lag_report.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/actors/telemetry/cluster_rig.hpp"
#include "worlds/format/envelope.hpp"

namespace orrery::testing {
namespace {

using Lines = std::vector<std::string>;
namespace messages = actors::telemetry;

class ClusterTelemetry : public ClusterRig {
 protected:
  ClusterTelemetry() {
    for (const char* world : {"lobby", "mine", "attic", "arena"}) {
      create(world);
    }
    run(a_, "lobby");
    run(b_, "mine", 2 * millisecond);
    run(c_, "arena", 9 * millisecond);
    pass(5 * second);
  }

  Lines worlds(const Site& site) { return rows(site, "/api/worlds", {"name", "state", "node", "silent"}); }
  Lines nodes(const Site& site) { return rows(site, "/api/nodes", {"name", "self", "seat", "draining", "silent"}); }
  std::size_t take_sent_bytes() {
    return std::exchange(a_.mesh.sent_bytes, 0) + std::exchange(b_.mesh.sent_bytes, 0) +
           std::exchange(c_.mesh.sent_bytes, 0);
  }
};

TEST_F(ClusterTelemetry, AnyNodeShowsAllWorldsActorsAndNodes) {
  draining_ = c_.id;
  announce();
  for (const Site* site : sites_) {
    EXPECT_EQ(worlds(*site), (Lines{"lobby awake a -", "mine awake b -", "attic asleep - -", "arena awake c -"}));
    EXPECT_EQ(rows(*site, "/api/worlds?sort=-cost&limit=2", {"name"}), (Lines{"arena", "mine"}));
    Lines actors = rows(*site, "/api/actors", {"node", "name"});
    std::ranges::sort(actors);
    EXPECT_EQ(actors, (Lines{"a autosave", "b autosave", "c autosave"}));

    const auto overview = json(*site, "/api/overview");
    EXPECT_EQ(overview.at("worlds"), boost::json::parse(R"({"awake":3,"asleep":1,"detached":0})"));
    EXPECT_EQ(overview.at("players"), 3);
    EXPECT_EQ(overview.at("costliest").at("costs").at("kinds").at(0).at("kind"), "chicken");
    EXPECT_EQ(overview.at("history").as_array().back().at("ticks"), 3 * ticks_per_second);

    const auto arena = json(*site, "/api/worlds/arena");
    EXPECT_EQ(arena.at("node"), "c");
    EXPECT_EQ(arena.at("history").as_array().size(), 5);
    EXPECT_EQ(json(*site, "/api/worlds/attic").at("tick"), 7);
    EXPECT_EQ(get(*site, "/api/worlds/attic/contents").status, 409);
    EXPECT_EQ(get(*site, "/api/worlds/cellar").status, 404);
    EXPECT_EQ(get(*site, "/api/worlds/arena/map?x=east").status, 400);
  }
  EXPECT_EQ(nodes(b_), (Lines{"a - seat - -", "b self - - -", "c - - draining -"}));
  EXPECT_EQ(json(b_, "/api/nodes").at(2).at("figures").at("cycle_ms").to_number<double>(), 9);
}

TEST_F(ClusterTelemetry, TpsAndLagCoverTheClusterAtTheFirstAsking) {
  const Lines pace = pace_report(a_.whole, std::nullopt);
  ASSERT_EQ(pace.size(), 5);
  EXPECT_EQ(pace[1], "Worlds: 3 awake, 0 detached, 1 asleep");
  EXPECT_TRUE(pace[2].starts_with("arena on c: 20.0 TPS, 9.00 ms")) << pace[2];
  const Lines lag = lag_report(a_.whole, "mine");
  ASSERT_EQ(lag.size(), 4);
  EXPECT_EQ(lag[2], "Chunk 5 -3 (around x 88, z -40): 2.00 ms (100%), most of all chicken (entity)");

  b_.stopped = true;
  pass(4 * second);
  EXPECT_TRUE(pace_report(a_.whole, std::nullopt)[0].starts_with("No answer from node b. On the others: Every"));
  EXPECT_EQ(lag_report(a_.whole, "mine"), Lines{"mine was last on node b, which does not answer"});
}

TEST_F(ClusterTelemetry, MetricsAreTheNodesOwn) {
  standing_.migrations = 4;
  standing_.failovers = 5;
  announce();
  network_.partition(b_.id, c_.id);
  exchange();
  const std::string text = net::route({"GET", "/metrics", "localhost"}, b_.whole).body;
  for (const char* line : {"players 1", "cluster_members 3", "cluster_links 1", "cluster_lease_held 1",
                           "cluster_seat 0", "cluster_migrations_total 4", "cluster_failovers_total 5"}) {
    EXPECT_NE(text.find(std::string("\norrery_") + line + "\n"), std::string::npos) << line;
  }
  EXPECT_EQ(text.find("arena"), std::string::npos);
  EXPECT_NE(get(a_, "/metrics").body.find("\norrery_cluster_seat 1\n"), std::string::npos);
}

TEST_F(ClusterTelemetry, AFailureToSaveShowsOnEveryNode) {
  c_.board.set_save_error("the disk is full");
  EXPECT_EQ(json(b_, "/api/storage").at("error"), "on c: the disk is full");
}

TEST_F(ClusterTelemetry, ANodeThatFallsSilentHoldsUpNoRequestOfAnOpenDashboard) {
  const auto look = [this] {
    for (const char* target : {"/api/overview", "/api/nodes", "/api/worlds", "/api/actors", "/api/worlds/lobby"}) {
      json(b_, target);
      EXPECT_EQ(waited_, 0) << target;
    }
    pass(second);
  };
  look();
  c_.stopped = true;
  for (int seconds = 0; seconds < 20; ++seconds) {
    look();
  }
  EXPECT_EQ(nodes(b_).at(2), "c - - - silent");
  EXPECT_EQ(worlds(b_).at(3), "arena awake c silent");
  EXPECT_EQ(rows(b_, "/api/actors", {"node"}), (Lines{"b", "a"}));
  EXPECT_EQ(json(b_, "/api/overview").at("players"), 2);
  EXPECT_EQ(json(b_, "/api/overview").at("health"), "partial");
  EXPECT_EQ(json(b_, "/api/worlds/arena").at("silent"), true);
  EXPECT_EQ(get(b_, "/api/worlds/arena/contents").status, 503);
  EXPECT_EQ(waited_, 0);

  c_.stopped = false;
  look();
  EXPECT_EQ(worlds(b_).at(3), "arena awake c -");
}

TEST_F(ClusterTelemetry, OnlyTheRequestThatFindsANodeSilentWaits) {
  c_.stopped = true;
  EXPECT_EQ(nodes(b_).at(2), "c - - - silent");
  EXPECT_EQ(waited_, second);
  worlds(b_);
  EXPECT_EQ(waited_, 0);
}

TEST_F(ClusterTelemetry, WithoutTheSeatTheRunningWorldsAreStillShown) {
  network_.kill(a_.id);
  exchange();
  EXPECT_EQ(nodes(b_).at(0), "a - seat - silent");
  EXPECT_EQ(waited_, 0);
  sites_ = {&b_, &c_};
  standing_.seat.reset();
  announce();
  EXPECT_EQ(worlds(b_), (Lines{"mine awake b -", "arena awake c -"}));
  EXPECT_EQ(json(b_, "/api/worlds/arena").at("node"), "c");
  EXPECT_EQ(get(b_, "/api/worlds/attic").status, 503);
}

TEST_F(ClusterTelemetry, ARequestFollowsAWorldThatHasJustMoved) {
  EXPECT_EQ(json(b_, "/api/worlds/arena").at("node"), "c");
  put_to_sleep("arena");
  run(a_, "arena");
  EXPECT_EQ(json(b_, "/api/worlds/arena").at("node"), "a");
  EXPECT_EQ(waited_, 0);
}

TEST_F(ClusterTelemetry, AfterAnyMovesAndFaultsEveryNodeComesToShowTheTruth) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    for (int step = 0; step < 8; ++step) {
      const std::string world = std::next(ids_.begin(), random.below(4))->first;
      Site& site = *sites_[random.below(3)];
      running_.contains(world) ? put_to_sleep(world) : run(site, world);
      if (Site& other = *sites_[random.below(3)]; &other != &site && random.below(3) == 0) {
        network_.partition(site.id, other.id);
      }
      const Lines names = rows(site, "/api/worlds?sort=name", {"name"});
      EXPECT_EQ(std::ranges::adjacent_find(names), names.end());
      site.whole.gather(net::Topic::actors);
      network_.deliver_one(random);
      pass(random.below(500) * millisecond);
    }
    network_.heal_all();
    pass(3 * second);
    Lines truth;
    for (const auto& [world, id] : ids_) {
      truth.push_back(world + " " + (running_.contains(world) ? running_.at(world).first->name : "-") + " -");
    }
    for (const Site* site : sites_) {
      EXPECT_EQ(rows(*site, "/api/worlds?sort=name", {"name", "node", "silent"}), truth);
    }
  }
}

TEST_F(ClusterTelemetry, SleepingWorldsAreSentOnlyToWhoeverLooksAndOnlyOnce) {
  for (int index = 0; index < 10'000; ++index) {
    create("island_" + std::to_string(index));
  }
  take_sent_bytes();
  pass(10 * second);
  const std::size_t unwatched = take_sent_bytes();
  EXPECT_LT(unwatched, 10'000);

  EXPECT_EQ(rows(b_, "/api/worlds?search=d_9999", {"name"}), Lines{"island_9999"});
  const std::size_t first_look = take_sent_bytes();
  pass(4 * second);
  take_sent_bytes();
  EXPECT_EQ(rows(b_, "/api/worlds?search=d_9999", {"name"}), Lines{"island_9999"});
  const std::size_t second_look = take_sent_bytes();
  EXPECT_LT(second_look, 3'000);
  EXPECT_GT(first_look, 3 * second_look);

  create("newest");
  pass(3 * second);
  EXPECT_EQ(rows(b_, "/api/worlds?search=newest", {"name"}), Lines{"newest"});
}

TEST_F(ClusterTelemetry, ADamagedMessageCutsTheLink) {
  const auto report_of = [](WorldStatus status) {
    return messages::encode(messages::Report{.running = {{std::move(status)}}});
  };
  const std::string long_name(1000, 'x');
  Bytes flipped = report_of({});
  flipped[flipped.size() / 2] ^= 1U;
  for (const Bytes& message :
       {Bytes(), flipped, seal_record(bytes_of("no message")), report_of({.state = WorldState{3}}),
        report_of({.tps = std::nan("")}), report_of({.stuck = StuckTick{1, Phase{6}}}),
        report_of({.backlog = {{long_name}}}), messages::encode(messages::Ask{net::Topic{4}}),
        messages::encode(messages::Relayed{.status = 0})}) {
    c_.mesh.send(b_.id, actors::Channel::telemetry, message);
    exchange();
    EXPECT_EQ(std::exchange(b_.mesh.cuts, {}), std::vector{c_.id});
    exchange();
  }
  EXPECT_EQ(worlds(b_).at(3), "arena awake c -");
}

TEST_F(ClusterTelemetry, AnyChangeToAReportIsRefusedOrCanBeShown) {
  const messages::Report report{.running = {*c_.board.detail("arena")}, .history = c_.board.history()};
  const Bytes body = open_record(messages::encode(report));
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Bytes changed = body;
    changed[random.below(static_cast<int>(body.size()))] ^= 1U << random.below(8);
    c_.mesh.send(b_.id, actors::Channel::telemetry, seal_record(changed));
    exchange();
    EXPECT_TRUE(json(b_, "/api/worlds").is_array());
  }
  EXPECT_GT(b_.mesh.cuts.size(), 100);
  EXPECT_LT(b_.mesh.cuts.size(), 300);
}

TEST_F(ClusterRig, ARealWorldOnAnotherNodeShowsItsMap) {
  TestStorage storage;
  TestNode node(storage);
  node.join("Alex");
  MemoryMesh mesh(network_, NodeId{4});
  actors::ClusterBoard far(dynamic_cast<const actors::Board&>(node.status()), mesh, node.clock);
  const std::vector<Member> members{{.node = b_.id, .name = "b"}, {.node = NodeId{4}, .name = "far"}};
  far.set_standing({NodeId{4}, "far", members, NodeId{4}});
  b_.whole.set_standing({b_.id, "b", members, NodeId{4}});
  mesh.keep_linked({members[0]});
  b_.mesh.keep_linked({members[1]});
  exchange();
  const auto from_afar = [&](std::string_view target) {
    net::AdminResponse response = net::route({"GET", target, "localhost"}, b_.whole);
    EXPECT_TRUE(node.until([&] {
      exchange();
      far.attend();
      response = response.awaited ? response.awaited().value_or(response) : response;
      return !response.awaited;
    }));
    return boost::json::parse(response.body);
  };

  EXPECT_EQ(from_afar("/api/worlds/overworld/contents").at("players").at(0).at("name"), "Alex");
  EXPECT_EQ(from_afar("/api/worlds/overworld/map?x=0&z=0&radius=1").at("palette").at(0), "grass_block");
  EXPECT_EQ(from_afar("/api/worlds/overworld").at("node"), "far");
}

TEST(ClusterBoardThread, AnswersByItselfAndMayEndBeforeTheMesh) {
  struct OneWay : actors::Mesh {
    void listen(actors::Channel /*channel*/, actors::MeshListener given) override { listener = std::move(given); }
    void keep_linked(std::vector<Member> /*peers*/) override {}
    void send(NodeId /*to*/, actors::Channel /*channel*/, Bytes message) override {
      sent.set_value(std::move(message));
    }
    void cut(NodeId /*peer*/) override {}
    void close() override {}

    actors::MeshListener listener;
    std::promise<Bytes> sent;
  } mesh;
  ManualClock clock;
  IdleSystem system;
  system.spawn<actors::Actor>({"autosave", "autosave"});
  const actors::Board board(system, clock);
  const Bytes ask = messages::encode(messages::Ask{net::Topic::actors});
  {
    actors::ClusterBoard whole(board, mesh, clock);
    whole.start();
    mesh.listener.received(NodeId{2}, ask);
    EXPECT_EQ(std::get<messages::Report>(messages::decode(mesh.sent.get_future().get())).actors.at(0).name, "autosave");
  }
  mesh.listener.received(NodeId{2}, ask);
  mesh.listener.unlinked(NodeId{2});
}

}  // namespace
}  // namespace orrery::testing
