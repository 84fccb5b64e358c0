#include "worlds/format/entity_soundness.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <limits>

#include "worlds/data/attributes.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery::soundness {
namespace {

/// A crafting table's grid and result.
constexpr int max_bench_slots = 10;

void check(const ItemStack& stack) {
  require(between(stack.count, 0, largest_stack_size) && stack.empty() == (stack.item == Item::air),
          "a stack has an impossible count");
  require(!stack.components || (!stack.empty() && !stack.components->entries().empty()),
          "a stack has components but no item, or an empty set of them");
}

void check(const std::vector<ItemStack>& stacks, int slots) {
  require(std::ssize(stacks) == slots, "an inventory or a container has the wrong number of slots");
  for (const ItemStack& stack : stacks) {
    check(stack);
  }
}

void check(const Inventory& inventory) {
  check(inventory.stacks, slots::count);
  check(inventory.cursor);
  check(inventory.bench, std::min(static_cast<int>(inventory.bench.size()), max_bench_slots));
  require(between(inventory.selected, 0, slots::off_hand - slots::first_hotbar - 1),
          "the selected slot is not in the hotbar");
}

void check(const EnderChest& chest) {
  check(chest.stacks, chest.stacks.empty() ? 0 : EnderChest::slot_count);
}

void check(const Health& health) {
  require(std::isfinite(health.points) && between(health.absorption, 0, FLT_MAX),
          "an entity's health is not a finite number");
}

void check(const Placement& placement) {
  require(within_world_limits(placement.position), "a position is outside the world's limits");
  require(std::isfinite(placement.rotation.yaw) && std::isfinite(placement.rotation.pitch),
          "a rotation is not a finite number");
}

void check(const Body& body) {
  check(placement_of(body));
  require(std::isfinite(body.velocity.length_squared()), "a velocity is not a finite number");
}

void check(const Projectile& projectile) {
  check(projectile.stack);
  check(projectile.weapon);
}

void check(const Hanging& hanging) {
  check(hanging.stack);
  require(hanging.facing <= Face::east && between(hanging.turns, 0, Hanging::turn_count - 1),
          "a frame or a painting faces an impossible way");
}

void check(const Stand& stand) {
  const auto is_sane = [](Vec3 angles) { return between(angles.length_squared(), 0, 1e6); };
  require((stand.pose.empty() || stand.pose.size() == Stand::limb_count) && std::ranges::all_of(stand.pose, is_sane),
          "an armour stand has an impossible pose");
}

void check(const FallingBlock& falling) {
  require(between(falling.ticks, 0, std::numeric_limits<std::int32_t>::max() - 1) &&
              between(falling.fallen_blocks, 0, 1e9) && between(falling.damage_per_block, 0, 1e9F),
          "a falling block has an impossible age, fall or weight");
}

void check(const DroppedItem& dropped) {
  check(dropped.stack);
}

void check(const Condition& condition) {
  constexpr std::int32_t longest_ticks = INT16_MAX;
  for (const std::int32_t ticks : {condition.fire_ticks, condition.heat, condition.air_ticks, condition.frozen_ticks,
                                   condition.immune_ticks, condition.credit_ticks}) {
    require(between(ticks, -longest_ticks, longest_ticks), "an entity's condition lasts impossibly long");
  }
  require(std::isfinite(condition.fallen_blocks + condition.last_damage + condition.harm) &&
              between(condition.stuck.length_squared(), 0, 16),
          "an entity's condition has an impossible number");
}

void check(const Effects& all) {
  for (const auto* list : {&all.active, &all.hidden}) {
    for (const ActiveEffect& effect : *list) {
      require((effect.ticks > 0 || effect.ticks == ActiveEffect::endless) &&
                  between(effect.amplifier, 0, ActiveEffect::max_amplifier),
              "an effect has an impossible time or level");
    }
  }
}

void check(const Hunger& hunger) {
  require(between(hunger.food, 0, full_food) && between(hunger.saturation, 0, full_food) &&
              between(hunger.exhaustion, 0, FLT_MAX) && between(hunger.ticks, 0, INT16_MAX),
          "a player's hunger is impossible");
}

void check(const Experience& experience) {
  require(between(experience.level, 0, max_experience_level) && between(experience.progress, 0, 1),
          "a player's experience is impossible");
}

void check(const ExperienceOrb& orb) {
  require(between(orb.points, 0, INT16_MAX) && orb.count > 0 && between(orb.age_ticks, 0, INT16_MAX),
          "an orb has an impossible worth or age");
}

void check(const RespawnPoint& point) {
  check(Placement{point.at.corner(), point.rotation});
  require(point.world != WorldId::none, "a respawn point is in no world");
}

void check(const Cargo& cargo) {
  check(cargo.stacks, std::clamp(static_cast<int>(cargo.stacks.size()), Cargo::tack_slots, Cargo::chest_slots));
}

void check(const Firebox& firebox) {
  require(between(firebox.ticks, 0, Firebox::most_ticks) && between(firebox.thrust.length_squared(), 0, 1e6),
          "a furnace minecart has impossible fuel or thrust");
}

void check(const Horse& horse) {
  require(between(horse.max_health, 1, 1024) && between(horse.movement_speed, 0, 1) &&
              between(horse.jump_strength, 0, 2) && between(horse.color, 0, Horse::colors - 1) &&
              between(horse.pattern, 0, Horse::patterns - 1) && between(horse.temper, 0, Horse::full_temper),
          "a horse has an impossible build, coat or temper");
}

void check(const PortalContact& contact) {
  require(contact.ticks >= 0 && contact.cooldown_ticks >= 0, "a wait at a portal is negative");
}

void check(const OtherProfiles& others) {
  for (const Profile& profile : others.profiles) {
    check(profile.health);
    check(profile.hunger);
    check(profile.experience);
    check(profile.effects);
    if (profile.respawn_point) {
      check(*profile.respawn_point);
    }
    check(profile.inventory);
    check(profile.ender_chest);
  }
}

void check(const Gear& gear) {
  check(gear.stacks, Gear::slot_count);
}

void check(const Baby& baby) {
  require(between(baby.ticks_left, 0, Baby::childhood_ticks), "a baby has an impossible age");
}

void check(const CubeSize& cube) {
  require(between(cube.size, 1, CubeSize::largest), "a slime has an impossible size");
}

void check(const Swell& swell) {
  require(between(swell.ticks, 0, Swell::bursting_ticks), "a creeper has swollen impossibly far");
}

void check(const Metamorphosis& change) {
  require(between(change.ticks, 0, INT16_MAX), "a mob has been changing its kind for impossibly long");
}

void check(const Admiring& admiring) {
  require(between(admiring.ticks, 0, INT16_MAX), "a piglin has admired its gold for impossibly long");
}

void check(const Conjured& conjured) {
  require(between(conjured.ticks_left, INT16_MIN, INT16_MAX), "a spell lasts impossibly long");
}

void check(const Portent& portent) {
  check(Placement{portent.at.corner()});
}

void check(const Patrol& patrol) {
  check(Placement{patrol.goal.corner()});
}

void check(const Dragon& dragon) {
  for (const std::int32_t count : {dragon.ticks, dragon.aiming_ticks, dragon.breaths}) {
    require(between(count, 0, Dragon::longest_phase_ticks), "a dragon has an impossible count");
  }
  require(within_world_limits(dragon.goal.value_or(Vec3{})) && between(dragon.turn_degrees, -360, 360) &&
              between(dragon.damage_suffered, 0, FLT_MAX),
          "a dragon has an impossible goal, turn or wound");
}

void check(const Cloud& cloud) {
  for (const std::int32_t ticks : {cloud.wait_ticks, cloud.duration_ticks, cloud.age_ticks}) {
    require(between(ticks, 0, INT16_MAX), "a cloud lasts impossibly long");
  }
  for (const float blocks : {cloud.radius_blocks, cloud.blocks_per_tick, cloud.blocks_per_dose}) {
    require(between(blocks, -Cloud::max_radius_blocks, Cloud::max_radius_blocks), "a cloud has an impossible size");
  }
}

void check(const Forming& forming) {
  require(between(forming.ticks_left, 0, Forming::full_ticks), "a wither takes impossibly long to form");
}

void check(const EntityTags& tags) {
  require(!tags.names.empty() && strictly_ascending(tags.names), "an entity's tags are empty or out of order");
}

void check(const CustomName& custom) {
  require(!refusal_to_keep(custom.name), "an entity's name is too long");
}

void check(const Breeding& breeding) {
  require(between(breeding.love_ticks, 0, INT16_MAX) && between(breeding.rest_ticks, 0, INT16_MAX),
          "an animal's breeding times are impossible");
}

void check(const Laying& laying) {
  require(between(laying.ticks, 0, INT16_MAX), "a hen's next egg is impossibly far off");
}

void check(const Vocation& vocation) {
  require(between(vocation.level, 1, Vocation::master_level), "a villager has an impossible level");
}

void check(const Wares& wares) {
  require(std::ssize(wares.trades) <= Wares::most_trades && between(wares.experience, 0, Wares::most_experience),
          "a merchant has too many trades or impossible experience");
  for (const Trade& trade : wares.trades) {
    check({trade.cost, trade.second_cost, trade.result}, 3);
    constexpr std::int32_t most = Trade::largest_figure;
    require(!trade.cost.empty() && !trade.result.empty() && between(trade.uses, 0, most) &&
                between(trade.max_uses, 0, most) && between(trade.experience, 0, most) &&
                between(trade.demand, -most, most) && between(trade.price_multiplier, 0, 1) && trade.surcharge == 0,
            "a trade has no goods or impossible terms");
  }
}

void check(const Haunts& haunts) {
  for (const auto& site : {haunts.bed, haunts.job_site, haunts.bell}) {
    require(!site || within_world_limits(site->corner()), "a villager claims a block outside the world's limits");
  }
}

void check(const Pockets& pockets) {
  check(pockets.stacks, Pockets::slot_count);
}

void check_if_present(const auto&... values) {
  ((values ? check(*values) : void()), ...);
}

}  // namespace

