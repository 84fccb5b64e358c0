#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "worlds/model/actions.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::testing {

/// One real world, ticked by hand. Chunks that it asks for arrive, and its saves commit, on the next tick.
/// A unit of work that throws fails the test.
class Scenario {
 public:
  explicit Scenario(const std::string& generator = "flat", WorldRules rules = {.simulation_distance = 2});
  ~Scenario();

  const View& view() const;

  /// Logs a player in at the spawn, and ticks until they are in the world, loaded, with the chunks around them.
  EntityId join(const std::string& name = "Alex");
  void log_out(EntityId player);

  /// These are inputs for the next tick.
  void act(EntityId player, Action action);
  void order(Order order);
  /// As replication would ask.
  void demand(std::vector<ChunkPos> needed, std::vector<ChunkPos> released);

  /// At this time of day.
  void stop_clock_at(std::int64_t time);
  /// Runs `change` in the input phase of one tick.
  void edit(const std::function<void(Tx&)>& change);
  /// Ticks until the chunks within `radius` of `center` are loaded, and keeps them loaded and ticking.
  void load(ChunkPos center, int radius);
  void tick(int count = 1);

  /// The baseline of a world that is made from this one's image, as after a move.
  std::shared_ptr<const SealedTick> baseline_elsewhere() const;
  /// Every tick so far.
  const std::vector<std::shared_ptr<const SealedTick>>& history() const;

  /// The events or reports of one type in the last tick.
  template <class T>
  std::vector<T> last() const {
    using Lane = std::conditional_t<std::is_constructible_v<Event, T>, Event, Report>;
    std::vector<T> found;
    for (const Lane& entry : history().back()->log.template lane<Lane>()) {
      if (const T* match = std::get_if<T>(&entry)) {
        found.push_back(*match);
      }
    }
    return found;
  }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::testing
