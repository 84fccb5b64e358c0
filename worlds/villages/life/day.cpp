#include <optional>
#include <string>

#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/claims.hpp"
#include "worlds/villages/life/errand.hpp"
#include "worlds/villages/life/pockets.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/sites.hpp"
#include "worlds/villages/trading/wares.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

// Times of day.
constexpr std::int64_t rising_tick = 10;
constexpr std::int64_t work_tick = 2000;
constexpr std::int64_t meeting_tick = 9000;
constexpr std::int64_t evening_tick = 11'000;
constexpr std::int64_t bedtime_tick = 12'000;

constexpr std::int32_t mean_ticks_to_bed = 40;
constexpr std::int32_t mean_ticks_between_shifts = 200;
constexpr std::int32_t mean_ticks_between_walks = 100;
constexpr int loitering_blocks = 6;
constexpr int roaming_blocks = 10;
/// Further than this from home, it turns back.
constexpr double straying_blocks = 32;

bool head_for(const Mob& mob, Haunt haunt, Mind& mind) {
  const auto site = haunts_of(mob).*haunt;
  mind.place = site.value_or(BlockPos{}).center();
  return site.has_value();
}

/// An errand to a claimed block, which it gives up if it cannot get there or finds that it is another's.
Errand visit(const Mob& mob, const Goal& goal, Mind& mind, Haunt haunt) {
  if (haunts_of(mob).*haunt != block_at(mind.place)) {
    return Errand::failed;
  }
  const Errand errand = run_errand(mob, goal, mind);
  if (errand == Errand::failed || (errand == Errand::arrived && is_contested(mob, haunt))) {
    abandon(mob, haunt);
    return Errand::failed;
  }
  return errand;
}

bool is_sleepy(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  return activity_of(mob) == Activity::rest && feels_like(mob, "bed", mean_ticks_to_bed) &&
         mob.tx.find<Riding>(mob.id) == nullptr && head_for(mob, &Haunts::bed, mind);
}

bool sleep_until_morning(const Mob& mob, const Goal& goal, Mind& mind) {
  constexpr std::int32_t has_lain_down = -1;
  const PlacedBlock bed = placed_at(mob.tx, block_at(mind.place));
  if (activity_of(mob) != Activity::rest) {
    return false;
  }
  if (mind.count == has_lain_down) {
    return is_bed_head(bed.state) && lies_in_bed(mob.tx, mob.id);
  }
  const Errand errand = visit(mob, goal, mind, &Haunts::bed);
  if (errand != Errand::arrived) {
    return errand == Errand::under_way;
  }
  if (!is_bed_head(bed.state) || !lie_down(mob.tx, mob.id, bed)) {
    return false;
  }
  auto routine = own_or_new<Routine>(mob);
  routine.rested_ticks = day_length_ticks;
  routine.restocks_today = 0;
  mob.tx.set(mob.id, routine);
  mind.count = has_lain_down;
  return true;
}

void get_up(const Mob& mob) {
  wake(mob.tx, mob.id);
}

bool has_job_waiting(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  return head_for(mob, &Haunts::job_site, mind) && vocation_of(mob).profession == Profession::none &&
         activity_of(mob) != Activity::rest;
}

bool apply_for_job(const Mob& mob, const Goal& goal, Mind& mind) {
  const Errand errand = visit(mob, goal, mind, &Haunts::job_site);
  if (errand == Errand::arrived) {
    take_up(mob, profession_at(state_at(mob.tx, block_at(mind.place))));
    show_status(mob.tx, mob.id, EntityStatus::pleased);
  }
  return errand == Errand::under_way;
}

bool wants_to_work(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  return activity_of(mob) == Activity::work && feels_like(mob, "work", mean_ticks_between_shifts) &&
         head_for(mob, &Haunts::job_site, mind);
}

bool work_a_shift(const Mob& mob, const Goal& goal, Mind& mind) {
  const Errand errand = visit(mob, goal, mind, &Haunts::job_site);
  const Profession profession = vocation_of(mob).profession;
  if (errand == Errand::arrived && profession != Profession::none && profession != Profession::nitwit) {
    look_at(mob, mind.place);
    sound_for_all(mob.tx, mob.id, std::string("entity.villager.work_").append(name_of(profession)));
    restock_if_allowed(mob);
    if (profession == Profession::farmer) {
      bake_bread(mob);
    }
  }
  return errand == Errand::under_way;
}

/// What it keeps near for now; none if it may go where it likes.
std::optional<BlockPos> anchor_of(const Mob& mob) {
  const Haunts haunts = haunts_of(mob);
  const Activity activity = activity_of(mob);
  if (activity == Activity::work && haunts.job_site) {
    return haunts.job_site;
  }
  if (activity == Activity::meet && haunts.bell) {
    return haunts.bell;
  }
  const auto home = haunts.bed ? haunts.bed : haunts.bell;
  const bool has_strayed =
      home && (home->center() - mob.position()).length_squared() > straying_blocks * straying_blocks;
  return has_strayed ? home : std::nullopt;
}

bool wants_to_wander(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!feels_like(mob, "wander", mean_ticks_between_walks)) {
    return false;
  }
  const auto anchor = anchor_of(mob);
  const auto place = anchor ? random_place(mob, anchor->corner(), loitering_blocks)
                            : random_place(mob, mob.position(), roaming_blocks);
  mind.place = place.value_or(Vec3{});
  return place.has_value();
}

}  // namespace

Activity activity_of(const Mob& mob) {
  const std::int64_t time = (mob.tx.day_time() % day_length_ticks + day_length_ticks) % day_length_ticks;
  if (time < rising_tick || time >= bedtime_tick) {
    return Activity::rest;
  }
  if (time < work_tick || time >= evening_tick || is_baby(mob)) {
    return Activity::idle;
  }
  return time < meeting_tick ? Activity::work : Activity::meet;
}

Goal goals::sleep_in_bed(double speed) {
  return {.wants = is_sleepy, .run = sleep_until_morning, .stop = get_up, .speed = speed};
}

Goal goals::take_job(double speed) {
  return {.wants = has_job_waiting, .run = apply_for_job, .speed = speed};
}

Goal goals::work(double speed) {
  return {.wants = wants_to_work, .run = work_a_shift, .speed = speed};
}

Goal goals::wander_village(double speed) {
  return {.wants = wants_to_wander, .run = go_to_place, .speed = speed};
}

}  // namespace orrery
