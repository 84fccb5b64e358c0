#pragma once

#include "net/replication/notes.hpp"
#include "net/replication/scene.hpp"

namespace orrery::net {

/// A batch ends early once a viewer has been given this much in the tick, so a join cannot fill the connection's queue.
inline constexpr std::size_t max_chunk_bytes_per_tick = std::size_t{256} * 1024;

/// The chunks that one client has, and with them the entities that it knows. It writes to the open recipient.
class Sight {
 public:
  Sight(EntityId viewer, std::uint32_t visit) : viewer_(viewer), flow_(visit) {}

  const ChunkView& view() const { return view_; }
  ChunkFlow& flow() { return flow_; }

  /// Moves the view if need be, and sends as many of its missing chunks as the client can take.
  void update(ChunkPos center, int radius, Scene& scene);
  /// Makes the client forget everything.
  void clear(Scene& scene) { change_view({}, scene); }

  SightNotes notes() const;
  /// For a new Sight. It writes nothing.
  void resume(const SightNotes& notes, ChunkPos center, Cells& cells);

 private:
  void change_view(ChunkView next, Scene& scene);
  void change_entities(const ChunkView& next, Scene& scene) const;
  void send_batch(Scene& scene);
  void send_chunk(ChunkPos at, Cell& cell, Scene& scene);

  EntityId viewer_;
  ChunkView view_;
  ChunkFlow flow_;
};

}  // namespace orrery::net
