#include "worlds/projectiles/gust.hpp"

#include <cstdint>

#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {
namespace {

/// Longer than any flight that a gust starts.
constexpr std::uint64_t updraft_ticks = 100;

bool yields_to_wind(BlockState state) {
  const bool is_door = is_in<"doors">(state) && data::word(state, Property::half) == Word::lower;
  const bool swings = is_door || is_in<"trapdoors">(state);
  return is(state, blocks::lever) || ((swings || is_in<"buttons">(state)) && !data::flag(state, Property::powered));
}

void rattle_blocks(Tx& tx, Vec3 center, double radius_blocks) {
  const int span = floor_to_int(radius_blocks) + 1;
  const int side = 2 * span + 1;
  for (int index = 0; index < side * side * side; ++index) {
    const BlockPos offset{index % side - span, index / side % side - span, index / side / side - span};
    const PlacedBlock block = placed_at(tx, block_at(center) + offset);
    const auto use = behaviour_of(block.state).use;
    if (use != nullptr && (block.at.center() - center).length_squared() <= radius_blocks * radius_blocks &&
        yields_to_wind(block.state)) {
      use(tx, block, {.player = EntityId::none});
    }
  }
}

}  // namespace

void release_gust(Tx& tx, Vec3 center, const Gust& gust) {
  const double reach = 2.0 * gust.radius_blocks;
  blow_away(tx, center, gust.radius_blocks, gust.strength);
  for (const EntityId player : tx.entities_in(Box{center, center}.grown({reach, reach, reach}), entity_kinds::player)) {
    tx.set(player, Updraft{tx.get<Body>(player).position.y, tx.tick() + updraft_ticks});
  }
  rattle_blocks(tx, center, gust.radius_blocks);
  show_particles(tx, gust.radius_blocks < 2 ? "gust_emitter_small" : "gust_emitter_large", center);
  play_sound(tx, "entity.wind_charge.wind_burst", center, {.source = SoundSource::neutral});
}

}  // namespace orrery
