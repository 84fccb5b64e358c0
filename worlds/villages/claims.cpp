#include "worlds/villages/claims.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "worlds/cues/cues.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/villages/sites.hpp"
#include "worlds/villages/village.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr double farthest_haunt_blocks = 128;
constexpr double rival_range_blocks = 16;
constexpr std::uint64_t shunning_ticks = 1200;
constexpr std::size_t most_shunned = 16;
/// One who lacks something looks for it about once in this many seconds.
constexpr int mean_seconds_between_searches = 3;

bool is_job_for(Profession profession, BlockState state) {
  const Profession offered = profession_at(state);
  return offered != Profession::none && (profession == Profession::none || profession == offered);
}

void keep_if(const Mob& mob, std::optional<BlockPos>& site, const auto& suits) {
  if (!site) {
    return;
  }
  const auto state = mob.tx.block(site.value());
  if ((state && !suits(*state)) ||
      (site->center() - mob.position()).length_squared() > farthest_haunt_blocks * farthest_haunt_blocks) {
    site.reset();
  }
}

/// In order: what others have claimed, and what it could not reach.
std::vector<BlockPos> barred_sites(const Mob& mob) {
  std::vector<BlockPos> barred = claimed_sites(mob.tx, mob.position(), site_range_blocks);
  if (const auto* shunned = mob.tx.find<Shunned>(mob.id); shunned != nullptr && mob.tx.tick() < shunned->end_tick) {
    barred.insert(barred.end(), shunned->sites.begin(), shunned->sites.end());
    std::sort(barred.begin(), barred.end());
  }
  return barred;
}

void claim_what_lacks(const Mob& mob, Haunts& haunts, Profession profession, bool seeks_job) {
  const auto gap_for = [&](BlockState state) -> std::optional<BlockPos>* {
    if (!haunts.bed && is_bed_head(state)) {
      return &haunts.bed;
    }
    if (!haunts.bell && is_bell(state)) {
      return &haunts.bell;
    }
    return seeks_job && !haunts.job_site && is_job_for(profession, state) ? &haunts.job_site : nullptr;
  };
  const std::vector<PlacedBlock> sites =
      find_sites(mob.tx, mob.position(), [&](BlockState state) { return gap_for(state) != nullptr; });
  if (sites.empty()) {
    return;
  }
  const std::vector<BlockPos> barred = barred_sites(mob);
  for (const PlacedBlock site : sites) {
    auto* gap = gap_for(site.state);
    if (gap != nullptr && (gap == &haunts.bell || !std::binary_search(barred.begin(), barred.end(), site.at))) {
      *gap = site.at;
      show_status(mob.tx, mob.id, EntityStatus::pleased);
    }
  }
}

/// The odds fall as villagers grow many, so that a tick's few searches do not all go to the lowest ids.
bool is_time_to_search(const Mob& mob, bool lacks_only_bell) {
  constexpr int searchers_served = 60;
  constexpr int mean_seconds_between_bell_searches = 30;
  Random random = mob.random("site search");
  return random.below(lacks_only_bell ? mean_seconds_between_bell_searches : mean_seconds_between_searches) == 0 &&
         random.below(static_cast<int>(mob.tx.entities_with<Haunts>().size())) < searchers_served;
}

}  // namespace

Haunts haunts_of(const Mob& mob) {
  const auto* haunts = mob.tx.find<Haunts>(mob.id);
  const WorldId here = mob.tx.info().id;
  return haunts != nullptr && haunts->world == here ? *haunts : Haunts{.world = here};
}

void review_claims(const Mob& mob) {
  const bool is_newcomer = mob.tx.find<Haunts>(mob.id) == nullptr;
  const Profession profession = vocation_of(mob).profession;
  Haunts haunts = haunts_of(mob);
  keep_if(mob, haunts.bed, is_bed_head);
  keep_if(mob, haunts.bell, is_bell);
  keep_if(mob, haunts.job_site, [profession](BlockState state) { return is_job_for(profession, state); });
  if (!haunts.job_site) {
    resign_if_untried(mob);
  }
  const bool seeks_job = !haunts.job_site && profession != Profession::nitwit && !is_baby(mob);
  if ((seeks_job || !haunts.bed || !haunts.bell) && (is_newcomer || is_time_to_search(mob, !seeks_job && haunts.bed)) &&
      begin_site_search(mob.tx)) {
    claim_what_lacks(mob, haunts, vocation_of(mob).profession, seeks_job);
  }
  mob.tx.set(mob.id, haunts);
}

void abandon(const Mob& mob, Haunt haunt) {
  Haunts haunts = haunts_of(mob);
  const auto site = std::exchange(haunts.*haunt, std::nullopt);
  if (!site) {
    return;
  }
  const auto* known = mob.tx.find<Shunned>(mob.id);
  const bool goes_on = known != nullptr && mob.tx.tick() < known->end_tick && known->sites.size() < most_shunned;
  Shunned shunned = goes_on ? *known : Shunned{};
  shunned.sites.push_back(*site);
  shunned.end_tick = mob.tx.tick() + shunning_ticks;
  mob.tx.set(mob.id, std::move(shunned));
  mob.tx.set(mob.id, haunts);
}

bool is_contested(const Mob& mob, Haunt haunt) {
  const auto own = haunts_of(mob).*haunt;
  return std::ranges::any_of(nearby(mob, mob.kind, rival_range_blocks),
                             [&](EntityId other) { return haunts_of(mob_of(mob.tx, other)).*haunt == own; });
}

std::optional<BlockPos> free_bed_near(const Mob& mob) {
  const std::vector<BlockPos> barred = barred_sites(mob);
  for (const PlacedBlock bed : find_sites(mob.tx, mob.position(), is_bed_head)) {
    if (!std::binary_search(barred.begin(), barred.end(), bed.at)) {
      return bed.at;
    }
  }
  return std::nullopt;
}

}  // namespace orrery
