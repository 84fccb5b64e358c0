#include <algorithm>
#include <array>
#include <utility>

#include "runtime/base/weighted.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/population/rounds.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/population/wild.hpp"
#include "worlds/raids/patrols.hpp"
#include "worlds/scripts/hooks.hpp"

namespace orrery {
namespace {

struct Quota {
  MobCategory category{};
  /// Around each player.
  int cap = 0;
  int interval_ticks = 0;
  bool fleeting = false;
};

constexpr std::array quotas{
    Quota{MobCategory::monster, 70, population_round_ticks, true}, Quota{MobCategory::creature, 10, 400, false},
    Quota{MobCategory::water_creature, 5, 40, true}, Quota{MobCategory::water_ambient, 20, 40, true}};

/// These two bound a round's work for a category, however many players there are. They take turns.
constexpr std::size_t watchers_per_round = 8;
constexpr int tries_per_watcher = 128;
/// The game counts the mobs in whole chunks, so a little further than any appear.
constexpr double counted_blocks = 136;
/// No mob appears this close to a player or to the world's spawn.
constexpr double privacy_blocks = 24;
constexpr int packs_per_try = 3;
constexpr int max_mobs_per_try = 4;
constexpr int pack_spread_blocks = 6;

std::vector<Vec3> census(const View& view, const Quota& quota) {
  std::vector<Vec3> places;
  for (const EntityId mob : quota.fleeting ? view.entities_with<Fleeting>() : view.entities_with<Health>()) {
    if (data::category_of(view.get<Identity>(mob).kind) == quota.category && view.find<CarriedBlock>(mob) == nullptr) {
      places.push_back(view.get<Body>(mob).position);
    }
  }
  return places;
}

class Spawner {
 public:
  Spawner(Tx& tx, const Crowd& watchers, const Quota& quota)
      : tx_(tx),
        watchers_(watchers),
        quota_(quota),
        random_(tx.random("spawning", static_cast<std::uint64_t>(quota.category))),
        mobs_(census(tx, quota)) {}

  void fill_around(Vec3 watcher) {
    const int reach = std::min(static_cast<int>(range_of(quota_.category)), tx_.rules().simulation_distance * 16 + 8);
    // A smaller area holds fewer, so that mobs are as dense at any simulation distance.
    const int side_chunks = std::min(2 * tx_.rules().simulation_distance + 1, full_side_chunks);
    const int cap = std::max(quota_.cap * side_chunks * side_chunks / (full_side_chunks * full_side_chunks), 1);
    bool full = mobs_.has_around(watcher, counted_blocks, cap);
    for (int tries = 0; tries < tries_per_watcher && !full; ++tries) {
      const BlockPos at =
          block_at(watcher) + BlockPos{random_.between(-reach, reach), 0, random_.between(-reach, reach)};
      if (is_live(at) && try_column(at.x, at.z)) {
        full = mobs_.has_around(watcher, counted_blocks, cap);
      }
    }
  }

 private:
  static constexpr int full_side_chunks = 17;

  bool is_live(BlockPos at) const { return tx_.ticking(at.chunk()) && tx_.surrounded(at.chunk()); }

  bool is_at_right_distance(Vec3 at) const {
    return !watchers_.any_within(at, privacy_blocks) && watchers_.any_within(at, range_of(quota_.category)) &&
           (standing_in(world_spawn(tx_)) - at).length_squared() > privacy_blocks * privacy_blocks &&
           distance_to_border(tx_, at) > 0;
  }

  /// Returns whether any mob appeared.
  bool try_column(int x, int z) {
    const BlockPos start{x, random_.between(tx_.min_y(), surface_height(tx_, x, z)), z};
    if (data::conducts(state_at(tx_, start))) {
      return false;
    }
    const std::span<const Dweller> dwellers = dwellers_at(tx_, start, quota_.category);
    int room = max_mobs_per_try;
    for (int pack = 0; pack < packs_per_try && room > 0; ++pack) {
      room -= try_pack(pick_by_weight(dwellers, random_), start, room);
    }
    return room < max_mobs_per_try;
  }

  /// Returns how many appeared.
  int try_pack(const Dweller* dweller, BlockPos at, int room) {
    const auto step = [this] { return random_.below(pack_spread_blocks) - random_.below(pack_spread_blocks); };
    int made = 0;
    for (int left = dweller != nullptr ? random_.between(dweller->min_pack, dweller->max_pack) : 0;
         left > 0 && made < room; --left) {
      at = at + BlockPos{step(), 0, step()};
      if (is_live(at) && is_spawning_site(tx_, dweller->kind, at, random_) && is_at_right_distance(standing_in(at)) &&
          scripts::allowed(tx_, Hook::spawn,
                           [&] { return Happening{.at = at, .text = std::string(data::name_of(dweller->kind))}; })) {
        const EntityId mob = spawn_wild(tx_, dweller->kind, at, made == 0, random_);
        if (quota_.fleeting) {
          tx_.set(mob, Fleeting{});
        }
        mobs_.add(standing_in(at));
        ++made;
      }
    }
    return made;
  }

  Tx& tx_;
  const Crowd& watchers_;
  const Quota& quota_;
  Random random_;
  Crowd mobs_;
};

}  // namespace

void spawn_near(Tx& tx, const Crowd& watchers) {
  const bool monsters = difficulty_of(tx) != Difficulty::peaceful && rule_is_on(tx, GameRule::spawn_monsters);
  if (monsters) {
    spawn_patrol_if_due(tx, watchers);
  }
  const std::span<const Vec3> places = watchers.places();
  for (const Quota& quota : quotas) {
    if (tx.tick() % quota.interval_ticks != 0 || (quota.category == MobCategory::monster && !monsters)) {
      continue;
    }
    Spawner spawner(tx, watchers, quota);
    const std::size_t first = tx.tick() / quota.interval_ticks * watchers_per_round;
    for (std::size_t turn = 0; turn < std::min(places.size(), watchers_per_round); ++turn) {
      spawner.fill_around(places[(first + turn) % places.size()]);
    }
  }
}

}  // namespace orrery
