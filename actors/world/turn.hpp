#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "actors/system/actor.hpp"
#include "net/replication/delivery.hpp"
#include "worlds/model/inputs.hpp"
#include "worlds/model/reports.hpp"

namespace orrery::actors {

class WorldActor;

/// What a world is given for one tick. The directory fills it, the coordinator says when, and the world empties it.
struct TurnContents {
  TickInputs inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
};

struct Turn {
  WorldId world{};
  /// Unique on the node. A world that is given the same turn twice ticks once.
  std::uint64_t number = 0;
  Ref<WorldActor> actor;
  /// The world keeps its own clock, so no cycle waits for it.
  bool free = false;
  std::shared_ptr<TurnContents> contents;
};

/// What the directory learns of a tick.
struct TurnReport {
  WorldId world{};
  std::uint64_t number = 0;
  Nanoseconds took = 0;
  std::vector<Report> reports;
  WorldSummary summary;
  bool may_sleep = false;
  std::optional<Tombstone> tombstone;
};

}  // namespace orrery::actors
