#include "tests/faults/test_cluster.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include "actors/cluster/fellowship.hpp"
#include "actors/limits.hpp"
#include "worlds/store/view.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::testing {
namespace {

constexpr Nanoseconds test_term = TestCluster::cycles_per_term * actors::limits::tick_period;
constexpr int slices_per_cycle = 2;

/// What is tallied, and the words in the log that tell of it.
constexpr std::array<std::pair<const char*, const char*>, 8> tallied{{
    {"seats", "now keeps the cluster's directory"},
    {"failovers", "start elsewhere from their last save"},
    {"evictions", "was evicted"},
    {"refused saves", "save of this node was refused"},
    {"resignations", "gives up its worlds"},
    {"standstills", "worlds stand still"},
    {"moves", "has come to this node"},
    {"failed moves", "did not move"},
}};

}  // namespace

/// A turn that was handed out before its node froze cannot be called back, so each check lets one tick pass.
class TestCluster::Witness : public actors::TickWitness {
 public:
  Witness(TestCluster& cluster, WorldInfo info) : cluster_(cluster), info_(std::move(info)) {}

  void tick_ended(const World& world) override {
    if (cluster_.holder_of(lease_id_of(info_.id)) != cluster_.running_) {
      EXPECT_LE(++ticks_without_lease_, 1) << cluster_.running_ << " ticks " << info_.name << " without its lease";
      return;
    }
    std::set<Uuid> players;
    bool overlaps = false;
    const bool paused = std::exchange(time_, world.view().tick()) == world.view().tick();
    for (const EntityId entity : world.view().entities_with<Player>()) {
      const Uuid player = world.view().get<Identity>(entity).uuid;
      players.insert(player);
      cluster_.in_paused_worlds.erase(player);
      if (paused) {
        cluster_.in_paused_worlds.insert(player);
      }
      cluster_.tally["entries of players"] += players_.contains(player) ? 0 : 1;
      overlaps = (std::exchange(cluster_.sightings_[player], this) != this && players_.contains(player)) || overlaps;
    }
    EXPECT_LE(overlaps_ += overlaps ? 1 : 0, 1) << "a player of " << info_.name << " is in another world too";
    players_ = std::move(players);
  }

 private:
  TestCluster& cluster_;
  WorldInfo info_;
  std::set<Uuid> players_;
  std::uint64_t time_ = 0;
  int ticks_without_lease_ = 0;
  int overlaps_ = 0;
};

class TestCluster::LogAudit : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  LogAudit(TestCluster& cluster, bool shows) : cluster_(cluster), shows_(shows) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::string_view line(message.payload.data(), message.payload.size());
    const auto says = [line](std::string_view words) { return line.find(words) != std::string_view::npos; };
    if (shows_) {
      fmt::print("{:6} {:1} {}\n", cluster_.now_ / millisecond, cluster_.running_, line);
    }
    for (const auto& [turn, words] : tallied) {
      cluster_.tally[turn] += says(words) ? 1 : 0;
    }
    if ((says("crashed and is replaced") && !says("injected")) || says("is damaged") || says("are damaged") ||
        says("its digest is not")) {
      ADD_FAILURE() << cluster_.running_ << " says: " << line;
    }
  }
  void flush_() override {}

  TestCluster& cluster_;
  bool shows_;
};

TestCluster::TestCluster(AuditedDisk& disk, actors::ServerSettings settings, std::uint64_t seed, const bool* delaying)
    : store(disk, [this] { return now_; }),
      settings_(std::move(settings)),
      random_(seed),
      delaying_(delaying),
      usual_logger_(spdlog::default_logger()) {
  disk.also_audit = [this](const Batch& batch) {
    audit_writer(batch);
    audit_players(batch);
  };
  const auto audit = std::make_shared<LogAudit>(*this, usual_logger_->should_log(spdlog::level::info));
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("", audit));
}

TestCluster::~TestCluster() {
  processes_.clear();
  spdlog::set_default_logger(usual_logger_);
}

std::optional<Error> TestCluster::start(const std::string& name) {
  auto view = store.view();
  Member self{.node = view->take_node_id(), .name = name, .game = {name}};
  const auto tenure = view->join(self, test_term);
  if (!tenure) {
    return tenure.error();
  }
  self.tenure = *tenure;
  spdlog::info("> {} starts as node {:x}", name, static_cast<std::uint32_t>(self.node));
  auto runner = std::make_unique<SeededRunner>(random_.next(), delaying_);
  Process& process = processes_[name];
  process = {self, std::move(view), std::make_unique<MemoryMesh>(network, self.node), runner.get()};
  process.node = std::make_unique<TestNode>(
      *process.store, settings_, [this](const WorldInfo& info) { return std::make_unique<Witness>(*this, info); },
      std::move(runner), actors::Fellowship{*process.store, *process.mesh, self, test_term}, [this] { cycle(); });
  return std::nullopt;
}

