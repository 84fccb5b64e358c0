#include "net/replication/villager_looks.hpp"

#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/entity_names.hpp"

namespace orrery::net {
namespace {

constexpr std::uint8_t pumpkin_flag = 0x10;

/// Clients count it down by themselves.
void shake_head(Tracked& mob, std::int32_t ticks) {
  if (mob.identity->kind == entity_kinds::villager) {
    mob.metadata.set_number(metadata_index::villager::unhappy_counter, MetadataType::int_value, ticks);
  }
}

}  // namespace

void show(Tracked& mob, const Vocation& vocation) {
  const auto write = [&](PacketWriter& packet) {
    packet.varint(static_cast<std::int32_t>(vocation.type));
    packet.varint(static_cast<std::int32_t>(vocation.profession));
    packet.varint(vocation.level);
  };
  if (mob.identity->kind == entity_kinds::villager) {
    mob.metadata.set(metadata_index::villager::villager_data, MetadataType::villager_data, write);
  } else if (mob.identity->kind == entity_kinds::zombie_villager) {
    mob.metadata.set(metadata_index::zombie_villager::villager_data, MetadataType::villager_data, write);
  }
}

void show(Tracked& mob, const Displeasure& /*displeasure*/) {
  shake_head(mob, Displeasure::lasting_ticks);
}

void hide(Tracked& mob, const Displeasure& /*displeasure*/) {
  shake_head(mob, 0);
}

void show(Tracked& mob, const Curing& /*curing*/) {
  if (mob.identity->kind == entity_kinds::zombie_villager) {
    mob.metadata.set_number(metadata_index::zombie_villager::converting, MetadataType::boolean, 1);
  }
}

void show(Tracked& mob, const Golem& golem) {
  if (mob.identity->kind == entity_kinds::snow_golem) {
    mob.metadata.set_byte(metadata_index::snow_golem::pumpkin, golem.sheared ? 0 : pumpkin_flag, pumpkin_flag);
  }
}

}  // namespace orrery::net
