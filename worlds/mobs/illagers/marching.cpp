#include "worlds/mobs/illagers/marching.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/raids/raid.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::goals {
namespace {

/// A long way is gone in legs that a search for a path can manage. Their scatter takes a mob round what is in its way.
constexpr double leg_blocks = 12;
constexpr int leg_scatter_blocks = 4;
constexpr double village_heart_blocks = 24;
constexpr int ransacking_blocks = 12;
constexpr std::int32_t mean_ticks_between_searches = 40;
constexpr int mean_ticks_between_leaps = 50;
constexpr int mean_ticks_between_cheers = 100;
constexpr double cheering_leap_speed = 0.42;

double distance_on_map(Vec3 from, Vec3 to) {
  return std::sqrt(Vec3{to.x - from.x, 0, to.z - from.z}.length_squared());
}

/// The goal is more than a leg away.
bool pick_leg(const Mob& mob, Vec3 goal, Mind& mind) {
  const Vec3 from = mob.position();
  Vec3 ahead = from + (goal - from) * (leg_blocks / distance_on_map(from, goal));
  ahead.y = from.y;
  const BlockPos column = block_at(ahead);
  if (mob.tx.column(column.chunk()) == nullptr) {
    return false;
  }
  // Where there is no ground at its own level, it goes over the hill or the water.
  const Vec3 surface{ahead.x, static_cast<double>(surface_height(mob.tx, column.x, column.z)), ahead.z};
  mind.place = random_place(mob, ahead, leg_scatter_blocks).value_or(surface);
  return true;
}

bool pick_place_in_village(const Mob& mob, Vec3 center, Mind& mind) {
  const std::vector<EntityId> villagers = nearby(mob, entity_kinds::villager, village_heart_blocks);
  const auto place =
      villagers.empty() ? random_place(mob, center, ransacking_blocks) : mob.tx.get<Body>(villagers.front()).position;
  mind.place = place.value_or(center);
  return true;
}

bool wants_to_march(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const Raid* raid = raid_of(mob.tx, mob.id);
  if (raid == nullptr || raid->stage != RaidStage::fighting || !has_turn(mob.tx, mob.id, turn_ticks)) {
    return false;
  }
  const Vec3 center = raid->center.center();
  if (distance_on_map(mob.position(), center) > village_heart_blocks) {
    return pick_leg(mob, center, mind);
  }
  return feels_like(mob, "ransack", mean_ticks_between_searches) && pick_place_in_village(mob, center, mind);
}

bool has_sacked_village(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  const Raid* raid = raid_of(mob.tx, mob.id);
  return raid != nullptr && raid->stage == RaidStage::lost;
}

bool celebrate(const Mob& mob, const Goal& goal, Mind& mind) {
  mob.tx.set(mob.id, Cheering{});
  Random random = mob.random("cheer");
  if (random.below(mean_ticks_between_leaps) == 0 && mob.tx.get<Body>(mob.id).on_ground) {
    push(mob.tx, mob.id, {0, cheering_leap_speed, 0});
  }
  if (random.below(mean_ticks_between_cheers) == 0) {
    const std::string sound = std::string("entity.").append(data::name_of(mob.kind)).append(".celebrate");
    sound_for_all(mob.tx, mob.id, data::registry_id("sound_event", sound) ? sound : mob.species.ambient_sound);
  }
  return has_sacked_village(mob, goal, mind);
}

void stop_cheering(const Mob& mob) {
  mob.tx.erase<Cheering>(mob.id);
}

bool wants_to_patrol(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const auto* beat = mob.tx.find<Patrol>(mob.id);
  return beat != nullptr && has_turn(mob.tx, mob.id, turn_ticks) &&
         distance_on_map(mob.position(), beat->goal.center()) > leg_blocks && pick_leg(mob, beat->goal.center(), mind);
}

}  // namespace

Goal march_on_village(double speed) {
  return {.wants = wants_to_march, .run = go_to_place, .speed = speed};
}

Goal cheer() {
  return {.wants = has_sacked_village, .run = celebrate, .stop = stop_cheering};
}

Goal patrol(double speed) {
  return {.wants = wants_to_patrol, .run = go_to_place, .speed = speed};
}

}  // namespace orrery::goals
