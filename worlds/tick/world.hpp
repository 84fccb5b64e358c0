#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "worlds/model/inputs.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/tick/failure.hpp"

namespace orrery {

class Tx;
class View;
struct Digest;
struct SealedTick;

/// Something meant for one world was given to another. The message names both.
struct WrongWorld : std::logic_error {
  using std::logic_error::logic_error;
};

struct WorldFigures {
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  std::size_t quarantined = 0;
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

/// One awake world: a state machine from TickInputs to TickOutputs, with no clock, thread or file.
class World {
 public:
  World(WorldInfo info, WorldRules rules, const SavedWorld& saved);
  ~World();

  /// Runs the six phases. It throws WrongWorld before changing anything; after any other throw the world is broken.
  TickOutputs tick(TickInputs inputs, TickObserver& observer);

  /// Runs `change` as the first unit of the next tick. If it throws, it is undone and the throw is passed on.
  void edit(const std::function<void(Tx&)>& change);

  /// All that is loaded, as if the last tick had made it from nothing. A new replica starts from this.
  std::shared_ptr<const SealedTick> baseline() const;

  const View& view() const;
  const Digest& digest() const;
  Digest digest_from_scratch() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery
