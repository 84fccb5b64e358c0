#include "worlds/anvil/entity_parts.hpp"
#include "worlds/commands/summoning/dressing.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery::anvil {
namespace {

constexpr auto always = Transcript::Presence::always;

void copy_hanging(const Transcript& tags, EntityData& entity) {
  Hanging hanging = entity.hanging ? *entity.hanging : Hanging{};
  std::optional at = block_at(entity.body->position);
  tags.position("block_pos", at);
  if (is_frame(entity.identity->kind)) {
    tags.number<std::int8_t>("Facing", hanging.facing, 0, static_cast<double>(Face::east));
    tags.number<std::int8_t>("ItemRotation", hanging.turns, 0, Hanging::turn_count - 1);
    tags.flag("Fixed", hanging.fixed);
    tags.stack("Item", hanging.stack);
  } else {
    // A painting's are counted clockwise from the south.
    auto turns = static_cast<std::int32_t>(std::ranges::find(horizontal_faces, opposite(hanging.facing)) -
                                           horizontal_faces.begin());
    tags.number<std::int8_t>("facing", turns, 0, horizontal_faces.size() - 1);
    hanging.facing = opposite(horizontal_faces.at(turns));
    tags.name("variant", hanging.motif);
  }
  if (tags.reading()) {
    entity.set(Body{at ? at->center() : entity.body->position});
    hang(entity, std::move(hanging));
  }
}

void copy_pose(const Transcript& tags, Stand& stand) {
  if (const Tag* pose = tags.tags().find("Pose"); tags.reading() && !Fields(pose).entries().empty()) {
    Dressing dressing;
    if (read_dressing(dressing, entity_kinds::armor_stand, {"Pose", *pose})) {
      stand.pose = dressing.stand->pose;
    }
  }
  for (int limb = 0; !tags.reading() && limb < std::ssize(stand.pose); ++limb) {
    const auto [x, y, z] = stand.pose[limb];
    inside(tags.tags(), "Pose")
        .set(std::string(word_at("Head Body LeftArm RightArm LeftLeg RightLeg", limb)),
             {List{{static_cast<float>(x)}, {static_cast<float>(y)}, {static_cast<float>(z)}}});
  }
}

void copy_stand(const Transcript& tags, Stand& stand) {
  tags.flag("ShowArms", stand.has_arms);
  tags.opposite_flag("NoBasePlate", stand.has_base);
  tags.flag("Marker", stand.marker);
  tags.number<std::int32_t>("DisabledSlots", stand.locks);
  copy_pose(tags, stand);
}

void copy_projectile(const Transcript& tags, EntityData& entity, bool sticks) {
  const bool is_rocket = entity.identity->kind == entity_kinds::firework_rocket;
  const auto copy_shot = [&](Projectile& shot) {
    tags.stack(sticks ? "item" : is_rocket ? "FireworksItem" : "Item", shot.stack);
    tags.uuid("Owner", shot.owner);
    if (sticks) {
      tags.stack("weapon", shot.weapon);
      // 2 is for players in creative mode alone.
      shot.can_be_picked_up = tags.reading() ? tags.fields().whole("pickup", 0) == 1 : shot.can_be_picked_up;
      if (shot.can_be_picked_up) {
        tags.tags().set("pickup", flag_tag(true));
      }
    }
  };
  tags.component(entity.projectile, copy_shot, always);
  const auto copy_flight = [&](Flight& flight) {
    bool is_stuck = flight.stuck_in.has_value();
    tags.flag("inGround", is_stuck);
    tags.flag("crit", flight.critical);
    tags.number<std::int16_t>("life", flight.ticks, 0, INT16_MAX);
    if (is_stuck) {
      tags.state("inBlockState", flight.stuck_in);
    }
  };
  if (sticks) {
    tags.component(entity.flight, copy_flight, always);
  }
}

void copy_cloud(const Transcript& tags, Cloud& cloud) {
  constexpr double largest = Cloud::max_radius_blocks;
  tags.number<float>("Radius", cloud.radius_blocks, 0, largest);
  tags.number<float>("RadiusPerTick", cloud.blocks_per_tick, -largest, largest);
  tags.number<float>("RadiusOnUse", cloud.blocks_per_dose, -largest, largest);
  tags.number<std::int32_t>("WaitTime", cloud.wait_ticks, 0, INT16_MAX);
  tags.number<std::int32_t>("Duration", cloud.duration_ticks, 0, INT16_MAX);
  tags.number<std::int32_t>("Age", cloud.age_ticks, 0, INT16_MAX);
  tags.within("potion_contents",
              [&cloud](const Transcript& potion) { copy_effects(potion, "custom_effects", cloud.doses); });
}

void copy_vehicle(const Transcript& tags, EntityData& entity) {
  const EntityKind kind = entity.identity->kind;
  // One that holds things is made with its slots.
  if (entity.cargo) {
    Cargo cargo = *entity.cargo;
    tags.slots("Items", cargo.stacks);
    if (!tags.reading() && !std::ranges::all_of(cargo.stacks, &ItemStack::empty)) {
      tags.tags().erase("LootTable");
    }
    entity.set(std::move(cargo));
  }
  if (kind == entity_kinds::furnace_minecart) {
    tags.component(entity.firebox, [&](Firebox& firebox) {
      constexpr double strongest = 100;
      tags.number<std::int16_t>("Fuel", firebox.ticks, 0, Firebox::most_ticks);
      tags.number<double>("PushX", firebox.thrust.x, -strongest, strongest);
      tags.number<double>("PushZ", firebox.thrust.z, -strongest, strongest);
    });
  } else if (kind == entity_kinds::hopper_minecart) {
    bool is_locked = entity.hopper_lock != nullptr;
    tags.opposite_flag("Enabled", is_locked, true);
    entity.hopper_lock = is_locked ? std::make_shared<const HopperLock>() : nullptr;
  }
}

void copy_loose_thing(const Transcript& tags, EntityData& entity) {
  const EntityKind kind = entity.identity->kind;
  if (kind == entity_kinds::item) {
    tags.component(entity.dropped_item, [&](DroppedItem& dropped) { tags.stack("Item", dropped.stack); }, always);
    const auto copy_item_age = [&](ItemAge& age) {
      tags.number<std::int16_t>("Age", age.ticks, INT16_MIN, INT16_MAX);
      tags.number<std::int16_t>("PickupDelay", age.pickup_delay_ticks, 0, INT16_MAX);
    };
    tags.component(entity.item_age, copy_item_age, always);
  } else if (kind == entity_kinds::experience_orb) {
    const auto copy_orb = [&](ExperienceOrb& orb) {
      tags.number<std::int16_t>("Value", orb.points, 0, INT16_MAX);
      tags.number<std::int32_t>("Count", orb.count, 1);
      tags.number<std::int16_t>("Age", orb.age_ticks, 0, INT16_MAX);
    };
    tags.component(entity.experience_orb, copy_orb, always);
  } else if (kind == entity_kinds::falling_block) {
    FallingBlock falling = *entity.falling_block;
    std::optional state = falling.state;
    tags.state("BlockState", state);
    falling.state = state.value_or(falling.state);
    tags.number<std::int32_t>("Time", falling.ticks, 0, INT16_MAX);
    entity.set(falling);
  } else if (kind == entity_kinds::tnt) {
    tags.component(
        entity.fuse, [&](Fuse& fuse) { tags.number<std::int16_t>("fuse", fuse.ticks, 0, INT16_MAX); }, always);
  } else if (kind == entity_kinds::area_effect_cloud) {
    tags.component(entity.cloud, [&](Cloud& cloud) { copy_cloud(tags, cloud); }, always);
  }
}

}  // namespace

void copy_thing_parts(const Transcript& tags, EntityData& entity) {
  const EntityKind kind = entity.identity->kind;
  const std::string_view name = data::name_of(kind);
  if (is_hanging_kind(kind)) {
    copy_hanging(tags, entity);
  } else if (kind == entity_kinds::armor_stand) {
    tags.component(entity.stand, [&](Stand& stand) { copy_stand(tags, stand); }, always);
  } else if (kind == entity_kinds::end_crystal) {
    const auto copy_crystal = [&](EndCrystal& crystal) {
      tags.position("beam_target", crystal.beam);
      tags.flag("ShowBottom", crystal.has_base, true);
      tags.flag("Invulnerable", crystal.invulnerable);
    };
    tags.component(entity.end_crystal, copy_crystal, always);
  } else if (is_boat(kind) || is_minecart(kind)) {
    copy_vehicle(tags, entity);
  } else if (const bool sticks = is_among(name, "arrow spectral_arrow trident");
             sticks ||
             is_among(name,
                      "snowball egg ender_pearl experience_bottle splash_potion lingering_potion firework_rocket")) {
    copy_projectile(tags, entity, sticks);
  } else {
    copy_loose_thing(tags, entity);
  }
}

}  // namespace orrery::anvil
