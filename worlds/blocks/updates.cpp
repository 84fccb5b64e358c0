#include "worlds/blocks/updates.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {
namespace {

using UpdateKind = UpdateFrame::Kind;

constexpr std::array neighbour_order{Face::west, Face::east, Face::down, Face::up, Face::north, Face::south};
constexpr std::array shape_order{Face::west, Face::east, Face::north, Face::south, Face::down, Face::up};
constexpr std::uint8_t every_face = 63;

// A waiting update's detail: the side that changed, with or without drops, or a neighbour update.
constexpr std::uint8_t side_bits = 7;
constexpr std::uint8_t waiting_neighbour_update = 7;
constexpr std::uint8_t waiting_without_drops = 8;

constexpr std::uint8_t bit_of(Face face) {
  return 1U << static_cast<unsigned>(face);
}

bool reacts(BlockState state, UpdateKind kind) {
  const BlockBehaviour& behaviour = behaviour_of(state);
  return kind == UpdateKind::neighbours
             ? behaviour.notified != nullptr
             : behaviour.reshape != nullptr || behaviour.stands != nullptr || data::has_fluid(state);
}

BlockState reshaped(Tx& tx, PlacedBlock block, Face side) {
  const BlockBehaviour& behaviour = behaviour_of(block.state);
  if (behaviour.stands != nullptr && !behaviour.stands(tx, block)) {
    if (!behaviour.topples) {
      return BlockState::air;
    }
    schedule_tick(tx, block, 1);
  }
  return behaviour.reshape != nullptr ? behaviour.reshape(tx, block, side, state_at(tx, block.at.beside(side)))
                                      : block.state;
}

void run_shape_update(Tx& tx, PlacedBlock block, Face side, bool drops) {
  stir_fluid(tx, block);
  const BlockState state = reshaped(tx, block, side);
  if (state == block.state) {
    return;
  }
  if (data::is_air(state)) {
    destroy_block(tx, block.at, {.drops = drops});
  } else {
    change_block(tx, block.at, state, {.notifies = false, .contents = Contents::keep});
  }
}

void run_update(Tx& tx, const UpdateFrame& frame, Face toward) {
  const PlacedBlock block = placed_at(tx, frame.origin.beside(toward));
  if (!reacts(block.state, frame.kind)) {
    return;
  }
  std::size_t& updates_run = tx.scratch().updates_run;
  if (updates_run >= limits::block_updates_per_step || !tx.surrounded(block.at.chunk())) {
    const auto side = static_cast<std::uint8_t>(opposite(toward));
    const std::uint8_t detail = frame.kind == UpdateKind::neighbours ? waiting_neighbour_update
                                                                     : side | (frame.drops ? 0 : waiting_without_drops);
    if (tx.row<Timer>({block.at, TimerKind::update, detail}) == nullptr) {
      set_timer(tx, {block.at, TimerKind::update, detail}, frame.source, 0);
    }
    return;
  }
  ++updates_run;
  if (frame.kind == UpdateKind::neighbours) {
    behaviour_of(block.state).notified(tx, block, frame.source);
  } else {
    run_shape_update(tx, block, opposite(toward), frame.drops);
  }
}

/// Leaves the stack empty even if an update throws.
class Draining {
 public:
  explicit Draining(TickScratch& scratch) : scratch_(scratch) { scratch_.draining = true; }
  Draining(const Draining&) = delete;
  ~Draining() {
    scratch_.draining = false;
    scratch_.stack.clear();
  }

 private:
  TickScratch& scratch_;
};

void run_frame(Tx& tx, UpdateFrame added) {
  TickScratch& scratch = tx.scratch();
  std::vector<UpdateFrame>& stack = scratch.stack;
  stack.push_back(added);
  if (scratch.draining) {
    return;
  }
  const Draining draining(scratch);
  while (!stack.empty()) {
    const UpdateFrame frame = stack.back();
    const auto& order = frame.kind == UpdateKind::neighbours ? neighbour_order : shape_order;
    const Face toward =
        *std::find_if(order.begin(), order.end(), [&](Face face) { return frame.faces & bit_of(face); });
    stack.back().faces &= ~bit_of(toward);
    if (stack.back().faces == 0) {
      stack.pop_back();
    }
    const auto older = std::ssize(stack);
    run_update(tx, frame, toward);
    // What that update sent runs next, in the order in which it was sent.
    std::reverse(stack.begin() + older, stack.end());
  }
}

UpdateFrame frame_for_one(BlockPos at, Face side, Block source, UpdateKind kind) {
  return {at.beside(side), source, kind, bit_of(opposite(side))};
}

}  // namespace

void notify_neighbours(Tx& tx, BlockPos at, Block source, std::optional<Face> except) {
  const std::uint8_t faces = except ? every_face & ~bit_of(*except) : every_face;
  run_frame(tx, {at, source, UpdateKind::neighbours, faces});
}

void notify_block(Tx& tx, BlockPos at, Block source) {
  run_frame(tx, frame_for_one(at, Face::up, source, UpdateKind::neighbours));
}

void notify_comparators(Tx& tx, BlockPos at, Block source) {
  for (const Face side : horizontal_faces) {
    PlacedBlock reader = placed_at(tx, at.beside(side));
    if (data::conducts(reader.state)) {
      reader = placed_at(tx, at.beside(side, 2));
    }
    if (is(reader.state, blocks::comparator)) {
      notify_block(tx, reader.at, source);
    }
  }
}

void reshape_neighbours(Tx& tx, BlockPos at, bool drops) {
  run_frame(tx, {at, blocks::air, UpdateKind::shapes, every_face, drops});
}

void reshape_block(Tx& tx, BlockPos at, Face side) {
  run_frame(tx, frame_for_one(at, side, blocks::air, UpdateKind::shapes));
}

BlockState fitted_to_neighbours(Tx& tx, BlockPos at, BlockState state) {
  for (const Face side : shape_order) {
    state = reshaped(tx, {at, state}, side);
  }
  return state;
}

void resume_update(Tx& tx, TimerKey key, Block source) {
  const auto side = static_cast<std::size_t>(key.detail & side_bits);
  if (side >= all_faces.size()) {
    notify_block(tx, key.at, source);
    return;
  }
  UpdateFrame frame = frame_for_one(key.at, all_faces[side], source, UpdateKind::shapes);
  frame.drops = (key.detail & waiting_without_drops) == 0;
  run_frame(tx, frame);
}

}  // namespace orrery
