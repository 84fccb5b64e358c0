#include "worlds/villages/conversion.hpp"

#include <algorithm>
#include <array>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/gossip.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr std::array biters{entity_kinds::zombie, entity_kinds::zombie_villager, entity_kinds::husk,
                            entity_kinds::drowned, entity_kinds::zombified_piglin};
constexpr int shortest_cure_ticks = 3600;
constexpr int longest_cure_ticks = 6000;
constexpr std::int32_t queasy_ticks = 200;

EntityId turn_into(const Mob& mob, EntityKind kind) {
  wake(mob.tx, mob.id);
  const EntityData old = mob.tx.data_of(mob.id);
  EntityData successor = replacement_for(mob, kind);
  if (kind == entity_kinds::witch) {
    successor.baby.reset();
  } else {
    successor.set(vocation_of(mob));
    successor.wares = old.wares;
    successor.gossip = old.gossip;
  }
  return mob.tx.spawn(successor);
}

bool begin_cure(const Mob& mob, const Offer& offer) {
  if (offer.stack.item != items::golden_apple || effect_level(mob.tx, mob.id, effects::weakness) == 0 ||
      mob.tx.find<Curing>(mob.id) != nullptr) {
    return false;
  }
  const int ticks = mob.random("cure").between(shortest_cure_ticks, longest_cure_ticks);
  use_up_held(mob.tx, offer.player, offer.hand);
  mob.tx.set(mob.id, Curing{static_cast<std::uint16_t>(ticks), mob.tx.get<Identity>(offer.player).uuid});
  mob.tx.erase<Fleeting>(mob.id);
  remove_effect(mob.tx, mob.id, effects::weakness);
  add_effect(mob.tx, mob.id, {effects::strength, ticks});
  show_status(mob.tx, mob.id, EntityStatus::cure_began);
  return true;
}

void finish_cure(const Mob& mob, Uuid healer) {
  Random random = mob.random("shed gear");
  for (const EquipmentSlot slot : equipment_slots) {
    if (const ItemStack stack = equipped(mob.tx, mob.id, slot); !stack.empty()) {
      set_equipped(mob.tx, mob.id, slot, {});
      drop_from_entity(mob.tx, mob.id, stack, random);
    }
  }
  const EntityId villager = turn_into(mob, entity_kinds::villager);
  remember(mob_of(mob.tx, villager), healer, Deed::cured);
  add_effect(mob.tx, villager, {effects::nausea, queasy_ticks});
  show_spectacle(mob.tx, Spectacle::villager_cured, block_at(mob.position()));
}

void pass_undead_second(const Mob& mob) {
  if (mob.tx.find<Vocation>(mob.id) == nullptr) {
    const int profession = mob.random("profession").below(static_cast<int>(names_of(Profession{}).size()));
    take_up(mob, static_cast<Profession>(profession));
  }
  const auto* curing = mob.tx.find<Curing>(mob.id);
  if (curing != nullptr && curing->ticks_left > mob_second_ticks) {
    mob.tx.set(mob.id, Curing{static_cast<std::uint16_t>(curing->ticks_left - mob_second_ticks), curing->healer});
  } else if (curing != nullptr && is_staying(mob.tx, mob.id)) {
    finish_cure(mob, curing->healer);
  }
}

}  // namespace

void rise_if_bitten(const Mob& villager, EntityId killer) {
  const auto* identity = villager.tx.find<Identity>(killer);
  const Difficulty difficulty = difficulty_of(villager.tx);
  const bool takes =
      difficulty == Difficulty::hard || (difficulty == Difficulty::normal && villager.random("bite").below(2) == 0);
  if (takes && identity != nullptr && std::ranges::count(biters, identity->kind) > 0 &&
      is_staying(villager.tx, villager.id)) {
    turn_into(villager, entity_kinds::zombie_villager);
    show_spectacle(villager.tx, Spectacle::villager_infected, block_at(villager.position()));
  }
}

bool bewitch_if_villager(Tx& tx, EntityId entity) {
  if (!is_alive(tx, entity) || tx.get<Identity>(entity).kind != entity_kinds::villager ||
      difficulty_of(tx) == Difficulty::peaceful || !is_staying(tx, entity)) {
    return false;
  }
  turn_into(mob_of(tx, entity), entity_kinds::witch);
  return true;
}

void add_zombie_villager(SpeciesTable& table) {
  table[entity_kinds::zombie_villager].each_second = pass_undead_second;
  table[entity_kinds::zombie_villager].interact = begin_cure;
}

}  // namespace orrery
