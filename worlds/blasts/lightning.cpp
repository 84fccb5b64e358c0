#include "worlds/blasts/lightning.hpp"

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {

void strike_chunk(Tx& tx, ChunkPos chunk, Random& random) {
  BlockPos at{chunk.x * 16 + random.below(16), 0, chunk.z * 16 + random.below(16)};
  at.y = surface_height(tx, at.x, at.z);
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
  if (difficulty_of(tx) >= Difficulty::normal && fire_spreads_at(tx, block_at(at))) {
    start_fire(tx, block_at(at));
  }
  for (const EntityId entity : tx.entities_in(struck.moved(at))) {
    if (hurt(tx, entity, {damage_types::lightning_bolt, lightning_damage})) {
      set_on_fire(tx, entity, lightning_burn_ticks);
    }
  }
}

}  // namespace orrery
