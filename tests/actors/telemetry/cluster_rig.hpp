#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "actors/board.hpp"
#include "actors/cluster/telemetry/cluster_board.hpp"
#include "net/admin/routes.hpp"
#include "tests/actors/support/manual_clock.hpp"
#include "tests/actors/support/memory_mesh.hpp"

namespace orrery::testing {

/// Its actors are listed, and never run.
class IdleSystem : public actors::ActorSystem {
  struct IdleMailbox : actors::Mailbox {
    using Mailbox::Mailbox;
    void enqueue(actors::Letter /*letter*/) override {}
  };

  std::shared_ptr<actors::Mailbox> make_mailbox(actors::ActorSpec spec) override {
    return std::make_shared<IdleMailbox>(*this, std::move(spec));
  }
};

struct CountingMesh : MemoryMesh {
  using MemoryMesh::MemoryMesh;

  void send(NodeId to, actors::Channel channel, Bytes message) override {
    sent_bytes += message.size();
    MemoryMesh::send(to, channel, std::move(message));
  }
  void cut(NodeId peer) override {
    cuts.push_back(peer);
    MemoryMesh::cut(peer);
  }

  std::size_t sent_bytes = 0;
  std::vector<NodeId> cuts;
};

/// Three nodes, a with the seat, whose boards are filled by hand. Time moves only while `pass` or `get` runs.
class ClusterRig : public ::testing::Test {
 protected:
  struct Site {
    Site(MemoryNetwork& network, const actors::Clock& clock, NodeId node, std::string node_name)
        : id(node), name(std::move(node_name)), board(system, clock), mesh(network, node), whole(board, mesh, clock) {
      system.spawn<actors::Actor>({"autosave", "autosave"});
    }

    NodeId id;
    std::string name;
    IdleSystem system;
    actors::Board board;
    CountingMesh mesh;
    actors::ClusterBoard whole;
    /// As under SIGSTOP: its links stay up.
    bool stopped = false;
  };

  ClusterRig() { announce(); }

  void announce() {
    standing_.members.clear();
    for (const Site* site : sites_) {
      standing_.members.push_back({.node = site->id, .name = site->name});
    }
    for (Site* site : sites_) {
      actors::Standing standing = standing_;
      standing.draining = site->id == draining_;
      standing.self = site->id;
      standing.name = site->name;
      site->whole.set_standing(standing);
      std::erase_if(standing.members, [&](const Member& member) { return member.node == site->id; });
      site->mesh.keep_linked(standing.members);
    }
    network_.deliver_all();
  }

  /// It is listed by the seat.
  void create(const std::string& world) {
    const WorldId id = ids_.emplace(world, WorldId(ids_.size() + 1)).first->second;
    meters_[{&a_, world}] = a_.board.add(id, {.name = world, .tick = 7});
  }

  /// Its ticks take `cost`, all of it for chickens in chunk 5 -3.
  void run(Site& site, const std::string& world, Nanoseconds cost = millisecond) {
    if (&site != &a_) {
      meters_[{&site, world}] = site.board.add(ids_.at(world), {.name = world});
    }
    site.board.set_state(ids_.at(world), WorldState::awake);
    CostProfile profile{.ticks = 1, .estimates = {{{Phase::entities, "entity", "chicken"}, ChunkPlace{5, -3}, cost}}};
    profile.phases[static_cast<std::size_t>(Phase::entities)] = cost;
    meters_.at({&site, world})->add_profile(profile);
    running_[world] = {&site, cost};
  }

  void put_to_sleep(const std::string& world) {
    Site& site = *running_.extract(world).mapped().first;
    site.board.set_state(ids_.at(world), WorldState::asleep);
    if (&site != &a_) {
      site.board.remove(ids_.at(world));
    }
  }

  /// In the time of a round trip.
  void exchange() {
    for (int leg = 0; leg < 2; ++leg) {
      network_.deliver_all();
      for (Site* site : sites_) {
        if (!site->stopped) {
          site->whole.attend();
        }
      }
    }
  }

  void pass(Nanoseconds span) {
    constexpr Nanoseconds tick_period = second / ticks_per_second;
    for (; span > 0; span -= tick_period) {
      ++ticks_;
      for (const auto& [world, place] : running_) {
        TickTiming timing{clock_.now()};
        timing.phases[static_cast<std::size_t>(Phase::entities)] = place.second;
        meters_.at({place.first, world})->tick_ended(timing, {.tick = ticks_, .players = 1});
        place.first->board.node().add_tick(timing);
      }
      clock_.pass(tick_period);
      exchange();
    }
  }

  /// Polls as the port does. `waited_` is the time that it took beyond round trips.
  net::AdminResponse get(const Site& site, const std::string& target) {
    net::AdminResponse response = net::route({"GET", target, "localhost"}, site.whole);
    const Nanoseconds start = clock_.now();
    for (int polls = 0; response.awaited && clock_.now() - start < 3 * second; ++polls) {
      constexpr int free_polls = 6;
      polls < free_polls ? exchange() : pass(1);
      response = response.awaited().value_or(response);
    }
    waited_ = clock_.now() - start;
    return response;
  }

  boost::json::value json(const Site& site, const std::string& target) {
    const net::AdminResponse response = get(site, target);
    EXPECT_EQ(response.status, 200) << target << ": " << response.body;
    EXPECT_EQ(response.content_type, "application/json");
    return boost::json::parse(response.body);
  }

  /// Each row's values of `keys`, apart by spaces.
  std::vector<std::string> rows(const Site& site, const std::string& target, const std::vector<std::string>& keys) {
    std::vector<std::string> lines;
    const boost::json::value list = json(site, target);
    for (const boost::json::value& row : list.as_array()) {
      std::string& line = lines.emplace_back();
      for (const std::string& key : keys) {
        const boost::json::value& value = row.at(key);
        line += line.empty() ? "" : " ";
        line += value.is_string() ? std::string(value.as_string()) : value == true ? key : "-";
      }
    }
    return lines;
  }

  MemoryNetwork network_;
  ManualClock clock_;
  Site a_{network_, clock_, NodeId{1}, "a"};
  Site b_{network_, clock_, NodeId{2}, "b"};
  Site c_{network_, clock_, NodeId{3}, "c"};
  std::vector<Site*> sites_{&a_, &b_, &c_};
  std::optional<NodeId> draining_;
  actors::Standing standing_{.seat = NodeId{1}, .lease_held = true};
  std::map<std::string, WorldId> ids_;
  std::map<std::string, std::pair<Site*, Nanoseconds>> running_;
  Nanoseconds waited_ = 0;

 private:
  std::map<std::pair<Site*, std::string>, std::shared_ptr<WorldMeter>> meters_;
  std::uint64_t ticks_ = 0;
};

}  // namespace orrery::testing
