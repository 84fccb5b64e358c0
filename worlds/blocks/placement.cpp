#include "worlds/blocks/placement.hpp"

#include "worlds/blocks/facing.hpp"
#include "worlds/blocks/orientation.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/pose.hpp"

namespace orrery {
namespace {

/// An entity that leans on a block is not in it, though rounding may say so.
constexpr Vec3 leaning_slack{-1e-5, -1e-5, -1e-5};

bool is_half_slab_of(BlockState state, Block block) {
  const auto type = data::property(state, "type");
  return data::block_of(state) == block && (type == "top" || type == "bottom");
}

/// Whether the click is on the empty half of a slab of the same kind.
bool completes_slab(BlockState clicked, Block block, const actions::UseOnBlock& use) {
  const bool on_upper_half = is_vertical(use.face) ? use.face == Face::up : use.cursor.y > 0.5;
  return is_half_slab_of(clicked, block) && on_upper_half == (data::property(clicked, "type") == "bottom");
}

bool gives_way_to(BlockState state, Block block) {
  return data::is_replaceable(state) && data::block_of(state) != block;
}

bool hits_entity(const View& view, PlacedBlock block) {
  for (const Box& shape : data::collision_boxes(block.state)) {
    const Box box = shape.moved(block.at.corner()).grown(leaning_slack);
    for (const EntityId entity : view.entities_in(box)) {
      const auto* abilities = view.find<Abilities>(entity);
      const bool spectator = abilities != nullptr && abilities->mode == GameMode::spectator;
      if (view.find<Health>(entity) != nullptr && !spectator && occupied_box(view, entity).intersects(box)) {
        return true;
      }
    }
  }
  return false;
}

/// What the block becomes in the place of what is there now, if it can take that place.
std::optional<PlacedBlock> settle(const View& view, PlacedBlock block) {
  const auto present = view.block(block.at);
  if (!present || block.at.y < view.min_y() || block.at.y >= view.max_y()) {
    return std::nullopt;
  }
  const Block kind = data::block_of(block.state);
  bool waterlogged = false;
  if (is_half_slab_of(*present, kind)) {
    block.state = *data::with_property(*present, "type", "double");
  } else if (gives_way_to(*present, kind)) {
    const bool flowing = data::block_of(*present) == blocks::water && *present != data::default_state(blocks::water);
    waterlogged = data::is_water(*present) && !flowing;
  } else {
    return std::nullopt;
  }
  block.state = data::with_property(block.state, "waterlogged", waterlogged ? "true" : "false").value_or(block.state);
  return hits_entity(view, block) ? std::nullopt : std::optional{block};
}

}  // namespace

std::vector<PlacedBlock> plan_placement(const View& view, Item item, const actions::UseOnBlock& use, Rotation look) {
  const auto standing = data::block_placed_by(item);
  const auto clicked = view.block(use.at);
  if (!standing || !clicked) {
    return {};
  }
  const bool in_place = gives_way_to(*clicked, *standing) || completes_slab(*clicked, *standing, use);
  const BlockPos at = in_place ? use.at : use.at.beside(use.face);
  const bool on_wall = !in_place && !is_vertical(use.face);
  const Block block = on_wall ? data::wall_block_placed_by(item).value_or(*standing) : *standing;
  const Aim aim{.face = use.face, .hit = use.at.corner() + use.cursor - at.corner(), .look = look};

  const auto first = settle(view, {at, oriented_state(block, aim)});
  if (!first) {
    return {};
  }
  // The pitcher crop has halves, but grows its upper one later.
  const auto other = block == blocks::pitcher_crop ? std::nullopt : other_half(*first);
  if (!other) {
    return {*first};
  }
  const auto second = settle(view, *other);
  return second ? std::vector{*first, *second} : std::vector<PlacedBlock>{};
}

}  // namespace orrery
