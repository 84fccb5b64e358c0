#pragma once

#include <optional>
#include <vector>

#include "net/replication/chunk_flow.hpp"
#include "worlds/model/entity.hpp"

// What one Replicator tells its successor: all that clients know and that does not follow from the world as it stands.

namespace orrery::net {

struct SightNotes {
  std::int32_t radius = 0;
  /// For each chunk of the view, nearest first, whether the client has been sent it.
  Bytes sent;
  ChunkFlow flow;

  ORRERY_FIELDS(radius, sent, flow)
};

struct ViewerNotes {
  EntityId player{};
  ClientSettings settings;
  /// The server's, as the client knows it.
  std::int32_t view_distance = 0;
  SightNotes sight;
  std::int32_t window = 0;
  std::int32_t window_state_id = 0;

  ORRERY_FIELDS(player, settings, view_distance, sight, window, window_state_id)
};

struct EntityNotes {
  EntityId id{};
  /// None if clients know its true body.
  std::optional<Body> shown_body;
  Bytes metadata;
  std::int32_t spawn_data = 0;
  std::int32_t lead_holder = 0;

  ORRERY_FIELDS(id, shown_body, metadata, spawn_data, lead_holder)
};

struct ClockNotes {
  std::int64_t day_time = 0;
  bool runs = false;

  ORRERY_FIELDS(day_time, runs)
};

struct Notes {
  /// The last that was consumed, if any was.
  std::optional<std::uint64_t> tick;
  ClockNotes clock;
  std::vector<EntityNotes> entities;
  std::vector<ViewerNotes> viewers;

  ORRERY_FIELDS(tick, clock, entities, viewers)
};

Bytes encode_notes(const Notes& notes);
/// Throws MalformedData, also for a value that could not be used safely.
Notes decode_notes(ByteSpan bytes);
/// Throws MalformedData unless `fits`.
void require_notes_fit(bool fits);

}  // namespace orrery::net
