#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string_view>

#include "actors/system/actor_system.hpp"
#include "net/admin/inquiry.hpp"
#include "runtime/telemetry/node_meter.hpp"
#include "runtime/telemetry/world_meter.hpp"
#include "worlds/model/ids.hpp"

namespace orrery::actors {

/// Where the actors post their figures for telemetry and the watchdog, and worlds find the questions put to them.
class Board : public net::AdminSource {
 public:
  Board(const ActorSystem& system, const Clock& clock) : system_(system), clock_(clock) {}

  bool ready() const override { return ready_; }
  std::vector<WorldStatus> worlds() const override;
  std::vector<ActorStatus> actors() const override;
  std::vector<ActorTotals> actor_totals() const override { return system_.totals(); }
  std::optional<std::string> save_error() const override;
  Overview overview(std::size_t costliest_count) const override;
  std::vector<TickSecond> history() const override { return node_.history(clock_.now()); }
  std::optional<WorldDetail> detail(std::string_view world) const override;
  Asked ask(std::string_view world, const std::shared_ptr<net::Inquiry>& inquiry) const override;

  bool runs(std::string_view world) const;
  std::size_t world_count() const;
  NodeMeter& node() { return node_; }
  /// The oldest that somebody still waits for, or null. While nobody asks any world, it takes no lock.
  std::shared_ptr<net::Inquiry> take_inquiry(WorldId world);

  void set_ready(bool ready) { ready_ = ready; }
  void set_save_error(std::optional<std::string> error);
  /// The seat and the host may each add a world, and then share its meter until both have removed it.
  std::shared_ptr<WorldMeter> add(WorldId world, WorldStatus first);
  void remove(WorldId world);
  void set_state(WorldId world, WorldState state);
  std::map<WorldId, std::shared_ptr<WorldMeter>> awake_worlds() const;

 private:
  const ActorSystem& system_;
  const Clock& clock_;
  std::atomic<bool> ready_ = false;
  NodeMeter node_;

  mutable std::mutex mutex_;
  std::optional<std::string> save_error_;
  std::map<WorldId, std::shared_ptr<WorldMeter>> all_;
  std::map<WorldId, std::shared_ptr<WorldMeter>> awake_;
  /// Those that have been added twice.
  std::set<WorldId> shared_;
  /// The names are the meters'.
  std::map<std::string_view, WorldId> ids_;

  /// A lock of its own, so that a world never waits for a reader of 10,000 meters.
  mutable std::mutex inquiries_mutex_;
  mutable std::vector<std::pair<WorldId, std::weak_ptr<net::Inquiry>>> inquiries_;
  mutable std::atomic<bool> any_inquiries_ = false;
};

}  // namespace orrery::actors
