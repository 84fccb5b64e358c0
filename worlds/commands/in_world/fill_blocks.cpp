#include "worlds/commands/in_world/fill_blocks.hpp"

#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/commands/feedback.hpp"

namespace orrery {
namespace {

namespace limits = commands::limits;

/// The part of a fill that lies in one section.
struct Piece {
  BlockPos min;
  BlockPos max;

  std::int64_t volume() const { return (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1); }
};

class Pieces {
 public:
  explicit Pieces(const tasks::Fill& task)
      : task_(task),
        first_(task.min.section()),
        high_(task.max.section().y - first_.y + 1),
        wide_(task.max.section().x - first_.x + 1) {}

  std::int64_t size() const { return high_ * wide_ * (task_.max.section().z - first_.z + 1); }
  std::int64_t per_chunk() const { return high_; }

  Piece operator[](std::int64_t index) const {
    const SectionPos section{.x = first_.x + static_cast<int>(index / high_ % wide_),
                             .z = first_.z + static_cast<int>(index / high_ / wide_),
                             .y = first_.y + static_cast<int>(index % high_)};
    const BlockPos low = block_in(section, 0);
    return {{std::max(low.x, task_.min.x), std::max(low.y, task_.min.y), std::max(low.z, task_.min.z)},
            {std::min(low.x + 15, task_.max.x), std::min(low.y + 15, task_.max.y), std::min(low.z + 15, task_.max.z)}};
  }

 private:
  const tasks::Fill& task_;
  SectionPos first_;
  std::int64_t high_;
  std::int64_t wide_;
};

/// Whether a block that has only its like around it has nothing to do.
bool rests_among_its_like(BlockState state) {
  const BlockBehaviour& behaviour = behaviour_of(state);
  return behaviour.appeared == nullptr && behaviour.stands == nullptr && behaviour.reshape == nullptr &&
         behaviour.notified == nullptr && (!data::has_fluid(state) || fluid_of(state).is_source());
}

BlockState state_to_fill(Tx& tx, const tasks::Fill& task, BlockPos at) {
  const BlockState state = task.block.state;
  if (task.strict || behaviour_of(state).reshape == nullptr) {
    return state;
  }
  const BlockState fitted = fitted_to_neighbours(tx, at, state);
  return data::block_of(fitted) == data::block_of(state) ? with_given(fitted, task.block.given) : state;
}

bool fill_block(Tx& tx, const tasks::Fill& task, BlockPos at) {
  using Inside = tasks::Fill::Inside;
  const bool inside = at.x > task.min.x && at.x < task.max.x && at.y > task.min.y && at.y < task.max.y &&
                      at.z > task.min.z && at.z < task.max.z;
  if ((inside && task.inside == Inside::kept) || !passes(task.filter, *tx.block(at))) {
    return false;
  }
  const bool destroyed = task.destroy && destroy_block(tx, at);
  const bool emptied = inside && task.inside == Inside::emptied;
  const BlockState before = *tx.block(at);
  const BlockState state = emptied ? BlockState::air : state_to_fill(tx, task, at);
  bool changed = change_block(tx, at, state, changes::overwriting);
  if (task.block.contents && !emptied) {
    changed = changed || tx.row<BlockEntity>(at) == nullptr || *tx.row<BlockEntity>(at) != *task.block.contents;
    store_block_entity(tx, at, *task.block.contents);
  }
  // Most of a large fill is buried in the rest of it, and has nobody to tell.
  const bool buried = inside && !task.filter.any_of && rests_among_its_like(state) && behaviour_of(before).removed == nullptr;
  if (changed && !task.strict && !buried) {
    announce_change(tx, at, before, {.drops = false});
  }
  return changed || destroyed;
}

std::int64_t fill_piece(Tx& tx, const tasks::Fill& task, const Piece& piece) {
  std::int64_t changed = 0;
  for (int y = piece.min.y; y <= piece.max.y; ++y) {
    for (int z = piece.min.z; z <= piece.max.z; ++z) {
      for (int x = piece.min.x; x <= piece.max.x; ++x) {
        changed += fill_block(tx, task, {x, y, z}) ? 1 : 0;
      }
    }
  }
  return changed;
}

/// Where a step that starts at `first` ends, and how many blocks it looks at.
std::pair<std::int64_t, std::int64_t> plan_step(const Pieces& pieces, std::int64_t first) {
  const std::int64_t furthest =
      std::min(pieces.size(), (first / pieces.per_chunk() + limits::fill_chunks_per_tick) * pieces.per_chunk());
  std::int64_t end = first;
  std::int64_t blocks = 0;
  for (; end < furthest && blocks + pieces[end].volume() <= limits::fill_blocks_per_tick; ++end) {
    blocks += pieces[end].volume();
  }
  return {end, blocks};
}

bool require_pieces(Tx& tx, const Pieces& pieces, std::int64_t first, std::int64_t end) {
  bool loaded = true;
  for (std::int64_t index = first; index < end; ++index) {
    loaded &= require_surrounded_chunk(tx, pieces[index].min.chunk());
  }
  return loaded;
}

}  // namespace

std::optional<TaskResult> fill_blocks(Tx& tx, const tasks::Fill& task, WaitingOrder& waiting) {
  if (task.min.y < tx.min_y() || task.max.y >= tx.max_y()) {
    return TaskResult{tasks::Refused{translate("argument.pos.outofworld")}};
  }
  const std::int64_t most = game_rule(tx, GameRule::max_block_modifications);
  if (const std::int64_t volume = Piece{task.min, task.max}.volume(); volume > most) {
    return TaskResult{tasks::Refused{translate("commands.fill.toobig", {commands::number(most), commands::number(volume)})}};
  }
  const Pieces pieces(task);
  const auto [end, blocks] = plan_step(pieces, waiting.cursor);
  const bool loaded = require_pieces(tx, pieces, waiting.cursor, end);
  // The next step's chunks load while this one runs.
  require_pieces(tx, pieces, end, plan_step(pieces, end).first);
  if (!loaded) {
    return std::nullopt;
  }
  for (; waiting.cursor < end; ++waiting.cursor) {
    waiting.tally += fill_piece(tx, task, pieces[waiting.cursor]);
  }
  if (end < pieces.size() || blocks > limits::small_fill_blocks) {
    return std::nullopt;
  }
  return TaskResult{tasks::Tally{waiting.tally}};
}

}  // namespace orrery