void TestCluster::kill(const std::string& name) {
  spdlog::info("> {} ends", name);
  processes_.erase(name);
}

void TestCluster::begin_to_stop(const std::string& name) {
  if (Process* process = find(name); process != nullptr && !std::exchange(process->stopping, true)) {
    spdlog::info("> {} is told to stop", name);
    process->node->begin_to_stop([this, process](const std::optional<Error>& loss) {
      process->stopped = true;
      if (loss) {
        losses.push_back(loss->message);
      }
    });
  }
}

TestCluster::Process* TestCluster::find(const std::string& name) {
  const auto found = processes_.find(name);
  return found != processes_.end() ? &found->second : nullptr;
}

TestCluster::Process* TestCluster::find(NodeId node) {
  const auto found = std::ranges::find(processes_, node, [](const auto& entry) { return entry.second.self.node; });
  return found != processes_.end() ? &found->second : nullptr;
}

std::string TestCluster::holder_of(LeaseId lease) const {
  const Tenure tenure = store.holders()[lease];
  const std::vector<Member> members = store.census().members;
  const auto holder = std::ranges::find(members, tenure, &Member::tenure);
  return holder != members.end() ? holder->name : "";
}

void TestCluster::audit_writer(const Batch& batch) const {
  for (const auto& [key, value] : batch.writes) {
    const WorldId world = keys::world_in(key);
    // The seat makes a clone's first records.
    const bool is_new = batch.writes.contains(keys::catalog(world));
    if (key == keys::tombstone(world) || (key == keys::world_record(world) && !is_new)) {
      EXPECT_EQ(holder_of(lease_id_of(world)), running_) << "a node writes " << key << " without its lease";
    } else if (key == keys::server || key == keys::shared || (key == keys::catalog(world) && value)) {
      EXPECT_EQ(holder_of(LeaseId::seat), running_) << "a node writes " << key << " without the seat";
    }
  }
}

void TestCluster::audit_players(const Batch& batch) {
  for (const auto& [key, value] : batch.writes) {
    if (value && key.starts_with(keys::all_players)) {
      const std::uint64_t epoch = decode_record<PlayerRecord>(*value).epoch;
      EXPECT_LE(std::exchange(saved_epochs_[key], epoch), epoch) << running_ << " writes over a newer " << key;
    }
  }
}

void TestCluster::choose_delays() {
  std::erase_if(held_lanes, [](auto& held) { return held.second <= 1; });
  for (auto& [lane, cycles] : held_lanes) {
    --cycles;
  }
  for (auto& [name, process] : processes_) {
    process.runner->choose_delays();
    for (const auto& [other_name, other] : processes_) {
      if (*delaying_ && random_.below(25) == 0) {
        held_lanes.try_emplace({process.self.node, other.self.node},
                               random_.between(1, random_.below(8) == 0 ? 25 : 3));
      }
    }
  }
}

bool TestCluster::step() {
  while (!events_.empty() && events_.begin()->first <= steps_) {
    events_.extract(events_.begin()).mapped()();
  }
  std::vector<Lane> lanes = network.ready();
  std::erase_if(lanes, [this](Lane lane) { return held_lanes.contains(lane) || find(lane.to)->frozen; });
  const int count = static_cast<int>(processes_.size() + lanes.size());
  const int first = count > 0 ? random_.below(count) : 0;
  for (int tried = 0; tried < count; ++tried) {
    const int choice = (first + tried) % count;
    if (choice < std::ssize(lanes)) {
      network.deliver(lanes[choice]);
      return true;
    }
    auto& [name, process] = *std::next(processes_.begin(), choice - std::ssize(lanes));
    running_ = name;
    const bool read = !process.frozen && (process.node->clock.fire_one() || process.runner->step());
    running_.clear();
    if (process.stopped) {
      kill(process.self.name);
      return true;
    }
    if (read) {
      return true;
    }
  }
  return false;
}

void TestCluster::cycle(int count) {
  for (int slice = 0; slice < count * slices_per_cycle; ++slice) {
    if (slice % slices_per_cycle == 0) {
      choose_delays();
    }
    now_ += actors::limits::tick_period / slices_per_cycle;
    for (auto& [name, process] : processes_) {
      process.node->clock.pass(actors::limits::tick_period / slices_per_cycle);
    }
    for (; step(); ++steps_) {
      if (after_each_step) {
        after_each_step();
      }
    }
  }
}

bool TestCluster::until(const std::function<bool()>& holds) {
  for (const Nanoseconds deadline = now_ + 60 * second; now_ < deadline; cycle()) {
    if (holds()) {
      return true;
    }
  }
  return false;
}

}  // namespace orrery::testing
