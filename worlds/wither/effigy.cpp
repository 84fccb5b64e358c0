#include <algorithm>
#include <array>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/model/wither.hpp"

// Three skulls on a T of soul sand or soil, which may lie any way round, make a wither.
namespace orrery {
namespace {

constexpr float newborn_health_share = 1.0F / 3;

struct Effigy {
  /// The middle skull.
  BlockPos head;
  Face down{};
  Face across{};

  BlockPos at(int row, int column) const { return head.beside(down, row).beside(across, column); }
};

bool is_complete(const View& view, const Effigy& effigy) {
  const auto is_soul = [&](BlockPos at) { return is_in<"wither_summon_base_blocks">(state_at(view, at)); };
  return std::ranges::all_of(std::array{-1, 0, 1}, [&](int column) {
    const BlockState top = state_at(view, effigy.at(0, column));
    const BlockPos foot = effigy.at(2, column);
    return (is(top, blocks::wither_skeleton_skull) || is(top, blocks::wither_skeleton_wall_skull)) &&
           is_soul(effigy.at(1, column)) && (column == 0 ? is_soul(foot) : data::is_air(state_at(view, foot)));
  });
}

void bring_to_life(Tx& tx, const Effigy& effigy) {
  for (const int row : {0, 1, 2}) {
    for (const int column : {-1, 0, 1}) {
      destroy_block(tx, effigy.at(row, column), {.drops = false});
    }
  }
  const Rotation rotation{.yaw = effigy.across == Face::south ? 90.0F : 0.0F};
  EntityData wither = make_entity(entity_kinds::wither, {effigy.at(2, 0).center(), rotation});
  wither.set(Health{.points = wither.health->points * newborn_health_share});
  wither.set(Forming{});
  tx.spawn(wither);
}

void complete_effigy(Tx& tx, PlacedBlock skull, const Placing& /*placing*/) {
  if (difficulty_of(tx) == Difficulty::peaceful) {
    return;
  }
  for (const Face down : all_faces) {
    for (const Face across : {Face::east, Face::south, Face::up}) {
      for (const int column : {-1, 0, 1}) {
        const Effigy effigy{skull.at.beside(across, column), down, across};
        if (across != down && across != opposite(down) && is_complete(tx, effigy)) {
          bring_to_life(tx, effigy);
          return;
        }
      }
    }
  }
}

}  // namespace

void add_effigies(Behaviours& behaviours) {
  behaviours.blocks("wither_skeleton_skull wither_skeleton_wall_skull", {.placed = complete_effigy});
}

}  // namespace orrery
