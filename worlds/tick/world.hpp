#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "runtime/tick/world_figures.hpp"
#include "worlds/model/inputs.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/tick/failure.hpp"

namespace orrery {

class TickProbe;
class Tx;
class Units;
class View;
struct Carryover;
struct Column;
struct Digest;
struct SealedTick;
struct WorldImage;

/// Something meant for one world was given to another. The message names both.
struct WrongWorld : std::logic_error {
  using std::logic_error::logic_error;
};

/// All that leaves a world in one tick. The snapshot must be queued for saving before any report is passed on.
struct TickOutputs {
  std::shared_ptr<const SealedTick> sealed;
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Report> reports;
  std::vector<ChunkPos> chunks_to_load;
  std::optional<results::Unload> unload;
  std::vector<Failure> failures;
  WorldFigures figures;
  /// Nothing keeps the world awake and all of it is durable, so it may be dropped unless it gets another input.
  bool may_sleep = false;
  /// Set instead of `may_sleep` once a world that is being deleted owes nothing to anyone.
  std::optional<Tombstone> tombstone;
};

/// The last that a world has to save, and what it has to say once that is durable.
struct Conclusion {
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Report> reports;
};

/// One awake world: a state machine from TickInputs to TickOutputs, with no clock, thread or file.
class World {
 public:
  World(WorldInfo info, WorldRules rules, const SavedWorld& saved);
  /// Throws if the image breaks one of the store's rules.
  explicit World(const WorldImage& image);
  ~World();

  /// Runs the six phases. It throws WrongWorld before changing anything; after any other throw the world is broken.
  TickOutputs tick(TickInputs inputs, TickObserver& observer);
  TickOutputs tick(TickInputs inputs, TickObserver& observer, TickProbe& probe);

  /// Simulates a tick that has been run before: nothing is saved or asked for, and the chunks that leave are those
  /// that left then. After this, `tick` may not be called again.
  std::vector<Failure> repeat_tick(TickInputs inputs, const std::vector<ChunkPos>& unloaded);

  /// For a world that goes on elsewhere, from its image or its save. After this, `tick` may not be called again.
  Conclusion conclude(std::uint64_t cycle);

  /// Runs `change` as the first unit of the next tick. If it throws, it is undone and the throw is passed on.
  void edit(const std::function<void(Tx&)>& change);

  /// All that is loaded, as if the last tick had made it from nothing. A new replica starts from this.
  std::shared_ptr<const SealedTick> baseline() const;

  /// It costs one copy of each component and row.
  WorldImage image() const;
  Carryover carryover() const;

  /// The terrain of each loaded chunk, in their order. Any thread may keep and read it.
  std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>> columns() const;

  const View& view() const;
  const Digest& digest() const;
  Digest digest_from_scratch() const;

 private:
  class Parts;

  void run_phases(Units& units, TickInputs& inputs);

  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery
