#include "net/replication/piston_strokes.hpp"

#include <set>

#include "net/protocol/effect_packets.hpp"
#include "net/protocol/terrain_packets.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

/// In chunks. Further off, a client sees the blocks vanish and come back.
constexpr int stroke_range = 4;
/// These are sent twice, so a large fill beside a piston is cut short.
constexpr std::size_t early_changes_per_tick = 256;

void send_earlier_changes(const WorldLog& log, const std::set<ChunkPos>& near_strokes, Broadcast& prelude) {
  std::size_t sent = 0;
  for (const BlockChange& change : log.lane<BlockChange>()) {
    const Block block = data::block_of(change.after);
    if (block == blocks::moving_piston || sent == early_changes_per_tick) {
      return;
    }
    if (block != data::block_of(change.before) && near_strokes.contains(change.at.chunk())) {
      prelude.add({stroke_range + 1, change.at.chunk()}, EntityId::none,
                  [&](Bytes& out) { write_block(out, change.at, change.after); });
      ++sent;
    }
  }
}

}  // namespace

bool acts_before_block_updates(Block block) {
  return block == blocks::piston || block == blocks::sticky_piston;
}

void broadcast_piston_strokes(const SealedTick& tick, Broadcast& prelude) {
  std::set<ChunkPos> near_strokes;
  std::optional<ChunkPos> last_chunk;
  for (const Event& event : tick.log.lane<Event>()) {
    const auto* stroke = std::get_if<events::BlockActed>(&event);
    if (stroke == nullptr || !acts_before_block_updates(stroke->block)) {
      continue;
    }
    const ChunkPos chunk = stroke->at.chunk();
    prelude.add({stroke_range, chunk}, EntityId::none, [&](Bytes& out) { write_block_action(out, *stroke); });
    if (std::exchange(last_chunk, chunk) != chunk) {
      const auto around = neighbours_of(chunk);
      near_strokes.insert(around.begin(), around.end());
      near_strokes.insert(chunk);
    }
  }
  if (!near_strokes.empty()) {
    send_earlier_changes(tick.log, near_strokes, prelude);
  }
}

}  // namespace orrery::net
