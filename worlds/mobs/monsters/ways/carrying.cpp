#include "worlds/mobs/monsters/ways/carrying.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/monsters.hpp"

namespace orrery {
namespace {

constexpr int taking_reach_blocks = 2;
constexpr int mean_seconds_between_placings = 100;

void try_taking(const Mob& mob, Random& random) {
  const auto aside = [&random] { return random.between(-taking_reach_blocks, taking_reach_blocks); };
  const BlockPos own = block_at(mob.position());
  const BlockPos at = own + BlockPos{aside(), random.between(0, taking_reach_blocks), aside()};
  const BlockState state = state_at(mob.tx, at);
  if (!is_in<"enderman_holdable">(state)) {
    return;
  }
  if (const auto hit = cast_ray(mob.tx, BlockPos{own.x, at.y, own.z}.center(), at.center());
      !hit || hit->block.at == at) {
    remove_block(mob.tx, at);
    mob.tx.set(mob.id, CarriedBlock{data::default_state(data::block_of(state))});
  }
}

void try_placing(const Mob& mob, BlockState state, Random& random) {
  const BlockPos at =
      block_at(mob.position()) + BlockPos{random.between(-1, 1), random.below(2), random.between(-1, 1)};
  const BlockState ground = state_at(mob.tx, at.below());
  if (data::is_air(state_at(mob.tx, at)) && data::is_full_cube(ground) && !is(ground, blocks::bedrock) &&
      can_stand(mob.tx, {at, state}) && mob.tx.entities_in(Box{at.corner(), at.corner() + Vec3{1, 1, 1}}).empty() &&
      change_block(mob.tx, at, state)) {
    mob.tx.erase<CarriedBlock>(mob.id);
  }
}

}  // namespace

void move_blocks_about(const Mob& mob) {
  if (!rule_is_on(mob.tx, GameRule::mob_griefing) || !mob.tx.surrounded(chunk_at(mob.position()))) {
    return;
  }
  Random random = mob.random("carry");
  if (const auto* carried = mob.tx.find<CarriedBlock>(mob.id); carried == nullptr) {
    try_taking(mob, random);
  } else if (random.below(mean_seconds_between_placings) == 0) {
    try_placing(mob, carried->state, random);
  }
}

void drop_carried_block(const Mob& mob, EntityId /*killer*/) {
  const auto* carried = mob.tx.find<CarriedBlock>(mob.id);
  if (carried != nullptr && rule_is_on(mob.tx, GameRule::mob_drops)) {
    Random random = mob.random("carried");
    drop_from_entity(mob.tx, mob.id, ItemStack{data::item_of(data::block_of(carried->state)), 1}.with_count(1), random);
    mob.tx.erase<CarriedBlock>(mob.id);
  }
}

}  // namespace orrery
