#include "net/replication/boss_looks.hpp"

#include <cmath>

#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

/// A cloud's radius is sent in such steps, and not on every tick.
constexpr float radius_steps_per_block = 8;

/// The mean of the effects' colours, weighted by their levels.
std::uint32_t blended_color(const std::vector<ActiveEffect>& doses) {
  constexpr std::uint32_t opaque = 0xff000000;
  constexpr std::uint32_t plain = 0x385dc6;
  std::uint32_t color = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    std::uint64_t sum = 0;
    std::uint64_t levels = 0;
    for (const ActiveEffect& dose : doses) {
      const std::uint64_t level = static_cast<std::uint8_t>(dose.amplifier) + 1U;
      sum += level * (data::facts_of(dose.effect).color >> shift & 0xffU);
      levels += level;
    }
    color |= levels > 0 ? static_cast<std::uint32_t>(sum / levels) << shift : plain;
  }
  return color | opaque;
}

void write_cloud_particle(PacketWriter& packet, const Cloud& cloud) {
  static const std::int32_t breath = data::registry_id("particle_type", "dragon_breath").value();
  static const std::int32_t swirl = data::registry_id("particle_type", "entity_effect").value();
  packet.varint(cloud.is_dragon_breath ? breath : swirl);
  if (cloud.is_dragon_breath) {
    packet.put<float>(1.0F);  // Its power.
  } else {
    packet.put<std::uint32_t>(blended_color(cloud.doses));
  }
}

}  // namespace

void show(Tracked& entity, const Dragon& dragon) {
  entity.metadata.set_number(metadata_index::ender_dragon::phase, MetadataType::int_value,
                             static_cast<std::int32_t>(dragon.phase), static_cast<std::int32_t>(DragonPhase::hovering));
}

void show(Tracked& entity, const EndCrystal& crystal) {
  if (entity.identity->kind != entity_kinds::end_crystal) {
    return;
  }
  entity.metadata.set(metadata_index::end_crystal::beam_target, MetadataType::optional_block_pos,
                      [&](PacketWriter& packet) {
                        packet.boolean(crystal.beam.has_value());
                        if (crystal.beam) {
                          packet.position(*crystal.beam);
                        }
                      });
  entity.metadata.set_number(metadata_index::end_crystal::show_bottom, MetadataType::boolean, crystal.has_base ? 1 : 0,
                             1);
}

void show(Tracked& entity, const Cloud& cloud) {
  namespace index = metadata_index::area_effect_cloud;
  const float radius = std::round(cloud.radius_blocks * radius_steps_per_block) / radius_steps_per_block;
  entity.metadata.set_float(index::radius, radius, Cloud{}.radius_blocks);
  entity.metadata.set_number(index::waiting, MetadataType::boolean, cloud.age_ticks < cloud.wait_ticks ? 1 : 0);
  entity.metadata.set(index::particle, MetadataType::particle,
                      [&](PacketWriter& packet) { write_cloud_particle(packet, cloud); });
}

void show(Tracked& entity, const Forming& forming) {
  if (entity.identity->kind == entity_kinds::wither) {
    entity.metadata.set_number(metadata_index::wither::inv, MetadataType::int_value, forming.ticks_left);
  }
}

void hide(Tracked& entity, const Forming& /*forming*/) {
  show(entity, Forming{0});
}

}  // namespace orrery::net
