#include "net/replication/looks.hpp"

#include <algorithm>
#include <cstdint>

#include "net/protocol/item_codec.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "net/replication/animal_looks.hpp"
#include "net/replication/boss_looks.hpp"
#include "net/replication/entity_replica.hpp"
#include "net/replication/gear_looks.hpp"
#include "net/replication/mob_looks.hpp"
#include "net/replication/vehicle_looks.hpp"
#include "net/replication/villager_looks.hpp"
#include "worlds/data/effect_names.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/world_log.hpp"

// To show a component, write a `show` for it, and a `hide` if an entity can lose it, and list it in `apply_looks`.
namespace orrery::net {
namespace {

/// The entries that all entities, or all living ones, have are at the same places as the player's.
namespace common = metadata_index::player;

enum class WirePose : std::uint8_t { standing = 0, gliding = 1, sleeping = 2, swimming = 3, crouching = 5, dying = 7 };
enum SharedFlag : std::uint8_t {
  on_fire = 0x01,
  sneaking = 0x02,
  sprinting = 0x08,
  swimming = 0x10,
  invisible = 0x20,
  glowing = 0x40,
  gliding = 0x80
};
enum LivingFlag : std::uint8_t { using_item = 0x01, with_off_hand = 0x02, spinning = 0x04 };

WirePose wire_pose_of(const Tracked& entity) {
  constexpr std::array by_pose{WirePose::standing, WirePose::crouching, WirePose::swimming};
  if (entity.health <= 0) {
    return WirePose::dying;
  }
  if (entity.asleep) {
    return WirePose::sleeping;
  }
  const Avatar* avatar = entity.avatar.get();
  if (avatar == nullptr) {
    return WirePose::standing;
  }
  const Pose pose = avatar->stance.pose(avatar->abilities.flying);
  return avatar->stance.gliding ? WirePose::gliding : by_pose.at(static_cast<std::size_t>(pose));
}

void show_visibility(Tracked& entity) {
  const bool spectates = entity.avatar && entity.avatar->abilities.mode == GameMode::spectator;
  entity.metadata.set_flag(common::shared_flags, invisible, entity.unseen || entity.quirks.invisible || spectates);
  entity.metadata.set_flag(common::shared_flags, glowing, entity.glows || entity.quirks.glowing);
}

void show_pose(Tracked& entity) {
  entity.metadata.set_number(common::pose, MetadataType::pose, static_cast<int>(wire_pose_of(entity)));
}

/// What hangs on a wall needs a direction: the client disconnects on a painting that faces down.
void show(Tracked& entity, const Identity& identity) {
  if (identity.kind == entity_kinds::painting || identity.kind == entity_kinds::item_frame ||
      identity.kind == entity_kinds::glow_item_frame) {
    entity.spawn_data = static_cast<std::int32_t>(Face::south);
  }
}

void show(Tracked& entity, const Health& health) {
  entity.health = health.points;
  entity.metadata.set(common::health, MetadataType::float_value,
                      [&](PacketWriter& packet) { packet.put<float>(health.points); });
  if (entity.avatar) {
    entity.metadata.set_float(common::player_absorption, health.absorption);
  }
  show_pose(entity);
}

void show(Tracked& entity, const FallingBlock& falling) {
  entity.spawn_data = static_cast<std::int32_t>(falling.state);
}

void show(Tracked& entity, const DroppedItem& dropped) {
  entity.metadata.set(metadata_index::item::item, MetadataType::item_stack,
                      [&](PacketWriter& packet) { write_slot_for_show(packet, dropped.stack); });
}

void show(Tracked& player, const Stance& stance) {
  player.metadata.set_flag(common::shared_flags, sneaking, stance.sneaking);
  player.metadata.set_flag(common::shared_flags, sprinting, stance.sprinting);
  player.metadata.set_flag(common::shared_flags, swimming, stance.swimming);
  const std::uint32_t version = player.metadata.version();
  player.metadata.set_flag(common::shared_flags, gliding, stance.gliding);
  // Only the server ends a glide.
  player.own_metadata_due |= player.metadata.version() != version;
  show_pose(player);
}

void show(Tracked& player, const Abilities& /*abilities*/) {
  show_visibility(player);
  show_pose(player);
}

void show_name(Tracked& entity, const Text* name, bool always_visible) {
  entity.metadata.set(common::custom_name, MetadataType::optional_component, [&](PacketWriter& packet) {
    packet.boolean(name != nullptr);
    if (name != nullptr) {
      packet.text(*name);
    }
  });
  entity.metadata.set_number(common::custom_name_visible, MetadataType::boolean, always_visible ? 1 : 0);
}

void show(Tracked& entity, const CustomName& custom) {
  show_name(entity, &custom.name, custom.always_visible);
}

void hide(Tracked& entity, const CustomName& /*custom*/) {
  show_name(entity, nullptr, false);
}

void show(Tracked& entity, const Condition& condition) {
  entity.metadata.set_flag(common::shared_flags, on_fire, condition.fire_ticks > 0);
  entity.metadata.set_number(common::ticks_frozen, MetadataType::int_value, condition.frozen_ticks);
  if (entity.avatar) {
    entity.metadata.set_number(common::air_supply, MetadataType::int_value, condition.air_ticks, full_air_ticks);
  }
}

void hide(Tracked& entity, const Condition& /*condition*/) {
  show(entity, Condition{});
}

void write_swirls(PacketWriter& packet, const std::vector<ActiveEffect>& active) {
  static const std::int32_t swirl = data::registry_id("particle_type", "entity_effect").value();
  constexpr std::uint32_t opaque = 0xff000000;
  constexpr std::uint32_t faint = 0x26000000;
  packet.count(std::ranges::count_if(active, &ActiveEffect::particles));
  for (const ActiveEffect& effect : active) {
    if (effect.particles) {
      packet.varint(swirl);
      packet.put<std::uint32_t>(data::facts_of(effect.effect).color | (effect.ambient ? faint : opaque));
    }
  }
}

void show(Tracked& entity, const Effects& all) {
  const auto has = [&](Effect effect) {
    return std::ranges::find(all.active, effect, &ActiveEffect::effect) != all.active.end();
  };
  entity.unseen = has(effects::invisibility);
  entity.glows = has(effects::glowing);
  show_visibility(entity);
  entity.metadata.set(common::effect_particles, MetadataType::particles,
                      [&](PacketWriter& packet) { write_swirls(packet, all.active); });
  const bool ambient = !all.active.empty() && std::ranges::all_of(all.active, &ActiveEffect::ambient);
  entity.metadata.set_number(common::effect_ambience, MetadataType::boolean, ambient ? 1 : 0);
}

void hide(Tracked& entity, const Effects& /*effects*/) {
  show(entity, Effects{});
}

void show_bed(Tracked& entity, std::optional<BlockPos> bed) {
  entity.asleep = bed.has_value();
  entity.metadata.set(common::sleeping_pos, MetadataType::optional_block_pos, [&](PacketWriter& packet) {
    packet.boolean(bed.has_value());
    if (bed) {
      packet.position(*bed);
    }
  });
  show_pose(entity);
}

void show(Tracked& entity, const Sleeping& sleeping) {
  show_bed(entity, sleeping.bed);
}

void hide(Tracked& entity, const Sleeping& /*sleeping*/) {
  show_bed(entity, std::nullopt);
}

void show(Tracked& entity, const UsingItem& use) {
  entity.metadata.set_flag(common::living_entity_flags, using_item, true);
  entity.metadata.set_flag(common::living_entity_flags, with_off_hand, use.hand == Hand::off);
}

void hide(Tracked& entity, const UsingItem& /*use*/) {
  entity.metadata.set_flag(common::living_entity_flags, using_item | with_off_hand, false);
}

void show(Tracked& player, const Spinning& /*spin*/) {
  player.metadata.set_flag(common::living_entity_flags, spinning, true);
}

void hide(Tracked& player, const Spinning& /*spin*/) {
  player.metadata.set_flag(common::living_entity_flags, spinning, false);
}

void show(Tracked& entity, const Quirks& quirks) {
  entity.quirks = quirks;
  show_visibility(entity);
  entity.metadata.set_number(common::silent, MetadataType::boolean, quirks.silent ? 1 : 0);
  entity.metadata.set_number(common::no_gravity, MetadataType::boolean, quirks.weightless ? 1 : 0);
}

void show(Tracked& entity, const ExperienceOrb& orb) {
  entity.metadata.set_number(metadata_index::experience_orb::value, MetadataType::int_value, orb.points);
}

bool is_arrow(const Tracked& entity) {
  return entity.identity->kind == entity_kinds::arrow || entity.identity->kind == entity_kinds::spectral_arrow ||
         entity.identity->kind == entity_kinds::trident;
}

/// Clients count it down by themselves.
void show(Tracked& entity, const Fuse& fuse) {
  if (entity.identity->kind == entity_kinds::tnt && (!entity.shown || fuse.ticks % 20 == 0)) {
    entity.metadata.set_number(metadata_index::tnt::fuse, MetadataType::int_value, fuse.ticks, Fuse{}.ticks);
  }
}

/// Of what is thrown, only these have more than one look.
void show(Tracked& entity, const Projectile& projectile) {
  show_missile(entity, projectile);
  const EntityKind kind = entity.identity->kind;
  if ((kind == entity_kinds::splash_potion || kind == entity_kinds::lingering_potion || kind == entity_kinds::egg) &&
      !projectile.stack.empty()) {
    entity.metadata.set(metadata_index::egg::item_stack, MetadataType::item_stack,
                        [&](PacketWriter& packet) { write_slot_for_show(packet, projectile.stack); });
  }
}

void show(Tracked& entity, const Flight& flight) {
  constexpr std::uint8_t critical_flag = 0x01;
  if (is_arrow(entity)) {
    entity.metadata.set_flag(metadata_index::arrow::flags, critical_flag, flight.critical);
    entity.metadata.set_number(metadata_index::arrow::in_ground, MetadataType::boolean, flight.stuck_in ? 1 : 0);
  }
}

template <class Component>
void follow(const SealedTick& tick, EntityReplica& entities) {
  for (const ComponentChange<Component>& change : tick.log.lane<ComponentChange<Component>>()) {
    Tracked& entity = *entities.find(change.key);
    if (!entity.identity) {
      continue;
    }
    const std::uint32_t version = entity.metadata.version();
    if (change.after) {
      // One that names another entity needs that one's id on the wire.
      if constexpr (requires { show(entity, *change.after, entities); }) {
        show(entity, *change.after, entities);
      } else {
        show(entity, *change.after);
      }
    } else if constexpr (requires { hide(entity, *change.before); }) {
      hide(entity, *change.before);
    }
    if (entity.metadata.version() != version) {
      entities.touch(change.key);
      // A client knows how it stands, and an echo could undo its next change.
      entity.own_metadata_due |= !std::is_same_v<Component, Stance>;
    }
  }
}

}  // namespace

void apply_looks(const SealedTick& tick, EntityReplica& entities) {
  follow<Identity>(tick, entities);
  follow<Health>(tick, entities);
  follow<CustomName>(tick, entities);
  follow<FallingBlock>(tick, entities);
  follow<DroppedItem>(tick, entities);
  follow<Fuse>(tick, entities);
  follow<Projectile>(tick, entities);
  follow<Flight>(tick, entities);
  follow<Spent>(tick, entities);
  follow<Spinning>(tick, entities);
  follow<Hanging>(tick, entities);
  follow<Stand>(tick, entities);
  follow<Quirks>(tick, entities);
  follow_lines(tick, entities);
  follow<Dent>(tick, entities);
  follow<Rowing>(tick, entities);
  follow<Firebox>(tick, entities);
  follow<Horse>(tick, entities);
  follow<Cargo>(tick, entities);
  follow<Dash>(tick, entities);
  follow<Stance>(tick, entities);
  follow<Abilities>(tick, entities);
  follow<Condition>(tick, entities);
  follow<Effects>(tick, entities);
  follow<Sleeping>(tick, entities);
  follow<UsingItem>(tick, entities);
  follow<ExperienceOrb>(tick, entities);
  follow<Baby>(tick, entities);
  follow<Target>(tick, entities);
  follow<Exertion>(tick, entities);
  follow<Metamorphosis>(tick, entities);
  follow<CarriedBlock>(tick, entities);
  follow<GuardianBeam>(tick, entities);
  follow<Cheering>(tick, entities);
  follow<Casting>(tick, entities);
  follow<CubeSize>(tick, entities);
  follow<Swell>(tick, entities);
  follow<Dragon>(tick, entities);
  follow<EndCrystal>(tick, entities);
  follow<Cloud>(tick, entities);
  follow<Forming>(tick, entities);
  follow<Fleece>(tick, entities);
  follow<Vocation>(tick, entities);
  follow<Displeasure>(tick, entities);
  follow<Curing>(tick, entities);
  follow<Golem>(tick, entities);
  follow<Variant>(tick, entities);
  follow<Tame>(tick, entities);
}

void show_settings(Tracked& player, const ClientSettings& settings) {
  player.metadata.set(common::player_main_hand, MetadataType::humanoid_arm,
                      [&](PacketWriter& packet) { packet.varint(settings.left_handed ? 0 : 1); });
  player.metadata.set_byte(common::player_mode_customisation, settings.skin_parts);
  player.own_metadata_due = true;
}

}  // namespace orrery::net
