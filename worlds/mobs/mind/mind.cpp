#include "worlds/mobs/mind/mind.hpp"

#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// How often a mob decides that has a target or has just been hurt.
constexpr std::uint64_t alert_turn_ticks = 2;
constexpr int sunburn_ticks = 160;
/// The game's 4% on each tick of a clear noon.
constexpr double sunburn_chance_per_second = 0.56;

void make_ambient_sound(const Mob& mob) {
  Random random = mob.random("ambient");
  if (random.below(mob.species.mean_silence_ticks) < mob_second_ticks) {
    const double pitch = (mob.tx.find<Baby>(mob.id) != nullptr ? 1.3 : 0.8) + 0.4 * random.fraction();
    sound_for_all(mob.tx, mob.id, mob.species.ambient_sound, 1, static_cast<float>(pitch));
  }
}

void pass_second(const Mob& mob) {
  if (!mob.species.ambient_sound.empty()) {
    make_ambient_sound(mob);
  }
  if (mob.species.traits.burns_by_day && is_in_sunlight(mob) && !is_wet(mob) &&
      equipped(mob.tx, mob.id, EquipmentSlot::head).empty() &&
      mob.random("sunburn").fraction() < sunburn_chance_per_second) {
    set_on_fire(mob.tx, mob.id, sunburn_ticks);
  }
  if (mob.species.each_second != nullptr) {
    mob.species.each_second(mob);
  }
}

bool is_alert(const Mob& mob) {
  const auto* condition = mob.tx.find<Condition>(mob.id);
  return (condition != nullptr && condition->immune_ticks > 0) || mob.tx.find<Target>(mob.id) != nullptr;
}

void end_goal(const Mob& mob, const Goal& goal) {
  if (goal.stop != nullptr) {
    goal.stop(mob);
  }
  stop_walking(mob);
  mob.tx.erase<Mind>(mob.id);
}

void choose_goal(const Mob& mob) {
  const std::vector<Goal>& listed = mob.species.goals;
  const auto* current = mob.tx.find<Mind>(mob.id);
  const std::size_t running = current != nullptr ? current->goal : listed.size();
  for (std::uint32_t index = 0; index < running; ++index) {
    Mind mind{.goal = index, .since_tick = mob.tx.tick()};
    if (listed[index].wants(mob, listed[index], mind)) {
      if (running < listed.size()) {
        end_goal(mob, listed[running]);
      }
      mob.tx.set(mob.id, mind);
      return;
    }
  }
}

void run_goal(const Mob& mob) {
  const auto* current = mob.tx.find<Mind>(mob.id);
  if (current == nullptr) {
    return;
  }
  const Mind before = *current;
  Mind mind = before;
  const Goal& goal = mob.species.goals[mind.goal];
  if (!goal.run(mob, goal, mind)) {
    end_goal(mob, goal);
  } else if (mind != before && is_alive(mob.tx, mob.id)) {
    mob.tx.set(mob.id, mind);
  }
}

}  // namespace

void think(const Mob& mob) {
  const std::uint64_t phase = mob.tx.tick() + static_cast<std::uint64_t>(mob.id);
  const bool own_turn = phase % turn_ticks == 0;
  if (own_turn && mob.species.traits.hostile && difficulty_of(mob.tx) == Difficulty::peaceful) {
    mob.tx.set(mob.id, Expired{});
    return;
  }
  const bool second_passes = phase % mob_second_ticks == 0;
  if (second_passes) {
    pass_second(mob);
  }
  if (mob.species.each_tick != nullptr) {
    mob.species.each_tick(mob);
  }
  // A hook may have been the death of it.
  if ((second_passes || mob.species.each_tick != nullptr) && !is_alive(mob.tx, mob.id)) {
    return;
  }
  if (own_turn || (phase % alert_turn_ticks == 0 && is_alert(mob))) {
    review_target(mob, own_turn);
    choose_goal(mob);
  }
  run_goal(mob);
}

void clear_mind(Tx& tx, EntityId mob) {
  tx.erase<Mind>(mob);
  tx.erase<Target>(mob);
  tx.erase<Route>(mob);
  tx.erase<Exertion>(mob);
  tx.erase<Casting>(mob);
  tx.erase<Cheering>(mob);
  tx.erase<GuardianBeam>(mob);
}

bool feels_like(const Mob& mob, std::string_view purpose, std::int32_t mean_ticks) {
  return has_turn(mob.tx, mob.id, turn_ticks) && mob.random(purpose).below(mean_ticks) < turn_ticks;
}

void set_exertion(const Mob& mob, bool exerted) {
  if (exerted) {
    mob.tx.set(mob.id, Exertion{});
  } else {
    mob.tx.erase<Exertion>(mob.id);
  }
}

}  // namespace orrery
