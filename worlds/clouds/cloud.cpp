#include "worlds/clouds/cloud.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/items/held.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float least_radius_blocks = 0.5F;
constexpr float blocks_per_use = -0.5F;
constexpr double cloud_height_blocks = 0.5;
constexpr std::int32_t brief_wait_ticks = 10;
constexpr std::int32_t dosing_interval_ticks = 5;
constexpr std::int32_t respite_ticks = 20;
constexpr double instant_strength = 0.5;
/// In a crowd, the others are spared until some of these have had their respite.
constexpr std::size_t max_dosed = 256;
constexpr std::int32_t creeper_cloud_ticks = 300;
constexpr float creeper_cloud_blocks = 2.5F;
constexpr std::int32_t creeper_dose_divisor = 4;
constexpr double bottling_reach_blocks = 2;

Box box_of_cloud(Vec3 at, double radius) {
  return {at - Vec3{radius, 0, radius}, at + Vec3{radius, cloud_height_blocks, radius}};
}

/// One that dwindles to nothing, and faster as it is used.
Cloud dwindling(std::vector<ActiveEffect> doses, float radius, std::int32_t duration_ticks) {
  return {.doses = std::move(doses),
          .radius_blocks = radius,
          .blocks_per_tick = -radius / static_cast<float>(duration_ticks),
          .blocks_per_dose = blocks_per_use,
          .wait_ticks = brief_wait_ticks,
          .duration_ticks = duration_ticks};
}

bool is_due_a_dose(const View& view, const Cloud& cloud, Vec3 middle, EntityId victim) {
  Vec3 offset = view.get<Body>(victim).position - middle;
  offset.y = 0;
  return is_alive(view, victim) && !is_spectator(view, victim) && view.find<Dragon>(victim) == nullptr &&
         offset.length_squared() <= cloud.radius_blocks * cloud.radius_blocks &&
         std::ranges::find(cloud.dosed, view.get<Identity>(victim).uuid, &Dosed::entity) == cloud.dosed.end();
}

void dose_those_inside(Tx& tx, EntityId entity, Cloud& cloud) {
  std::erase_if(cloud.dosed, [&](const Dosed& dosed) { return dosed.until_age_ticks <= cloud.age_ticks; });
  const Vec3 middle = tx.get<Body>(entity).position;
  for (const EntityId victim : tx.entities_in(box_of_cloud(middle, cloud.radius_blocks))) {
    if (cloud.dosed.size() >= max_dosed || cloud.radius_blocks < least_radius_blocks) {
      return;
    }
    if (!is_due_a_dose(tx, cloud, middle, victim)) {
      continue;
    }
    cloud.dosed.push_back({tx.get<Identity>(victim).uuid, cloud.age_ticks + respite_ticks});
    for (const ActiveEffect& dose : cloud.doses) {
      apply_dose(tx, victim, dose, data::facts_of(dose.effect).instant ? instant_strength : 1,
                 tx.entity_with(cloud.owner), entity);
    }
    cloud.radius_blocks += cloud.blocks_per_dose;
  }
}

void store_cloud(Tx& tx, EntityId entity, Cloud cloud) {
  if (cloud.radius_blocks < least_radius_blocks || cloud.age_ticks >= cloud.wait_ticks + cloud.duration_ticks) {
    tx.set(entity, Expired{});
    return;
  }
  cloud.radius_blocks = std::min(cloud.radius_blocks, Cloud::max_radius_blocks);
  tx.set(entity, std::move(cloud));
}

}  // namespace

EntityId spawn_cloud(Tx& tx, Vec3 at, Cloud cloud) {
  EntityData entity = make_entity(entity_kinds::area_effect_cloud, {at});
  entity.set(std::move(cloud));
  return tx.spawn(entity);
}

void leave_potion_cloud(Tx& tx, Vec3 at, const ItemStack& potion, EntityId thrower) {
  Cloud cloud = dwindling(doses_in(potion), Cloud{}.radius_blocks, Cloud::max_duration_ticks);
  if (const auto* identity = tx.find<Identity>(thrower)) {
    cloud.owner = identity->uuid;
  }
  if (!cloud.doses.empty()) {
    spawn_cloud(tx, at, std::move(cloud));
  }
}

void leave_effects_behind(Tx& tx, EntityId creeper) {
  const auto* all = tx.find<Effects>(creeper);
  if (all == nullptr) {
    return;
  }
  Cloud cloud = dwindling(all->active, creeper_cloud_blocks, creeper_cloud_ticks);
  for (ActiveEffect& dose : cloud.doses) {
    dose.ticks = dose.ticks > 0 ? std::max(dose.ticks / creeper_dose_divisor, 1) : dose.ticks;
  }
  spawn_cloud(tx, tx.get<Body>(creeper).position, std::move(cloud));
}

bool bottle_dragon_breath(Tx& tx, EntityId player, Hand hand) {
  const Box reach =
      occupied_box(tx, player).grown({bottling_reach_blocks, bottling_reach_blocks, bottling_reach_blocks});
  for (const EntityId entity : tx.entities_with<Cloud>()) {
    const Cloud& found = tx.get<Cloud>(entity);
    if (found.is_dragon_breath && tx.find<Expired>(entity) == nullptr &&
        box_of_cloud(tx.get<Body>(entity).position, found.radius_blocks).intersects(reach)) {
      Cloud cloud = found;
      cloud.radius_blocks += blocks_per_use;
      store_cloud(tx, entity, std::move(cloud));
      sound_for_others(tx, player, "item.bottle.fill_dragonbreath");
      exchange_held(tx, player, hand, {items::dragon_breath, 1});
      return true;
    }
  }
  return false;
}

void update_cloud(Tx& tx, EntityId entity) {
  const auto* found = tx.find<Cloud>(entity);
  if (tx.find<Expired>(entity) != nullptr) {
    return;
  }
  Cloud cloud = found != nullptr ? *found : Cloud{};
  ++cloud.age_ticks;
  if (cloud.age_ticks >= cloud.wait_ticks) {
    cloud.radius_blocks += cloud.blocks_per_tick;
    if (cloud.age_ticks % dosing_interval_ticks == 0 && !cloud.doses.empty()) {
      dose_those_inside(tx, entity, cloud);
    }
  }
  store_cloud(tx, entity, std::move(cloud));
}

}  // namespace orrery
