#include "worlds/mobs/monsters/ways/outfits.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

/// Where the local difficulty is 4 or more.
constexpr double armour_chance = 0.15;
constexpr double better_material_chance = 0.1087;
constexpr int chances_of_better_material = 3;
constexpr std::array<std::string_view, 6> armour_materials{"leather",   "copper", "golden",
                                                           "chainmail", "iron",   "diamond"};
constexpr std::array<std::pair<EquipmentSlot, std::string_view>, 4> armour_pieces{
    {{EquipmentSlot::head, "_helmet"},
     {EquipmentSlot::chest, "_chestplate"},
     {EquipmentSlot::legs, "_leggings"},
     {EquipmentSlot::feet, "_boots"}}};
constexpr double drowned_weapon_chance = 0.1;
constexpr double trident_share = 0.625;
constexpr double piglin_piece_chance = 0.1;

void put_on(const Mob& mob, EquipmentSlot slot, std::string_view material, std::string_view piece) {
  set_equipped(mob.tx, mob.id, slot, {data::find_item(std::string(material).append(piece)).value(), 1});
}

void arm_with(const Mob& mob, Item weapon) {
  set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, {weapon, 1});
}

bool is_hard(const View& view) {
  return difficulty_of(view) == Difficulty::hard;
}

}  // namespace

void wear_random_armour(const Mob& mob) {
  Random random = mob.random("armour");
  if (random.fraction() >= armour_chance * std::min((local_difficulty(mob.tx) - 2) / 2, 1.0)) {
    return;
  }
  auto material = static_cast<std::size_t>(random.below(3));
  for (int chance = 0; chance < chances_of_better_material; ++chance) {
    material += random.fraction() < better_material_chance ? 1 : 0;
  }
  for (const auto& [slot, piece] : armour_pieces) {
    put_on(mob, slot, armour_materials.at(material), piece);
    if (random.fraction() < (is_hard(mob.tx) ? 0.1 : 0.25)) {
      break;
    }
  }
}

void outfit_zombie(const Mob& mob) {
  wear_random_armour(mob);
  Random random = mob.random("weapon");
  if (random.fraction() < (is_hard(mob.tx) ? 0.05 : 0.01)) {
    arm_with(mob, random.below(3) == 0 ? items::iron_sword : items::iron_shovel);
  }
}

void outfit_drowned(const Mob& mob) {
  Random random = mob.random("weapon");
  if (random.fraction() < drowned_weapon_chance) {
    arm_with(mob, random.fraction() < trident_share ? items::trident : items::fishing_rod);
  }
}

void outfit_piglin(const Mob& mob) {
  Random random = mob.random("gear");
  arm_with(mob, random.below(2) == 0 ? items::crossbow : items::golden_sword);
  for (const auto& [slot, piece] : armour_pieces) {
    if (random.fraction() < piglin_piece_chance) {
      put_on(mob, slot, "golden", piece);
    }
  }
}

}  // namespace orrery
