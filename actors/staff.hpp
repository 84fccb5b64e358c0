#pragma once

#include <functional>

#include "actors/server_settings.hpp"
#include "actors/system/actor.hpp"
#include "runtime/base/node_id.hpp"
#include "runtime/faults/faulty_disk.hpp"
#include "runtime/tick/phase.hpp"

namespace orrery {
class StatusSource;
class World;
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
class Generation;
class SaveWriter;
class SharedStateActor;
class TraceQueues;
class Tracer;
struct Fellowship;

/// Sees one world's ticks, on the thread that runs them.
class TickWitness : public TickObserver {
 public:
  virtual void tick_ended(const World& world) = 0;
};

/// What every actor of one node can reach. It is filled in before the first letter, and outlives them all.
struct Staff {
  ServerSettings settings;
  ActorSystem& system;
  Clock& clock;
  FaultyDisk storage;
  net::GatewayLink& gateway;
  Board& board;
  TraceQueues& trace_queues;
  /// Null on a server by itself.
  const Fellowship* cluster = nullptr;

  Ref<Coordinator> coordinator;
  Ref<Directory> directory;
  Ref<Autosave> autosave;
  Ref<SaveWriter> save_writer;
  Ref<ChunkLoad> chunk_load;
  Ref<Generation> generation;
  Ref<ChunkUnload> chunk_unload;
  Ref<SharedStateActor> shared_state;
  Ref<Tracer> tracer;

  std::function<void()> stop_requested;
  /// If set, it is asked each time a world wakes.
  std::function<std::unique_ptr<TickWitness>(const WorldInfo&)> witness_for;
  /// What this node has seen to while it had the seat. Only the directory uses these.
  std::uint64_t migrations = 0;
  std::uint64_t failovers = 0;

  NodeId node() const;
  /// Of the whole cluster, if there is one.
  const StatusSource& status() const;
};

}  // namespace orrery::actors
