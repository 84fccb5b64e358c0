#include "net/replication/looks.hpp"

#include "net/protocol/item_codec.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "net/replication/entity_replica.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/store/world_log.hpp"

// To show a component, write a `show` for it, and a `hide` if an entity can lose it, and list it in `apply_looks`.
namespace orrery::net {
namespace {

/// The entries that all entities, or all living ones, have are at the same places as the player's.
namespace common = metadata_index::player;

enum class WirePose : std::uint8_t { standing = 0, crouching = 5, dying = 7 };
enum SharedFlag : std::uint8_t { sneaking = 0x02, sprinting = 0x08, invisible = 0x20 };

WirePose wire_pose_of(const Tracked& entity) {
  if (entity.health <= 0) {
    return WirePose::dying;
  }
  const Avatar* avatar = entity.avatar.get();
  const bool crouches = avatar != nullptr && avatar->stance.sneaking && !avatar->abilities.flying;
  return crouches ? WirePose::crouching : WirePose::standing;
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
  show_pose(entity);
}

void show(Tracked& entity, const DroppedItem& dropped) {
  entity.metadata.set(metadata_index::item::item, MetadataType::item_stack,
                      [&](PacketWriter& packet) { write_slot_for_show(packet, dropped.stack); });
}

void show(Tracked& player, const Stance& stance) {
  player.metadata.set_flag(common::shared_flags, sneaking, stance.sneaking);
  player.metadata.set_flag(common::shared_flags, sprinting, stance.sprinting);
  show_pose(player);
}

void show(Tracked& player, const Abilities& abilities) {
  player.metadata.set_flag(common::shared_flags, invisible, abilities.mode == GameMode::spectator);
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

template <class Component>
void follow(const SealedTick& tick, EntityReplica& entities) {
  for (const ComponentChange<Component>& change : tick.log.lane<ComponentChange<Component>>()) {
    Tracked& entity = *entities.find(change.key);
    if (!entity.identity) {
      continue;
    }
    const std::uint32_t version = entity.metadata.version();
    if (change.after) {
      show(entity, *change.after);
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
  follow<DroppedItem>(tick, entities);
  follow<Stance>(tick, entities);
  follow<Abilities>(tick, entities);
}

void show_settings(Tracked& player, const ClientSettings& settings) {
  player.metadata.set(common::player_main_hand, MetadataType::humanoid_arm,
                      [&](PacketWriter& packet) { packet.varint(settings.left_handed ? 0 : 1); });
  player.metadata.set_byte(common::player_mode_customisation, settings.skin_parts);
  player.own_metadata_due = true;
}

}  // namespace orrery::net
