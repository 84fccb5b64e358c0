#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "actors/system/actor_system.hpp"
#include "runtime/telemetry/world_meter.hpp"
#include "worlds/model/ids.hpp"

namespace orrery::actors {

/// Where the actors post their figures for telemetry and the watchdog.
class Board : public StatusSource {
 public:
  Board(const ActorSystem& system, const Clock& clock) : system_(system), clock_(clock) {}

  bool ready() const override { return ready_; }
  std::vector<WorldStatus> worlds() const override;
  std::vector<ActorStatus> actors() const override;
  std::optional<std::string> save_error() const override;

  WorldStatus status_of(WorldId world) const;

  void set_ready(bool ready) { ready_ = ready; }
  void set_save_error(std::optional<std::string> error);
  std::shared_ptr<WorldMeter> add(WorldId world, WorldStatus first);
  void remove(WorldId world);
  void set_state(WorldId world, WorldState state);
  std::map<WorldId, std::shared_ptr<WorldMeter>> awake_worlds() const;

 private:
  const ActorSystem& system_;
  const Clock& clock_;
  std::atomic<bool> ready_ = false;
  mutable std::mutex mutex_;
  std::optional<std::string> save_error_;
  std::map<WorldId, std::shared_ptr<WorldMeter>> all_;
  std::map<WorldId, std::shared_ptr<WorldMeter>> awake_;
};

}  // namespace orrery::actors
