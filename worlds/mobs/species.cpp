#include "worlds/mobs/species.hpp"

#include <algorithm>
#include <array>

#include "worlds/data/attributes.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/dragon/shulker.hpp"
#include "worlds/mobs/animals/animals.hpp"
#include "worlds/mobs/animals/horses.hpp"
#include "worlds/mobs/animals/horses_tack.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/nether/piglins.hpp"
#include "worlds/villages/conversion.hpp"
#include "worlds/villages/golems/golems.hpp"
#include "worlds/villages/villager.hpp"
#include "worlds/wither/wither.hpp"

namespace orrery {
namespace {

namespace kinds = entity_kinds;

constexpr std::array still_kinds{kinds::player, kinds::armor_stand, kinds::mannequin, kinds::shulker, kinds::giant};
constexpr std::array flying_kinds{kinds::allay,        kinds::bat,   kinds::bee,         kinds::parrot, kinds::phantom,
                                  kinds::ender_dragon, kinds::ghast, kinds::happy_ghast, kinds::vex,    kinds::wither};
constexpr std::array swimming_monsters{kinds::guardian, kinds::elder_guardian, kinds::zombie_nautilus};
/// The game counts these as monsters, yet they attack nobody.
constexpr std::array undead_mounts{kinds::zombie_horse, kinds::camel_husk, kinds::zombie_nautilus};
constexpr std::array monsters_at_peace{kinds::piglin, kinds::hoglin, kinds::shulker, kinds::ender_dragon};

constexpr std::int32_t animal_silence_ticks = 160;
constexpr std::int32_t fish_breath_ticks = 300;
constexpr std::int32_t dolphin_moisture_ticks = 2400;

bool is_among(EntityKind kind, const auto& listed) {
  return std::ranges::find(listed, kind) != listed.end();
}

bool is_monster(EntityKind kind) {
  return data::category_of(kind) == data::MobCategory::monster && !is_among(kind, undead_mounts);
}

Family family_of(EntityKind kind) {
  using enum data::MobCategory;
  if (!data::is_living(kind) || is_among(kind, still_kinds)) {
    return Family::still;
  }
  if (is_among(kind, flying_kinds)) {
    return Family::flyer;
  }
  const data::MobCategory category = data::category_of(kind);
  if (category == water_creature || category == water_ambient || category == underground_water_creature ||
      kind == kinds::tadpole || is_among(kind, swimming_monsters)) {
    return Family::swimmer;
  }
  return is_monster(kind) ? Family::land_monster : Family::land_animal;
}

std::vector<Goal> usual_goals(EntityKind kind, Family family) {
  switch (family) {
    case Family::land_animal:
      return {goals::panic(1.25), goals::stroll(), goals::look_at_player(6)};
    case Family::land_monster:
      return {goals::melee(), goals::stroll(), goals::look_at_player(8)};
    case Family::swimmer:
      if (is_among(kind, swimming_monsters)) {
        return {goals::flop(), goals::stroll()};
      }
      return {goals::flop(kind == kinds::dolphin ? dolphin_moisture_ticks : fish_breath_ticks), goals::panic(1.25),
              goals::stroll(1, 40)};
    case Family::flyer:
      return {goals::stroll(1, 20)};
    case Family::still:
      break;
  }
  return {};
}

Species usual_species(EntityKind kind) {
  Species species{.family = family_of(kind)};
  species.goals = usual_goals(kind, species.family);
  species.movement_speed = data::base_value(kind, attributes::movement_speed).value_or(0);
  species.traits.hostile = is_monster(kind) && !is_among(kind, monsters_at_peace);
  if (species.family == Family::land_monster) {
    species.traits.retaliates = true;
    species.choose_target = nearest_visible_player;
  } else {
    species.mean_silence_ticks = animal_silence_ticks;
  }
  const std::string sound = std::string("entity.").append(data::name_of(kind)).append(".ambient");
  species.ambient_sound = data::registry_id("sound_event", sound) ? sound : "";
  return species;
}

}  // namespace

SpeciesTable::SpeciesTable() {
  for (std::size_t kind = 0; kind < data::entity_kind_count; ++kind) {
    rows_.push_back(usual_species(static_cast<EntityKind>(kind)));
  }
  for (const auto add : {add_zombie_villager, add_villagers, add_iron_golem, add_snow_golem}) {
    add(*this);
  }
  for (const auto add :
       {add_livestock, add_pig_riding, add_horses, add_sheep, add_pets, add_fish, add_zombies, add_skeletons,
        add_creeper, add_spiders, add_cubes, add_enderman, add_shulker, add_wither, add_fire_throwers, add_witch}) {
    add(*this);
  }
  for (const auto add :
       {add_illagers, add_evoker, add_vex, add_ravager, add_piglins, add_hoglins, add_phantom, add_guardians}) {
    add(*this);
  }
}

const Species& species_of(EntityKind kind) {
  static const SpeciesTable table;
  return table[kind];
}

}  // namespace orrery
