#include "worlds/redstone/pistons/moving.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"

namespace orrery {
namespace {

void store_moving(Tx& tx, BlockPos at, const MovingBlock& moving) {
  tx.put_row(at, moving.as_row(data::block_entity_kind(blocks::moving_piston).value()));
}

void land(Tx& tx, BlockPos at, BlockState carried) {
  const BlockState fitted = fitted_to_neighbours(tx, at, data::with_flag(carried, Property::waterlogged, false));
  if (data::is_air(fitted) && !data::is_air(carried)) {
    tx.erase_row<BlockEntity>(at);
    change_block(tx, at, data::with_flag(carried, Property::waterlogged, false), changes::silent);
    destroy_block(tx, at);
    return;
  }
  change_block(tx, at, fitted, {.by_piston = true, .contents = Contents::discard});
  notify_block(tx, at, data::block_of(fitted));
}

void step_moving(Tx& tx, PlacedBlock place) {
  auto moving = moving_block_at(tx, place.at);
  if (!moving) {
    return;
  }
  if (moving->steps == MovingBlock::steps_per_stroke) {
    land(tx, place.at, moving->carried);
    return;
  }
  ++moving->steps;
  store_moving(tx, place.at, *moving);
  push_entities(tx, place, *moving);
  wake(tx, place, 1);
}

void drop_carried(Tx& tx, PlacedBlock place) {
  if (const auto moving = moving_block_at(tx, place.at)) {
    drop_loot(tx, {place.at, moving->carried});
  }
}

/// One that a command has made carries nothing and would stay for ever.
bool clear_if_stray(Tx& tx, PlacedBlock place, const Touch& /*touch*/) {
  return !moving_block_at(tx, place.at) && remove_block(tx, place.at);
}

}  // namespace

std::optional<MovingBlock> moving_block_at(const View& view, BlockPos at) {
  return MovingBlock::in(view.row<BlockEntity>(at));
}

void start_moving(Tx& tx, BlockPos at, const Stroke& stroke, BlockState carried, bool is_source) {
  BlockState state = data::with_facing(data::default_state(blocks::moving_piston), stroke.facing);
  state = data::with_word(state, Property::type, is_source && stroke.sticky ? Word::sticky : Word::normal);
  tx.set_block(at, state);
  store_moving(tx, at, {carried, stroke.extending, is_source});
  reschedule_service(tx, {at, state}, 0);
}

void cut_move_short(Tx& tx, BlockPos at) {
  if (const auto moving = moving_block_at(tx, at)) {
    land(tx, at, is(moving->carried, blocks::piston_head) ? BlockState::air : moving->carried);
  }
}

Vec3 moving_offset(PlacedBlock place, const MovingBlock& moving) {
  if (moving.is_source && !moving.extending) {
    return {};
  }
  const double left = 1 - moving.progress();
  return BlockPos{}.beside(data::facing(place.state)).corner() * (moving.extending ? -left : left);
}

void add_moving_block(Behaviours& behaviours) {
  behaviours.blocks("moving_piston", {.emptied = drop_carried, .serve = step_moving, .use = clear_if_stray});
}

}  // namespace orrery
