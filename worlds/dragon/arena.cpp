#include "worlds/dragon/arena.hpp"

#include <optional>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

constexpr int podium_rim_blocks = 3;
constexpr double podium_basin_blocks = 2.5;
constexpr double podium_outer_blocks = 3.5;
constexpr int podium_column_blocks = 4;
constexpr int podium_torch_height = 2;

/// None for a place that the podium leaves alone.
std::optional<Block> podium_part(BlockPos offset, bool open) {
  const double distance_squared = offset.corner().length_squared();
  const bool in_basin = distance_squared < podium_basin_blocks * podium_basin_blocks;
  if (distance_squared >= podium_outer_blocks * podium_outer_blocks) {
    return std::nullopt;
  }
  if (offset.y < 0) {
    return in_basin ? blocks::bedrock : blocks::end_stone;
  }
  if ((offset.x == 0 && offset.z == 0) || (offset.y == 0 && !in_basin)) {
    return blocks::bedrock;
  }
  return offset.y == 0 && open ? blocks::end_portal : blocks::air;
}

std::vector<EntityId> whole_crystals_in(const View& view, const Box& box) {
  std::vector<EntityId> crystals = view.entities_in(box, entity_kinds::end_crystal);
  std::erase_if(crystals, [&](EntityId crystal) { return view.find<Expired>(crystal) != nullptr; });
  return crystals;
}

}  // namespace

bool is_end(const View& view) {
  return view.info().generator == "end";
}

Vec3 perch_of(const View& view) {
  const int y = view.column(podium.chunk()) != nullptr ? surface_height(view, podium.x, podium.z) : podium.y;
  return BlockPos{podium.x, y, podium.z}.corner() + Vec3{0.5, 0, 0.5};
}

const DragonFight* fight_of(const View& view, EntityId dragon) {
  const auto* fight = view.row<DragonFight>({});
  return fight != nullptr && fight->stage == FightStage::fighting && fight->dragon == view.get<Identity>(dragon).uuid
             ? fight
             : nullptr;
}

std::vector<EntityId> crystals_on(const View& view, const generation::Pillar& pillar) {
  const Vec3 top = pillar.top.center();
  const double radius = pillar.radius_blocks;
  return whole_crystals_in(view, Box{top, top}.grown({radius, top.y, radius}));
}

int count_pillar_crystals(const View& view) {
  std::size_t count = 0;
  for (const generation::Pillar& pillar : generation::pillars_of(view.info().seed)) {
    count += crystals_on(view, pillar).size();
  }
  return static_cast<int>(count);
}

std::vector<Uuid> summoning_crystals(const View& view) {
  std::vector<Uuid> found;
  found.reserve(horizontal_faces.size());
  for (const Face side : horizontal_faces) {
    const Vec3 place = podium.above().beside(side, podium_rim_blocks).center();
    const std::vector<EntityId> crystals = whole_crystals_in(view, Box{place, place}.grown({0.5, 0.5, 0.5}));
    if (crystals.empty()) {
      return {};
    }
    found.push_back(view.get<Identity>(crystals.front()).uuid);
  }
  return found;
}

void build_podium(Tx& tx, bool open) {
  for (int y = -1; y < podium_column_blocks; ++y) {
    for (int x = -podium_rim_blocks; x <= podium_rim_blocks; ++x) {
      for (int z = -podium_rim_blocks; z <= podium_rim_blocks; ++z) {
        if (const auto part = podium_part({x, y, z}, open)) {
          change_block(tx, podium + BlockPos{x, y, z}, data::default_state(*part));
        }
      }
    }
  }
  for (const Face side : horizontal_faces) {
    change_block(tx, podium.above(podium_torch_height).beside(side),
                 data::with_facing(data::default_state(blocks::wall_torch), side));
  }
}

void build_pillar(Tx& tx, const generation::Pillar& pillar, const EndCrystal& crystal) {
  generation::trace_pillar(pillar,
                           [&](BlockPos at, BlockState state) { change_block(tx, at, state, changes::silent); });
  for (const EntityId old : crystals_on(tx, pillar)) {
    tx.remove(old);
  }
  if (tx.column(pillar.top.chunk()) != nullptr) {
    EntityData entity = make_entity(entity_kinds::end_crystal, {pillar.top.center() + Vec3{0, 0.5, 0}});
    entity.set(crystal);
    tx.spawn(entity);
  }
}

}  // namespace orrery
