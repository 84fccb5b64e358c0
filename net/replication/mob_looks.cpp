#include "net/replication/mob_looks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/entity_names.hpp"

namespace orrery::net {
namespace {

namespace kinds = entity_kinds;

constexpr std::uint8_t aggressive_flag = 0x04;
/// A spider climbs, a blaze burns, or any other mob uses what it holds.
constexpr std::uint8_t exertion_flag = 0x01;

/// These have the entry where a cow has it. A piglin has it elsewhere.
// clang-format off
constexpr std::array kinds_with_babies{
    kinds::armadillo, kinds::axolotl, kinds::bee, kinds::camel, kinds::camel_husk, kinds::cat, kinds::chicken,
    kinds::cow, kinds::dolphin, kinds::donkey, kinds::drowned, kinds::fox, kinds::frog, kinds::glow_squid, kinds::goat,
    kinds::happy_ghast, kinds::hoglin, kinds::horse, kinds::husk, kinds::llama, kinds::mooshroom, kinds::mule,
    kinds::nautilus, kinds::ocelot, kinds::panda, kinds::parrot, kinds::pig, kinds::polar_bear, kinds::rabbit,
    kinds::sheep, kinds::skeleton_horse, kinds::sniffer, kinds::squid, kinds::strider, kinds::trader_llama,
    kinds::turtle, kinds::villager, kinds::wandering_trader, kinds::wolf, kinds::zoglin, kinds::zombie,
    kinds::zombie_horse, kinds::zombie_nautilus, kinds::zombie_villager, kinds::zombified_piglin};
// clang-format on

void set_switch(Tracked& mob, std::uint8_t index, bool on) {
  mob.metadata.set_number(index, MetadataType::boolean, on ? 1 : 0);
}

void show_youth(Tracked& mob, bool young) {
  constexpr std::uint8_t small_stand_flag = 0x01;
  if (mob.identity->kind == kinds::armor_stand) {
    mob.metadata.set_flag(metadata_index::armor_stand::client_flags, small_stand_flag, young);
  } else if (mob.identity->kind == kinds::piglin) {
    set_switch(mob, metadata_index::piglin::baby, young);
  } else if (std::ranges::find(kinds_with_babies, mob.identity->kind) != kinds_with_babies.end()) {
    set_switch(mob, metadata_index::cow::baby, young);
  }
}

void show_aggression(Tracked& mob, bool aggressive) {
  mob.metadata.set_flag(metadata_index::zombie::mob_flags, aggressive_flag, aggressive);
  if (mob.identity->kind == kinds::enderman) {
    set_switch(mob, metadata_index::enderman::creepy, aggressive);
  } else if (mob.identity->kind == kinds::wolf) {
    // A wolf looks angry until this tick.
    mob.metadata.set_number(metadata_index::wolf::anger_end_time, MetadataType::long_value, aggressive ? INT32_MAX : 0);
  }
}

void show_exertion(Tracked& mob, bool exerted) {
  const EntityKind kind = mob.identity->kind;
  static_assert(metadata_index::spider::flags == metadata_index::blaze::flags);
  if (kind == kinds::spider || kind == kinds::cave_spider || kind == kinds::blaze) {
    mob.metadata.set_flag(metadata_index::spider::flags, exertion_flag, exerted);
  } else if (kind == kinds::shulker) {
    constexpr std::uint8_t wide_open_percent = 100;
    mob.metadata.set_byte(metadata_index::shulker::peek, exerted ? wide_open_percent : 0);
  } else if (kind == kinds::ghast) {
    set_switch(mob, metadata_index::ghast::is_charging, exerted);
  } else if (kind == kinds::witch) {
    set_switch(mob, metadata_index::witch::using_item, exerted);
  } else if (kind == kinds::vex) {
    mob.metadata.set_flag(metadata_index::vex::flags, exertion_flag, exerted);
  } else {
    mob.metadata.set_flag(metadata_index::skeleton::living_entity_flags, exertion_flag, exerted);
  }
  if (kind == kinds::pillager) {
    set_switch(mob, metadata_index::pillager::is_charging_crossbow, exerted);
  } else if (kind == kinds::piglin) {
    set_switch(mob, metadata_index::piglin::is_charging_crossbow, exerted);
  }
}

}  // namespace

void show(Tracked& mob, const Baby& /*baby*/) {
  show_youth(mob, true);
}

void hide(Tracked& mob, const Baby& /*baby*/) {
  show_youth(mob, false);
}

void show(Tracked& mob, const Target& /*target*/) {
  show_aggression(mob, true);
}

void hide(Tracked& mob, const Target& /*target*/) {
  show_aggression(mob, false);
}

void show(Tracked& mob, const Exertion& /*exertion*/) {
  show_exertion(mob, true);
}

void hide(Tracked& mob, const Exertion& /*exertion*/) {
  show_exertion(mob, false);
}

void show(Tracked& mob, const Metamorphosis& change) {
  const EntityKind kind = mob.identity->kind;
  if (kind == kinds::zombie || kind == kinds::husk) {
    set_switch(mob, metadata_index::zombie::drowned_conversion, change.shaking);
  } else if (kind == kinds::skeleton) {
    set_switch(mob, metadata_index::skeleton::stray_conversion, change.shaking);
  }
}

void hide(Tracked& mob, const Metamorphosis& /*change*/) {
  show(mob, Metamorphosis{});
}

void show(Tracked& mob, const CarriedBlock& carried) {
  if (mob.identity->kind == kinds::enderman) {
    mob.metadata.set_number(metadata_index::enderman::carry_state, MetadataType::optional_block_state,
                            static_cast<std::int32_t>(carried.state));
  }
}

void hide(Tracked& mob, const CarriedBlock& /*carried*/) {
  show(mob, CarriedBlock{});
}

void show(Tracked& mob, const GuardianBeam& beam, EntityReplica& entities) {
  const Tracked* victim = entities.find(beam.victim);
  mob.metadata.set_number(metadata_index::guardian::attack_target, MetadataType::int_value,
                          victim != nullptr && victim->shown ? victim->shown->wire_id : 0);
}

void hide(Tracked& mob, const GuardianBeam& /*beam*/) {
  mob.metadata.set_number(metadata_index::guardian::attack_target, MetadataType::int_value, 0);
}

void show(Tracked& mob, const Cheering& /*cheering*/) {
  set_switch(mob, metadata_index::pillager::is_celebrating, true);
}

void hide(Tracked& mob, const Cheering& /*cheering*/) {
  set_switch(mob, metadata_index::pillager::is_celebrating, false);
}

void show(Tracked& mob, const Casting& casting) {
  mob.metadata.set_byte(metadata_index::evoker::spell_casting, static_cast<std::uint8_t>(casting.spell));
}

void hide(Tracked& mob, const Casting& /*casting*/) {
  show(mob, Casting{});
}

void show(Tracked& mob, const Swell& swell) {
  if (mob.identity->kind == kinds::creeper) {
    mob.metadata.set_number(metadata_index::creeper::swell_dir, MetadataType::int_value, swell.rising ? 1 : -1, -1);
    set_switch(mob, metadata_index::creeper::is_powered, swell.charged);
    set_switch(mob, metadata_index::creeper::is_ignited, swell.ignited);
  }
}

void hide(Tracked& mob, const Swell& /*swell*/) {
  show(mob, Swell{});
}

void show(Tracked& mob, const CubeSize& cube) {
  if (mob.identity->kind == kinds::slime || mob.identity->kind == kinds::magma_cube) {
    mob.metadata.set_number(metadata_index::slime::size, MetadataType::int_value, cube.size, 1);
  }
}

}  // namespace orrery::net
