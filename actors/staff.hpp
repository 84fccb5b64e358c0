#pragma once

#include <functional>

#include "actors/server_settings.hpp"
#include "actors/system/actor.hpp"

namespace orrery {
class Storage;
class TickObserver;
}  // namespace orrery
namespace orrery::net {
class GatewayLink;
}

namespace orrery::actors {

class Autosave;
class Board;
class ChunkLoad;
class ChunkUnload;
class Coordinator;
class Directory;
class SaveWriter;
class SharedStateActor;

/// What every actor of one node can reach. It is filled in before the first letter, and outlives them all.
struct Staff {
  ServerSettings settings;
  ActorSystem& system;
  Clock& clock;
  Storage& storage;
  net::GatewayLink& gateway;
  Board& board;

  Ref<Coordinator> coordinator;
  Ref<Directory> directory;
  Ref<Autosave> autosave;
  Ref<SaveWriter> save_writer;
  Ref<ChunkLoad> chunk_load;
  Ref<ChunkUnload> chunk_unload;
  Ref<SharedStateActor> shared_state;

  std::function<void()> stop_requested;
  /// If set, it gives a further observer of each world's ticks, which is called on that world's thread.
  std::function<TickObserver*(const WorldInfo&)> observer_for;
};

}  // namespace orrery::actors
