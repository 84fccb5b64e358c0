#include <algorithm>
#include <cmath>

#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/clouds/cloud.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/portals/gateway.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/projectiles/gust.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t water_color = 0x385dc6;
constexpr double splash_reach_blocks = 4;

void bump(Tx& tx, EntityId thrown, const Impact& impact) {
  if (impact.entity != EntityId::none) {
    const bool chills = tx.get<Identity>(thrown).kind == entity_kinds::snowball &&
                        tx.get<Identity>(impact.entity).kind == entity_kinds::blaze;
    hurt(tx, impact.entity, {damage_types::thrown, chills ? 3.0F : 0, owner_of(tx, thrown), thrown});
  }
  show_status(tx, thrown, EntityStatus::died);
}

void crack_egg(Tx& tx, EntityId egg, const Impact& impact) {
  bump(tx, egg, impact);
  if (random_for(tx, "chick", egg).below(8) == 0) {
    tx.set(tx.spawn(make_entity(entity_kinds::chicken, {impact.point})), Baby{});
  }
}

void land_pearl(Tx& tx, EntityId pearl, const Impact& impact) {
  constexpr float pearl_damage = 5;
  const EntityId owner = owner_of(tx, pearl);
  if (!is_alive(tx, owner) || tx.find<Leaving>(owner) != nullptr || tx.find<Sleeping>(owner) != nullptr) {
    return;
  }
  // Clear of the wall or the roof that it hit.
  Vec3 place = impact.point;
  if (impact.block && impact.block->face != Face::up) {
    place = place + BlockPos{}.beside(impact.block->face).corner() * (impact.block->face == Face::down ? 1.8 : 0.3);
  }
  teleport_within(tx, owner, {place, tx.get<Body>(owner).rotation});
  hurt(tx, owner, {damage_types::ender_pearl, pearl_damage});
  sound_for_all(tx, owner, "entity.player.teleport");
}

void spill_experience(Tx& tx, EntityId bottle, const Impact& impact) {
  Random random = random_for(tx, "bottle", bottle);
  const int least = 3 + random.below(5);
  show_spectacle(tx, Spectacle::potion_splashed, block_at(impact.point), water_color);
  spawn_orbs(tx, impact.point, least + random.below(5));
}

void douse_around(Tx& tx, BlockPos middle) {
  static const data::Tag fire = block_tag("fire");
  for (const BlockPos at : {middle, middle.beside(Face::north), middle.beside(Face::south), middle.beside(Face::west),
                            middle.beside(Face::east)}) {
    if (is(state_at(tx, at), fire)) {
      remove_block(tx, at);
    }
  }
}

void splash(Tx& tx, EntityId potion, const Impact& impact) {
  const ItemStack stack = projectile_of(tx, potion).stack;
  const std::vector<ActiveEffect> doses = doses_in(stack);
  const bool is_water = potion_of(stack) == "water";
  const bool lingers = tx.get<Identity>(potion).kind == entity_kinds::lingering_potion;
  if (lingers) {
    leave_potion_cloud(tx, impact.point, stack, owner_of(tx, potion));
  }
  for (const EntityId entity :
       tx.entities_in(Box{impact.point, impact.point}.grown({splash_reach_blocks, 2, splash_reach_blocks}))) {
    const double distance = std::sqrt((tx.get<Body>(entity).position - impact.point).length_squared());
    const double strength = entity == impact.entity ? 1 : 1 - distance / splash_reach_blocks;
    if (strength <= 0 || (lingers && !is_water) || !is_alive(tx, entity) || is_spectator(tx, entity)) {
      continue;
    }
    if (is_water) {
      extinguish(tx, entity);
    }
    for (const ActiveEffect& dose : doses) {
      apply_dose(tx, entity, dose, strength, owner_of(tx, potion), potion);
    }
  }
  if (is_water && impact.block) {
    douse_around(tx, impact.block->block.at.beside(impact.block->face));
  }
  const data::EffectFacts* first = doses.empty() ? nullptr : &data::facts_of(doses.front().effect);
  show_spectacle(tx,
                 first != nullptr && first->instant ? Spectacle::instant_potion_splashed : Spectacle::potion_splashed,
                 block_at(impact.point), first != nullptr ? static_cast<std::int32_t>(first->color) : water_color);
}

