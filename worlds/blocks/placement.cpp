#include "worlds/blocks/placement.hpp"

#include "worlds/blocks/carried_data.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/orientation.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

/// An entity that leans on a block is not in it, though rounding may say so.
constexpr Vec3 leaning_slack{-1e-5, -1e-5, -1e-5};

bool is_half_slab_of(BlockState state, Block block) {
  const auto type = data::property(state, "type");
  return data::block_of(state) == block && (type == "top" || type == "bottom");
}

/// Whether the click is on the empty half of a slab of the same kind.
bool completes_slab(BlockState clicked, Block block, const Touch& use) {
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

std::vector<PlacedBlock> plan_placement(const View& view, const Placing& placing) {
  const Block standing = data::block_placed_by(placing.stack.item).value();
  const bool on_wall = !placing.in_place && !is_vertical(placing.face);
  const Block block = on_wall ? data::wall_block_placed_by(placing.stack.item).value_or(standing) : standing;
  const BlockState usual = oriented_state(block, {placing.face, placing.hit, placing.look});
  const BlockBehaviour& behaviour = behaviour_of(usual);
  const auto state = behaviour.place != nullptr ? behaviour.place(view, placing, usual) : usual;
  const auto first = state ? settle(view, {placing.at, *state}) : std::nullopt;
  if (!first || (behaviour.stands != nullptr && !behaviour.stands(view, *first))) {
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

}  // namespace

bool place_held_block(Tx& tx, BlockPos clicked, const Touch& touch) {
  const ItemStack stack = held_by(tx, touch.player, touch.hand);
  const auto standing = data::block_placed_by(stack.item);
  if (!standing) {
    return false;
  }
  const BlockState present = state_at(tx, clicked);
  const bool in_place = gives_way_to(present, *standing) || completes_slab(present, *standing, touch);
  const BlockPos at = in_place ? clicked : clicked.beside(touch.face);
  const Placing placing{touch.player,
                        stack,
                        at,
                        touch.face,
                        clicked.corner() + touch.cursor - at.corner(),
                        tx.get<Body>(touch.player).rotation,
                        tx.get<Stance>(touch.player).sneaking,
                        in_place};
  const std::vector<PlacedBlock> plan = plan_placement(tx, placing);
  if (plan.empty()) {
    return false;
  }
  for (const PlacedBlock& block : plan) {
    // A tall plant that gives way takes its other half with it.
    if (other_half(placed_at(tx, block.at))) {
      destroy_block(tx, block.at, {.breaker = touch.player, .drops = false});
    }
    change_block(tx, block.at, block.state);
  }
  unpack_item(tx, at, stack);
  const PlacedBlock block = placed_at(tx, at);
  if (const auto placed = behaviour_of(block.state).placed) {
    placed(tx, block, placing);
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

}  // namespace orrery
