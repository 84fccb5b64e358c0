#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/fluids/fluid.hpp"

namespace orrery {
namespace {

/// A plant that grows in a line, and whose last block differs from the rest.
struct Strand {
  Block head;
  Block body;
  Face growth;

  bool includes(BlockState state) const { return is(state, head) || is(state, body); }
};

constexpr std::array strands{Strand{blocks::kelp, blocks::kelp_plant, Face::up},
                             Strand{blocks::twisting_vines, blocks::twisting_vines_plant, Face::up},
                             Strand{blocks::weeping_vines, blocks::weeping_vines_plant, Face::down},
                             Strand{blocks::cave_vines, blocks::cave_vines_plant, Face::down}};

const Strand& strand_of(BlockState state) {
  return *std::find_if(strands.begin(), strands.end(), [&](const Strand& strand) { return strand.includes(state); });
}

bool strand_stands(const View& view, PlacedBlock block) {
  const Strand& strand = strand_of(block.state);
  const BlockState root = state_at(view, block.at.beside(opposite(strand.growth)));
  const bool refused = strand.head == blocks::kelp && is_in<"cannot_support_kelp">(root);
  return strand.includes(root) || (data::is_sturdy(root, strand.growth) && !refused);
}

/// A new head has a random age, which decides how much further it grows.
BlockState new_head(const View& view, PlacedBlock block) {
  const BlockState head = data::with_properties_of(strand_of(block.state).head, block.state);
  const int age = random_at(view, "strand", block.at).below(data::max_number(head, Property::age));
  return data::with_number(head, Property::age, age);
}

BlockState shape_strand(const View& view, PlacedBlock block, Face side, BlockState neighbour) {
  const Strand& strand = strand_of(block.state);
  if (side != strand.growth || strand.includes(neighbour) == is(block.state, strand.body)) {
    return block.state;
  }
  return is(block.state, strand.head) ? data::with_properties_of(strand.body, block.state) : new_head(view, block);
}

std::optional<BlockState> place_under_water(const View& view, const Placing& placing, BlockState usual) {
  const Fluid fluid = fluid_of(state_at(view, placing.at));
  return fluid.kind == blocks::water && fluid.amount == Fluid::full ? std::optional{usual} : std::nullopt;
}

std::optional<BlockState> place_strand(const View& view, const Placing& placing, BlockState usual) {
  const BlockState state = shaped_on_all_sides(view, {placing.at, new_head(view, {placing.at, usual})}, shape_strand);
  return data::is_water(usual) ? place_under_water(view, placing, state) : state;
}

bool hanging_moss_stands(const View& view, PlacedBlock moss) {
  return has_whole_face(view, moss.at, Face::up) || is(state_at(view, moss.at.above()), blocks::pale_hanging_moss);
}

BlockState shape_hanging_moss(const View& /*view*/, PlacedBlock moss, Face side, BlockState neighbour) {
  return side == Face::down ? data::with_flag(moss.state, Property::tip, !is(neighbour, blocks::pale_hanging_moss))
                            : moss.state;
}

}  // namespace

void add_strands(Behaviours& behaviours) {
  behaviours.blocks(
      "kelp* twisting_vines* weeping_vines* #cave_vines",
      {.place = place_strand, .stands = strand_stands, .topples = true, .reshape = reshape_by<shape_strand>});
  behaviours.blocks("seagrass", {.place = place_under_water});
  behaviours.blocks("pale_hanging_moss", shaped_by<shape_hanging_moss>());
  behaviours.blocks("pale_hanging_moss", {.stands = hanging_moss_stands, .topples = true});
}

}  // namespace orrery
