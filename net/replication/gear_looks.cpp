#include "net/replication/gear_looks.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "net/protocol/item_codec.hpp"
#include "net/protocol/metadata_ids.hpp"
#include "net/replication/entity_replica.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/decor/motifs.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/projectiles/rocket.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

void set_stack(Tracked& entity, std::uint8_t index, const ItemStack& stack) {
  entity.metadata.set(index, MetadataType::item_stack,
                      [&](PacketWriter& packet) { write_slot_for_show(packet, stack); });
}

/// 0 for one that clients cannot know.
std::int32_t known_as(EntityReplica& entities, EntityId id) {
  const Tracked* entity = entities.find(id);
  if (entity == nullptr || !entity->identity) {
    return 0;
  }
  if (entity->avatar) {
    return entity->avatar->session ? entity->avatar->session->wire_id : 0;
  }
  return orrery::wire_id_of(id);
}

/// These entries have 0 for none.
std::int32_t one_above(std::int32_t wire_id) {
  return wire_id != 0 ? wire_id + 1 : 0;
}

void follow_bobbers(const SealedTick& tick, EntityReplica& entities) {
  namespace index = metadata_index::fishing_bobber;
  for (const auto& change : tick.log.lane<ComponentChange<Bobber>>()) {
    if (!change.after) {
      continue;
    }
    Tracked& bobber = entities.touch(change.key);
    bobber.spawn_data = known_as(entities, change.after->angler);
    bobber.metadata.set_number(index::hooked_entity, MetadataType::int_value,
                               one_above(known_as(entities, change.after->hooked)));
    bobber.metadata.set_number(index::biting, MetadataType::boolean,
                               change.after->stage == Bobber::Stage::biting ? 1 : 0);
  }
}

void follow_tethers(const SealedTick& tick, EntityReplica& entities) {
  for (const auto& change : tick.log.lane<ComponentChange<Tether>>()) {
    Tracked& entity = entities.touch(change.key);
    const std::int32_t other = change.after ? known_as(entities, change.after->to) : 0;
    if (entity.identity && entity.identity->kind == entity_kinds::firework_rocket) {
      entity.metadata.set_number(metadata_index::firework_rocket::attached_to_target,
                                 MetadataType::optional_unsigned_int, one_above(other));
    } else {
      entity.lead_holder = other;
    }
  }
}

}  // namespace

void show(Tracked& entity, const Hanging& hanging) {
  const EntityKind kind = entity.identity->kind;
  if (!is_hanging_kind(kind)) {
    return;
  }
  entity.spawn_data = static_cast<std::int32_t>(hanging.facing);
  entity.metadata.set_number(metadata_index::item_frame::direction, MetadataType::direction, entity.spawn_data,
                             static_cast<std::int32_t>(Face::south));
  if (is_frame(kind)) {
    set_stack(entity, metadata_index::item_frame::item, hanging.stack);
    entity.metadata.set_number(metadata_index::item_frame::rotation, MetadataType::int_value, hanging.turns);
  } else {
    // 0 would announce a variant that is spelt out.
    entity.metadata.set_number(metadata_index::painting::painting_variant, MetadataType::painting_variant,
                               motif_named(hanging.motif).id + 1);
  }
}

void show(Tracked& entity, const Stand& stand) {
  namespace index = metadata_index::armor_stand;
  enum StandFlag : std::uint8_t { arms = 0x04, no_base = 0x08, marker = 0x10 };
  if (entity.identity->kind != entity_kinds::armor_stand) {
    return;
  }
  entity.metadata.set_flag(index::client_flags, arms, stand.has_arms);
  entity.metadata.set_flag(index::client_flags, no_base, !stand.has_base);
  entity.metadata.set_flag(index::client_flags, marker, stand.marker);
  for (std::size_t limb = 0; limb < stand.pose.size(); ++limb) {
    const Vec3 angles = stand.pose[limb];
    entity.metadata.set(index::head_pose + limb, MetadataType::rotations, [&](PacketWriter& packet) {
      for (const double degrees : {angles.x, angles.y, angles.z}) {
        packet.put<float>(static_cast<float>(degrees));
      }
    });
  }
}

void show(Tracked& entity, const Spent& spent) {
  constexpr std::uint8_t no_physics_flag = 0x02;
  if (entity.identity->kind == entity_kinds::trident) {
    entity.metadata.set_flag(metadata_index::trident::flags, no_physics_flag, spent.returning);
  }
}

void show_missile(Tracked& entity, const Projectile& projectile) {
  const auto level_of = [](const ItemStack& stack, std::string_view name) {
    return static_cast<std::uint8_t>(std::min(enchantment_level(stack, name), INT8_MAX));
  };
  const EntityKind kind = entity.identity->kind;
  if (kind == entity_kinds::trident) {
    entity.metadata.set_byte(metadata_index::trident::loyalty, level_of(projectile.stack, "loyalty"));
    entity.metadata.set_number(metadata_index::trident::foil, MetadataType::boolean,
                               enchantments_of(projectile.stack).empty() ? 0 : 1);
  } else if (kind == entity_kinds::arrow || kind == entity_kinds::spectral_arrow) {
    entity.metadata.set_byte(metadata_index::arrow::pierce_level, level_of(projectile.weapon, "piercing"));
  } else if (kind == entity_kinds::firework_rocket && !projectile.stack.empty()) {
    set_stack(entity, metadata_index::firework_rocket::fireworks_item, projectile.stack);
    entity.metadata.set_number(metadata_index::firework_rocket::shot_at_angle, MetadataType::boolean,
                               flies_straight(projectile) ? 1 : 0);
  }
}

void follow_lines(const SealedTick& tick, EntityReplica& entities) {
  follow_bobbers(tick, entities);
  follow_tethers(tick, entities);
}

}  // namespace orrery::net
