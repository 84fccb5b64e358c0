#include "worlds/population/natives.hpp"

#include <algorithm>
#include <optional>

#include "runtime/base/weighted.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/illagers/captain.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/population/sites.hpp"
#include "worlds/population/wild.hpp"

namespace orrery {
namespace {

constexpr double herd_chance = 0.1;
constexpr int max_herds_per_chunk = 4;
constexpr int tries_per_native = 4;
constexpr int herd_spread_blocks = 5;
/// Sets these streams apart from the generator's.
constexpr std::uint64_t natives_salt = 0x6865726473;

Random random_of_place(std::int64_t seed, BlockPos at) {
  return Random(combine(combine(combine(combine(seed, natives_salt), at.x), at.y), at.z));
}

/// The block over the highest ground, which may be under leaves.
BlockPos over_ground(const Column& column, int x, int z) {
  const int min_y = column.min_section * 16;
  BlockPos at{x, min_y + static_cast<int>(column.sections.size()) * 16 - 1, z};
  for (; at.y > min_y; --at.y) {
    const BlockState below = column.block(at.below());
    if ((data::blocks_motion(below) && !data::is_leaves(below)) || data::has_fluid(below)) {
      break;
    }
  }
  return at;
}

bool suits_native(const Column& column, const Native& native) {
  const auto is_free = [&](BlockPos at) {
    return is_open_to_spawning(column.block(at)) && !data::has_collision(column.block(at));
  };
  return is_pasture(native.kind, column.block(native.at.below())) && is_free(native.at) && is_free(native.at.above());
}

void add_herd(std::vector<Native>& natives, ChunkPos chunk, const Column& column, Random& random) {
  const auto ground_at = [&](int x, int z) { return over_ground(column, chunk.x * 16 + x, chunk.z * 16 + z); };
  const auto near = [&](int middle) {
    return std::clamp(middle + random.below(herd_spread_blocks) - random.below(herd_spread_blocks), 0, 15);
  };
  const int x = random.below(16);
  const int z = random.below(16);
  const Dweller* dweller = pick_by_weight(dwellers_of(column.biome(ground_at(x, z)), MobCategory::creature), random);
  for (int left = dweller != nullptr ? random.between(dweller->min_pack, dweller->max_pack) : 0; left > 0; --left) {
    for (int tries = 0; tries < tries_per_native; ++tries) {
      const int own_x = near(x);
      const Native native{dweller->kind, ground_at(own_x, near(z))};
      if (suits_native(column, native) && std::ranges::find(natives, native.at, &Native::at) == natives.end()) {
        natives.push_back(native);
        break;
      }
    }
  }
}

}  // namespace

std::vector<Native> natives_of(const WorldInfo& world, ChunkPos at, const Column& column) {
  std::vector<Native> natives;
  Random random = random_of_place(world.seed, {at.x, 0, at.z});
  for (int herds = 0; herds < max_herds_per_chunk && random.fraction() < herd_chance; ++herds) {
    add_herd(natives, at, column, random);
  }
  return natives;
}

void release_natives(Tx& tx, const std::vector<Native>& natives) {
  for (const Native& native : natives) {
    const bool wanted = data::category_of(native.kind) != MobCategory::creature || rule_is_on(tx, GameRule::spawn_mobs);
    if (wanted && within_world_limits(native.at.center())) {
      Random random = random_of_place(tx.info().seed, native.at);
      const bool leads = &native == natives.data();
      const EntityId mob = spawn_wild(tx, native.kind, native.at, leads, random);
      if (leads && native.kind == entity_kinds::pillager && natives.size() > 1) {
        make_captain(tx, mob);
      }
    }
  }
}

}  // namespace orrery
