#include "worlds/mobs/monsters/ways/metamorphosis.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t shaking_ticks = 300;

bool is_submerged(const Mob& mob) {
  return data::is_water(state_at(mob.tx, block_at(eye_position(mob.tx, mob.id))));
}

bool is_snowed_in(const Mob& mob) {
  return is(state_at(mob.tx, block_at(mob.position())), blocks::powder_snow);
}

bool is_far_from_home(const Mob& mob) {
  return !is_nether(mob.tx);
}

struct Fate {
  EntityKind kind;
  EntityKind outcome;
  bool (*is_exposed)(const Mob&);
  /// Before it starts to shake.
  std::int32_t resisting_ticks;
  std::string_view sound;
  /// Once it shakes, leaving the place does not help.
  bool sealed = false;
};

constexpr std::array fates{
    Fate{entity_kinds::zombie, entity_kinds::drowned, is_submerged, 600, "entity.zombie.converted_to_drowned", true},
    Fate{entity_kinds::husk, entity_kinds::zombie, is_submerged, 600, "entity.husk.converted_to_zombie", true},
    Fate{entity_kinds::skeleton, entity_kinds::stray, is_snowed_in, 140, "entity.skeleton.converted_to_stray"},
    Fate{entity_kinds::piglin, entity_kinds::zombified_piglin, is_far_from_home, 0,
         "entity.piglin.converted_to_zombified"},
    Fate{entity_kinds::piglin_brute, entity_kinds::zombified_piglin, is_far_from_home, 0,
         "entity.piglin_brute.converted_to_zombified"},
    Fate{entity_kinds::hoglin, entity_kinds::zoglin, is_far_from_home, 0, "entity.hoglin.converted_to_zombified"}};

void meet_fate(const Mob& mob, const Fate& fate) {
  const EntityData old = mob.tx.data_of(mob.id);
  EntityData changed = replacement_for(mob, fate.outcome);
  changed.gear = old.gear;
  changed.fleeting = old.fleeting;
  // Its gear must not drop if it is killed before it is gone.
  mob.tx.erase<Gear>(mob.id);
  sound_for_all(mob.tx, mob.tx.spawn(changed), fate.sound);
}

}  // namespace

EntityData replacement_for(const Mob& mob, EntityKind kind) {
  const EntityData old = mob.tx.data_of(mob.id);
  EntityData successor = make_entity(kind, placement_of(*old.body));
  successor.baby = old.baby;
  successor.custom_name = old.custom_name;
  successor.tags = old.tags;
  successor.mindless = old.mindless;
  successor.riding = old.riding;
  successor.leash = old.leash;
  mob.tx.erase<Leash>(mob.id);
  mob.tx.erase<Tether>(mob.id);
  leave_seat(mob.tx, mob.id);
  mob.tx.set(mob.id, Expired{});
  return successor;
}

void undergo_metamorphosis(const Mob& mob) {
  const Fate& fate = *std::ranges::find(fates, mob.kind, &Fate::kind);
  const auto* begun = mob.tx.find<Metamorphosis>(mob.id);
  const Metamorphosis before = begun != nullptr ? *begun : Metamorphosis{};
  const bool doomed = before.shaking && fate.sealed;
  const std::int32_t ticks = before.ticks + mob_second_ticks;
  if (!doomed && !fate.is_exposed(mob)) {
    mob.tx.erase<Metamorphosis>(mob.id);
  } else if (ticks < fate.resisting_ticks + shaking_ticks) {
    mob.tx.set(mob.id, Metamorphosis{ticks, ticks >= fate.resisting_ticks});
  } else if (is_staying(mob.tx, mob.id)) {
    meet_fate(mob, fate);
  }
}

}  // namespace orrery
