#include "worlds/survival/rest/standing.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/pose.hpp"

namespace orrery {
namespace {

/// To the right of a bed's head and ahead of it: round the bed, and then on top of it.
constexpr std::array<std::array<int, 2>, 12> round_a_bed{
    {{1, 0}, {1, -1}, {1, -2}, {0, -2}, {-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 0}, {0, -1}}};
constexpr std::array<std::array<int, 2>, 8> round_an_anchor{
    {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

bool harms(BlockState state) {
  constexpr std::array harmful{blocks::fire,          blocks::soul_fire,        blocks::lava,
                               blocks::magma_block,   blocks::campfire,         blocks::cactus,
                               blocks::soul_campfire, blocks::sweet_berry_bush, blocks::wither_rose,
                               blocks::powder_snow,   blocks::lava_cauldron};
  return std::ranges::find(harmful, data::block_of(state)) != harmful.end();
}

double top_of(BlockState state) {
  double top = 0;
  for (const Box& box : data::collision_boxes(state)) {
    top = std::max(top, box.max.y);
  }
  return top;
}

std::optional<Vec3> place_in(const View& view, BlockPos at, bool wary) {
  const BlockState state = state_at(view, at);
  const BlockState below = state_at(view, at.below());
  const double floor = data::has_collision(state) ? top_of(state) : top_of(below) - 1;
  if (floor < 0 || floor >= 1 || (wary && (harms(state) || (floor == 0 && harms(below))))) {
    return std::nullopt;
  }
  const Vec3 place = at.corner() + Vec3{0.5, floor, 0.5};
  return Collider(view).is_free(player_box(place, Pose::standing)) ? std::optional(place) : std::nullopt;
}

std::optional<Vec3> first_place(const View& view, std::span<const BlockPos> candidates) {
  for (const bool wary : {true, false}) {
    for (const BlockPos at : candidates) {
      if (const auto place = place_in(view, at, wary)) {
        return place;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_bed(BlockState state) {
  static const data::Tag beds = block_tag("beds");
  return is(state, beds);
}

std::optional<Vec3> place_beside_bed(const View& view, PlacedBlock head) {
  const Face ahead = data::facing(head.state);
  std::vector<BlockPos> candidates;
  for (const auto [right, forward] : round_a_bed) {
    candidates.push_back(head.at.beside(clockwise(ahead), right).beside(ahead, forward));
    // One who sleeps in an upper bunk gets down from it.
    if (is_bed(state_at(view, head.at.below()))) {
      candidates.push_back(candidates.back().below());
    }
  }
  return first_place(view, candidates);
}

std::optional<Vec3> place_beside_anchor(const View& view, BlockPos anchor) {
  std::vector<BlockPos> candidates;
  for (const int y : {0, -1, 1}) {
    for (const auto [x, z] : round_an_anchor) {
      candidates.push_back(anchor + BlockPos{x, y, z});
    }
  }
  candidates.push_back(anchor.above());
  return first_place(view, candidates);
}

}  // namespace orrery
