#include "worlds/raids/patrols.hpp"

#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/villages/village.hpp"

namespace orrery {
namespace {

constexpr std::int64_t days_without_patrols = 5;
constexpr int odds_against_patrol = 5;
constexpr int nearest_patrol_blocks = 24;
constexpr int patrol_spread_blocks = 4;
constexpr int patrol_beat_blocks = 500;

std::optional<BlockPos> patrol_site(const View& view, BlockPos near) {
  const auto at = open_surface(view, entity_kinds::pillager, near);
  const bool suits =
      at && block_light_at(view, *at) <= max_pillager_light && data::name_of(biome_at(view, *at)) != "mushroom_fields";
  return suits ? at : std::nullopt;
}

}  // namespace

void spawn_patrol_if_due(Tx& tx, const Crowd& watchers) {
  if (tx.tick() % patrol_interval_ticks != 0 || !rule_is_on(tx, GameRule::spawn_patrols) || !is_overworld(tx) ||
      tx.day_time() < days_without_patrols * day_length_ticks || is_dark_outside(tx)) {
    return;
  }
  Random random = tx.random("patrol", 0);
  if (const auto places = watchers.places(); random.below(odds_against_patrol) == 0 && !places.empty()) {
    send_patrol(tx, places[random.next() % places.size()], random);
  }
}

void send_patrol(Tx& tx, Vec3 watcher, Random& random) {
  if (village_around(tx, watcher)) {
    return;
  }
  const auto aside = [&random] {
    const int blocks = nearest_patrol_blocks + random.below(nearest_patrol_blocks);
    return random.below(2) == 0 ? blocks : -blocks;
  };
  const auto within = [&random](int blocks) {
    return BlockPos{random.between(-blocks, blocks), 0, random.between(-blocks, blocks)};
  };
  const BlockPos start = block_at(watcher) + BlockPos{aside(), 0, aside()};
  const Patrol patrol{block_at(kept_within_limits((start + within(patrol_beat_blocks)).center()))};
  const int followers = static_cast<int>(std::ceil(local_difficulty(tx)));
  for (int index = 0; index <= followers; ++index) {
    const bool leads = index == 0;
    if (const auto at = patrol_site(tx, leads ? start : start + within(patrol_spread_blocks))) {
      const EntityId pillager = tx.spawn(make_entity(entity_kinds::pillager, {standing_in(*at)}));
      tx.set(pillager, patrol);
      tx.set(pillager, Fleeting{});
      if (leads) {
        make_captain(tx, pillager);
      }
    } else if (leads) {
      return;
    }
  }
}

}  // namespace orrery