void check_stacks(const std::vector<ItemStack>& stacks, int slots) {
  check(stacks, slots);
}

void check_placement(const std::optional<Placement>& placement) {
  check_if_present(placement);
}

void check_harmless(const EntityData& entity) {
  require(entity.identity && entity.identity->uuid != Uuid{} && entity.body, "an entity has no identity or no body");
  EntityData lasting = entity;
  lasting.drop_transient_components();
  // Bodies with a NaN in them are equal here too, since the copy shares them.
  require(lasting == entity, "an entity has a component that is never saved");
  check_if_present(entity.condition, entity.effects, entity.hunger, entity.experience, entity.experience_orb,
                   entity.respawn_point);
  check_if_present(entity.body, entity.health, entity.dropped_item, entity.inventory, entity.other_profiles);
  check_if_present(entity.ender_chest, entity.portal_contact, entity.falling_block);
  check_if_present(entity.cargo, entity.firebox, entity.horse);
  check_if_present(entity.projectile, entity.tags, entity.custom_name);
  check_if_present(entity.hanging, entity.stand);
  require(entity.identity->kind != entity_kinds::painting || !entity.hanging || !is_vertical(entity.hanging->facing),
          "a painting faces up or down");
  check_if_present(entity.metamorphosis, entity.admiring, entity.conjured, entity.portent, entity.patrol);
  check_if_present(entity.gear, entity.baby, entity.cube_size, entity.swell);
  check_if_present(entity.dragon, entity.cloud, entity.forming);
  check_if_present(entity.vocation, entity.wares, entity.haunts, entity.pockets);
  check_if_present(entity.breeding, entity.laying);

  const EntityKind kind = entity.identity->kind;
  require((!entity.dragon || (kind == entity_kinds::ender_dragon && entity.health)) &&
              (!entity.cloud || kind == entity_kinds::area_effect_cloud),
          "an entity is a dragon or a cloud, but not by its kind");
  const bool has_parts_of_player = entity.player || entity.abilities || entity.inventory || entity.other_profiles;
  require((kind == entity_kinds::player ? !entity.expired : !has_parts_of_player) &&
              (kind == entity_kinds::item || !(entity.dropped_item || entity.item_age)),
          "an entity has a component of another kind of entity");
  require(kind != entity_kinds::player || !(entity.gear || entity.baby || entity.cube_size || entity.cargo),
          "a player has a component of a mob");
}

