#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/items/held.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float crystal_blast_radius = 6;
constexpr float backlash_damage = 10;
constexpr double backlash_blame_blocks = 64;
constexpr std::uint64_t kindling_interval_ticks = 20;

/// The fight's dragon is hurt if it was drawing on the crystal, and turns on whoever broke it.
void strike_back(Tx& tx, EntityId crystal, EntityId attacker) {
  const auto* fight = tx.row<DragonFight>({});
  const EntityId dragon = fight != nullptr ? tx.entity_with(fight->dragon) : EntityId::none;
  if (tx.find<Dragon>(dragon) == nullptr) {
    return;
  }
  const EntityId culprit =
      is_player(tx, attacker) ? attacker : nearest_prey(tx, tx.get<Body>(crystal).position, backlash_blame_blocks);
  if (tx.get<Dragon>(dragon).crystal == tx.get<Identity>(crystal).uuid) {
    hurt(tx, dragon,
         {.type = damage_types::explosion,
          .amount = backlash_damage,
          .attacker = culprit,
          .direct = crystal,
          .on_head = true});
  }
  provoke_dragon(tx, dragon, culprit);
}

bool place_crystal(Tx& tx, PlacedBlock base, const Touch& touch) {
  const Vec3 corner = base.at.above().corner();
  if ((!is(base.state, blocks::obsidian) && !is(base.state, blocks::bedrock)) ||
      !data::is_air(state_at(tx, base.at.above())) || !tx.entities_in(Box{corner, corner + Vec3{1, 2, 1}}).empty()) {
    return false;
  }
  EntityData crystal = make_entity(entity_kinds::end_crystal, {corner + Vec3{0.5, 0, 0.5}});
  crystal.set(EndCrystal{.has_base = false});
  tx.spawn(crystal);
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

}  // namespace

void update_crystal(Tx& tx, EntityId crystal) {
  if (!has_turn(tx, crystal, kindling_interval_ticks) || !is_end(tx)) {
    return;
  }
  if (const BlockPos at = block_at(tx.get<Body>(crystal).position);
      data::is_air(state_at(tx, at)) && data::is_full_cube(state_at(tx, at.below()))) {
    change_block(tx, at, data::default_state(blocks::fire));
  }
}

bool break_crystal(Tx& tx, EntityId crystal, const Damage& damage) {
  const auto* state = tx.find<EndCrystal>(crystal);
  if ((state != nullptr && state->invulnerable) || tx.find<Dragon>(damage.attacker) != nullptr) {
    return false;
  }
  tx.set(crystal, Expired{});
  // One that a blast breaks sets off none, so there is no chain.
  if (!data::has_tag(damage.type, data::DamageTag::is_explosion)) {
    explode(tx, {.center = tx.get<Body>(crystal).position,
                 .radius = crystal_blast_radius,
                 .damage_type =
                     damage.attacker != EntityId::none ? damage_types::player_explosion : damage_types::explosion,
                 .source = crystal,
                 .culprit = damage.attacker});
  }
  strike_back(tx, crystal, damage.attacker);
  return true;
}

void add_crystals(Behaviours& behaviours) {
  behaviours.items("end_crystal", {.use_on_block = place_crystal});
}

}  // namespace orrery
