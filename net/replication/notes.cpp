#include "net/replication/notes.hpp"

#include <algorithm>

#include "net/replication/chunk_view.hpp"
#include "worlds/format/saved_form.hpp"

namespace orrery::net {
namespace {

bool is_usable(const ViewerNotes& viewer) {
  const SightNotes& sight = viewer.sight;
  return viewer.view_distance >= min_view_distance && viewer.view_distance <= max_view_distance &&
         sight.radius == view_radius(viewer.settings.view_distance, viewer.view_distance) &&
         sight.sent.size() == ChunkView({}, sight.radius).size() && sight.flow.is_sound() &&
         viewer.window_state_id >= 0 && viewer.window_state_id <= INT16_MAX;
}

bool is_usable(const EntityNotes& entity) {
  const Body body = entity.shown_body.value_or(Body{});
  constexpr double far_beyond_any_border = 1e9;
  return body.position.length_squared() < far_beyond_any_border * far_beyond_any_border &&
         std::isfinite(body.velocity.length_squared() + body.rotation.yaw + body.rotation.pitch);
}

}  // namespace

Bytes encode_notes(const Notes& notes) {
  return saved::to_body(notes);
}

Notes decode_notes(ByteSpan bytes) {
  auto notes = saved::from_body<Notes>(bytes);
  const auto usable = [](const auto& part) { return is_usable(part); };
  if (!std::ranges::all_of(notes.viewers, usable) || !std::ranges::all_of(notes.entities, usable) ||
      notes.clock.day_time == INT64_MAX) {
    throw MalformedData("the notes of replication hold an impossible value");
  }
  return notes;
}

void require_notes_fit(bool fits) {
  if (!fits) {
    throw MalformedData("the notes of replication are not about this world as it stands");
  }
}

}  // namespace orrery::net
