#include "worlds/blasts/lightning.hpp"

#include <algorithm>
#include <optional>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/model/column.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/villages/conversion.hpp"

namespace orrery {
namespace {

constexpr int rod_range_blocks = 128;

bool is_rod(BlockState state) {
  return is_in<"lightning_rods">(state);
}

bool may_hold_rod(const Column& column) {
  return std::ranges::any_of(column.sections, [](const auto& section) {
    return section->palette().empty() || std::ranges::any_of(section->palette(), is_rod);
  });
}

/// The nearest that has nothing over it, in the chunks that tick.
std::optional<BlockPos> rod_near(const View& view, BlockPos aim) {
  constexpr int range_chunks = rod_range_blocks / 16;
  std::optional<BlockPos> nearest;
  double least_squared = rod_range_blocks * rod_range_blocks;
  const auto search = [&](ChunkPos chunk) {
    for (int cell = 0; cell < 16 * 16; ++cell) {
      BlockPos top{chunk.x * 16 + cell % 16, 0, chunk.z * 16 + cell / 16};
      top.y = surface_height(view, top.x, top.z) - 1;
      if (const double squared = (top.corner() - aim.corner()).length_squared();
          squared < least_squared && is_rod(state_at(view, top))) {
        nearest = top;
        least_squared = squared;
      }
    }
  };
  for (int x = aim.chunk().x - range_chunks; x <= aim.chunk().x + range_chunks; ++x) {
    for (int z = aim.chunk().z - range_chunks; z <= aim.chunk().z + range_chunks; ++z) {
      if (const ChunkPos chunk{x, z}; view.ticking(chunk) && may_hold_rod(*view.column(chunk))) {
        search(chunk);
      }
    }
  }
  return nearest;
}

void power_rod(Tx& tx, PlacedBlock struck) {
  if (is_rod(struck.state)) {
    change_block(tx, struck.at, data::with_flag(struck.state, Property::powered, true));
  }
}

}  // namespace

void strike_chunk(Tx& tx, ChunkPos chunk, Random& random) {
  BlockPos at{chunk.x * 16 + random.below(16), 0, chunk.z * 16 + random.below(16)};
  at.y = surface_height(tx, at.x, at.z);
  if (const auto rod = rod_near(tx, at)) {
    at = rod->above();
  }
  if (is_raining_at(tx, at)) {
    tx.spawn(make_entity(entity_kinds::lightning_bolt, {at.corner() + Vec3{0.5, 0, 0.5}}));
  }
}

void update_lightning(Tx& tx, EntityId bolt) {
  constexpr Box struck{{-3, -3, -3}, {3, 9, 3}};
  constexpr float lightning_damage = 5;
  constexpr int lightning_burn_ticks = 160;
  if (tx.find<Fuse>(bolt) != nullptr) {
    tx.set(bolt, Expired{});
    return;
  }
  tx.set(bolt, Fuse{.ticks = 0});
  const Vec3 at = tx.get<Body>(bolt).position;
  power_rod(tx, placed_at(tx, block_at(at - Vec3{0, 1e-6, 0})));
  if (difficulty_of(tx) >= Difficulty::normal && fire_spreads_at(tx, block_at(at))) {
    start_fire(tx, block_at(at));
  }
  for (const EntityId entity : tx.entities_in(struck.moved(at))) {
    if (!bewitch_if_villager(tx, entity) && hurt(tx, entity, {damage_types::lightning_bolt, lightning_damage})) {
      set_on_fire(tx, entity, lightning_burn_ticks);
      charge_if_creeper(tx, entity);
    }
  }
}

}  // namespace orrery
