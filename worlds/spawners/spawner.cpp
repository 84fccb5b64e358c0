#include "worlds/spawners/spawner.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/player.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/population/wild.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// Between two looks for players, and between two tries where there was no room.
constexpr int spawner_step_ticks = 10;
/// The block entity's number that holds the ticks that are left after the pending step.
constexpr std::size_t delay_number = 0;
constexpr int restart_spin_action = 1;
/// Blazes and silverfish need no darkness, but shun bright light.
constexpr int most_light_for_the_hardy = 11;

// These bound the work of a spawner that was given huge numbers.
constexpr int longest_player_range = 32;
constexpr int longest_spawn_range = 15;
constexpr int most_per_wave = 32;
constexpr int longest_delay_ticks = 32'767;

struct SpawnerSettings {
  explicit SpawnerSettings(const BlockEntity& row) {
    const Fields fields(row.data.get());
    kind = data::find_entity_kind(Fields(Fields(fields.find("SpawnData")).find("entity")).name("id"));
    if (kind && (!data::is_living(*kind) || *kind == entity_kinds::player)) {
      kind.reset();
    }
    delay_ticks = row.numbers.empty() ? fields.whole("Delay", 20) : row.number(delay_number);
    min_delay_ticks = std::clamp(fields.whole("MinSpawnDelay", 200), 1, longest_delay_ticks);
    max_delay_ticks = std::clamp(fields.whole("MaxSpawnDelay", 800), min_delay_ticks, longest_delay_ticks);
    count = std::min(fields.whole("SpawnCount", 4), most_per_wave);
    cap = fields.whole("MaxNearbyEntities", 6);
    player_range = std::clamp(fields.whole("RequiredPlayerRange", 16), 0, longest_player_range);
    spawn_range = std::clamp(fields.whole("SpawnRange", 4), 0, longest_spawn_range);
  }

  std::optional<EntityKind> kind;
  int delay_ticks;
  int min_delay_ticks;
  int max_delay_ticks;
  int count;
  int cap;
  int player_range;
  int spawn_range;
};

Box cube_around(Vec3 middle, double reach) {
  return Box{middle, middle}.grown({reach, reach, reach});
}

bool is_watched(const View& view, BlockPos at, int range) {
  return std::ranges::any_of(view.entities_in(cube_around(at.center(), range), entity_kinds::player),
                             [&](EntityId player) {
                               return is_alive(view, player) && !is_spectator(view, player) &&
                                      (view.get<Body>(player).position - at.center()).length_squared() < range * range;
                             });
}

/// A monster needs no ground under it.
bool suits_brood(const View& view, EntityKind kind, BlockPos at, Random& random) {
  const MobCategory category = data::category_of(kind);
  if (category == MobCategory::creature) {
    return is_spawning_site(view, kind, at, random);
  }
  const bool is_cube = kind == entity_kinds::slime || kind == entity_kinds::magma_cube;
  if (!is_in_world(view, at) || !Collider(view).is_free(collision_box(kind, standing_in(at), is_cube ? 2 : 1))) {
    return false;
  }
  if (category != MobCategory::monster) {
    return true;
  }
  if (difficulty_of(view) == Difficulty::peaceful || data::has_fluid(state_at(view, at))) {
    return false;
  }
  const bool hardy = is_cube || kind == entity_kinds::blaze || kind == entity_kinds::silverfish;
  return hardy ? block_light_at(view, at) <= most_light_for_the_hardy : is_dark_enough(view, at, random);
}

/// Whether the spawner should now rest: it made a mob, or there are enough.
bool spawn_wave(Tx& tx, BlockPos spawner, const SpawnerSettings& settings, Random& random) {
  const EntityKind kind = settings.kind.value();
  const auto aside = [&] {
    const double first = random.fraction();
    return (first - random.fraction()) * settings.spawn_range;
  };
  auto near = std::ssize(tx.entities_in(cube_around(spawner.center(), settings.spawn_range + 0.5), kind));
  bool made = false;
  for (int tries = 0; tries < settings.count && near < settings.cap; ++tries) {
    const BlockPos at = block_at(spawner.center() + Vec3{aside(), static_cast<double>(random.between(-1, 1)), aside()});
    if (!suits_brood(tx, kind, at, random)) {
      continue;
    }
    const EntityId mob = spawn_wild(tx, kind, at, true, random);
    if (data::category_of(kind) == MobCategory::monster) {
      tx.set(mob, Fleeting{});
    }
    show_particles(tx, "poof", at.center(), 20, {0.3, 0.5, 0.3}, 0.02F);
    made = true;
    ++near;
  }
  if (made) {
    show_spectacle(tx, Spectacle::spawner_flared, spawner);
  }
  return made || near >= settings.cap;
}