void check_whole(const EntityData& entity) {
  check_harmless(entity);
  require(entity.identity->kind != entity_kinds::falling_block || entity.falling_block, "a falling block has no block");
  if (entity.identity->kind == entity_kinds::item) {
    require(entity.dropped_item && entity.item_age, "a dropped item has no stack or no age");
  } else if (entity.identity->kind == entity_kinds::experience_orb) {
    require(entity.experience_orb != nullptr, "an orb has no worth");
  } else if (entity.identity->kind == entity_kinds::player) {
    require(entity.player && entity.other_profiles, "a player has no name or no profiles");
    // One who has never entered a world is in no group yet.
    require(entity.player->group.empty() || (entity.abilities && entity.health && entity.inventory),
            "a player has no game mode, no health or no inventory");
  }
}

void check_outside_chunks(const EntityData& entity) {
  require(entity.id == EntityId::none, "an entity outside any chunk has a runtime id");
}

void check_traveller(const EntityData& traveller, const std::optional<Placement>& placement,
                     const std::optional<Crossing>& crossing) {
  require(!crossing || (between(crossing->share_along, 0, 1) && between(crossing->share_up, 0, 1) &&
                        (placement || crossing->exit != PortalExit::nether_portal)),
          "a traveller through a portal has no place to come out");
  check_whole(traveller);
  check_outside_chunks(traveller);
  check_if_present(placement);
}

}  // namespace orrery::soundness