bool may_change_blocks(const View& view, EntityId fireball) {
  return !projectile_of(view, fireball).owner || rule_is_on(view, GameRule::mob_griefing);
}

void blow_up(Tx& tx, EntityId fireball, const Impact& impact) {
  constexpr float direct_hit_damage = 6;
  const EntityId owner = owner_of(tx, fireball);
  constexpr float returned_damage = 1000;
  const auto* victim = tx.find<Identity>(impact.entity);
  if (victim != nullptr && victim->kind == entity_kinds::ghast && is_player(tx, owner)) {
    // Not as fire, which a ghast does not feel.
    hurt(tx, impact.entity, {damage_types::thrown, returned_damage, owner, fireball});
  } else {
    hurt(tx, impact.entity, {damage_types::fireball, direct_hit_damage, owner, fireball});
  }
  explode(tx, {.center = impact.point,
               .radius = 1,
               .source = fireball,
               .culprit = owner,
               .drop_decay = GameRule::mob_explosion_drop_decay,
               .starts_fires = true,
               .breaks_blocks = may_change_blocks(tx, fireball)});
}

void scorch(Tx& tx, EntityId fireball, const Impact& impact) {
  constexpr float fireball_damage = 5;
  constexpr int fireball_burn_ticks = 100;
  if (impact.block) {
    if (may_change_blocks(tx, fireball)) {
      start_fire(tx, impact.block->block.at.beside(impact.block->face));
    }
  } else if (hurt(tx, impact.entity,
                  {damage_types::unattributed_fireball, fireball_damage, owner_of(tx, fireball), fireball})) {
    set_on_fire(tx, impact.entity, fireball_burn_ticks);
  }
}

void burst_into_wind(Tx& tx, EntityId charge, const Impact& impact) {
  constexpr Gust thrown_gust{1.2F, 1.22};
  constexpr Gust breeze_gust{3, 1};
  constexpr double standoff_blocks = 0.25;
  hurt(tx, impact.entity, {damage_types::wind_charge, 1, owner_of(tx, charge), charge});
  const Vec3 out = impact.block ? BlockPos{}.beside(impact.block->face).corner() : Vec3{};
  const bool is_thrown = tx.get<Identity>(charge).kind == entity_kinds::wind_charge;
  release_gust(tx, impact.point + out * standoff_blocks, is_thrown ? thrown_gust : breeze_gust);
}

struct ThrownKind {
  EntityKind kind;
  Ballistics ballistics;
  void (*land)(Tx&, EntityId, const Impact&);
};

constexpr std::array thrown_kinds{
    ThrownKind{entity_kinds::snowball, {.gravity = 0.03}, bump},
    ThrownKind{entity_kinds::egg, {.gravity = 0.03}, crack_egg},
    ThrownKind{entity_kinds::ender_pearl, {.gravity = 0.03}, land_pearl},
    ThrownKind{entity_kinds::experience_bottle, {.gravity = 0.07}, spill_experience},
    ThrownKind{entity_kinds::splash_potion, {.gravity = 0.05}, splash},
    ThrownKind{entity_kinds::wind_charge, {.drag = 1, .water_drag = 1}, burst_into_wind},
    ThrownKind{entity_kinds::breeze_wind_charge, {.drag = 1, .water_drag = 1}, burst_into_wind},
    ThrownKind{entity_kinds::lingering_potion, {.gravity = 0.05}, splash},
    ThrownKind{entity_kinds::small_fireball, {.drag = 1, .water_drag = 1}, scorch},
    ThrownKind{entity_kinds::fireball, {.drag = 1, .water_drag = 1}, blow_up},
};

}  // namespace

void update_thrown(Tx& tx, EntityId thrown) {
  const ThrownKind& kind = *std::ranges::find(thrown_kinds, tx.get<Identity>(thrown).kind, &ThrownKind::kind);
  if (kind.kind == entity_kinds::ender_pearl && is_caught_by_gateway(tx, thrown)) {
    return;
  }
  if (const auto impact = fly(tx, thrown, kind.ballistics)) {
    kind.land(tx, thrown, *impact);
    tx.set(thrown, Expired{});
  }
}

}  // namespace orrery
