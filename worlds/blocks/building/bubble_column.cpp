#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/input/move.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

constexpr int bubble_start_ticks = 20;
constexpr int bubble_change_ticks = 5;

bool can_bubble(BlockState state) {
  return is(state, blocks::bubble_column) || state == data::default_state(blocks::water);
}

/// What still water becomes over this block.
BlockState water_over(BlockState below) {
  const bool drags = is_in<"enables_bubble_column_drag_down">(below);
  if (drags || is_in<"enables_bubble_column_push_up">(below)) {
    return data::with_flag(data::default_state(blocks::bubble_column), Property::drag, drags);
  }
  return is(below, blocks::bubble_column) ? below : data::default_state(blocks::water);
}

bool is_out_of_step(const View& view, BlockPos at) {
  const BlockState state = state_at(view, at);
  return can_bubble(state) && state != water_over(state_at(view, at.below()));
}

void bubble_up(Tx& tx, PlacedBlock block) {
  BlockPos at = is_out_of_step(tx, block.at) ? block.at : block.at.above();
  for (; is_out_of_step(tx, at); at = at.above()) {
    change_block(tx, at, water_over(state_at(tx, at.below())), changes::quiet);
  }
}

void watch_column(Tx& tx, PlacedBlock block) {
  if (is_out_of_step(tx, block.at) || is_out_of_step(tx, block.at.above())) {
    schedule_tick(tx, block, is(block.state, blocks::bubble_column) ? bubble_change_ticks : bubble_start_ticks);
  }
}

struct Current {
  double gain = 0;
  double top_speed = 0;
};
constexpr Current sinking{-0.03, -0.3};
constexpr Current rising{0.06, 0.7};
constexpr Current sinking_at_surface{-0.03, -0.9};
constexpr Current rising_at_surface{0.1, 1.8};

/// Clients move their own players.
void carry_along(Tx& tx, PlacedBlock column, EntityId entity) {
  const bool drags = data::flag(column.state, Property::drag);
  const Current at_surface = drags ? sinking_at_surface : rising_at_surface;
  const Current under_water = drags ? sinking : rising;
  const Current current = data::is_air(state_at(tx, column.at.above())) ? at_surface : under_water;
  if (tx.find<Player>(entity) != nullptr) {
    allow_for_push(tx, entity, {0, current.top_speed, 0});
  } else if (tx.find<Projectile>(entity) == nullptr) {
    Body body = tx.get<Body>(entity);
    const double speed = body.velocity.y + current.gain;
    body.velocity.y = drags ? std::max(speed, current.top_speed) : std::min(speed, current.top_speed);
    tx.set(entity, body);
  }
}

}  // namespace

void add_bubble_columns(Behaviours& behaviours) {
  behaviours.blocks("bubble_column #enables_bubble_column_drag_down #enables_bubble_column_push_up",
                    watched_by<watch_column>(bubble_up));
  behaviours.blocks("bubble_column", {.entity_inside = carry_along});
}

}  // namespace orrery