void serve_spawner(Tx& tx, PlacedBlock spawner) {
  const BlockEntity* found = block_entity_of(tx, spawner);
  if (found == nullptr || !rule_is_on(tx, GameRule::spawner_blocks_work)) {
    return;
  }
  BlockEntity row = *found;
  const SpawnerSettings settings(row);
  if (!settings.kind || !is_watched(tx, spawner.at, settings.player_range)) {
    return;
  }
  Random random = random_at(tx, "spawner", spawner.at);
  int delay = settings.delay_ticks;
  if (delay < 0 || (delay == 0 && spawn_wave(tx, spawner.at, settings, random))) {
    delay = random.between(settings.min_delay_ticks, settings.max_delay_ticks);
    show_block_action(tx, spawner.at, restart_spin_action, 0);
  }
  const int step = delay > 0 ? std::min(delay, spawner_step_ticks) : spawner_step_ticks;
  row.set_number(delay_number, std::max(delay - step, 0));
  tx.put_row(spawner.at, std::move(row));
  wake(tx, spawner, step);
}

/// The chunks within the longest range of any player, each once.
std::set<ChunkPos> chunks_near_players(const View& view) {
  constexpr int reach = longest_player_range / 16;
  std::set<ChunkPos> middles;
  for (const EntityId player : view.entities_with<Player>()) {
    middles.insert(chunk_at(view.get<Body>(player).position));
  }
  std::set<ChunkPos> chunks;
  for (const ChunkPos middle : middles) {
    for (int x = -reach; x <= reach; ++x) {
      for (int z = -reach; z <= reach; ++z) {
        chunks.insert({middle.x + x, middle.z + z});
      }
    }
  }
  return chunks;
}

}  // namespace

BlockEntity spawner_of(BlockEntity row, EntityKind kind) {
  nbt::Compound data = row.data ? *row.data : nbt::Compound();
  const nbt::Compound entity({{"id", {with_namespace(data::name_of(kind))}}});
  data.set("SpawnData", {nbt::Compound({{"entity", {entity}}})});
  row.data = std::make_shared<const nbt::Compound>(std::move(data));
  return row;
}

bool set_spawner_kind(Tx& tx, PlacedBlock block, EntityKind kind) {
  const BlockEntity* row = is(block.state, blocks::spawner) ? block_entity_of(tx, block) : nullptr;
  if (row == nullptr || !rule_is_on(tx, GameRule::spawner_blocks_work)) {
    return false;
  }
  tx.put_row(block.at, spawner_of(*row, kind));
  return true;
}

void rouse_spawners(Tx& tx) {
  const auto& rows = tx.rows<BlockEntity>();
  if (tx.tick() % spawner_step_ticks != 0 || rows.empty() || !rule_is_on(tx, GameRule::spawner_blocks_work)) {
    return;
  }
  std::vector<BlockPos> roused;
  for (const ChunkPos chunk : chunks_near_players(tx)) {
    for (auto next = rows.lower_bound({chunk.x * 16, INT32_MIN, chunk.z * 16});
         next != rows.end() && next->first.chunk() == chunk; ++next) {
      const auto& [at, row] = *next;
      if (row.kind != block_entity_kinds::mob_spawner || tx.row<Timer>({at, TimerKind::service}) != nullptr) {
        continue;
      }
      if (const SpawnerSettings settings(row); settings.kind && is_watched(tx, at, settings.player_range)) {
        roused.push_back(at);
      }
    }
  }
  for (const BlockPos at : roused) {
    wake(tx, placed_at(tx, at));
  }
}

void add_spawners(Behaviours& behaviours) {
  behaviours.blocks("spawner", {.serve = serve_spawner});
}

}  // namespace orrery
