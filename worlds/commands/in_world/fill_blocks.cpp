#include "worlds/commands/in_world/fill_blocks.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/commands/feedback.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/model/column.hpp"
#include "worlds/store/tickets.hpp"

namespace orrery {
namespace {

namespace limits = commands::limits;

/// With fewer, packing the section anew costs more than it saves.
constexpr std::int64_t least_blocks_written_together = 256;

/// The part of a fill that lies in one section.
struct Piece {
  BlockPos min;
  BlockPos max;

  std::int64_t volume() const { return (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1); }

  void for_each_block(auto&& visit) const {
    for (int y = min.y; y <= max.y; ++y) {
      for (int z = min.z; z <= max.z; ++z) {
        for (int x = min.x; x <= max.x; ++x) {
          visit(BlockPos{x, y, z});
        }
      }
    }
  }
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

/// One step's blocks are all written before any is announced, so that a fill does not act on what it has yet to
/// replace.
class FillStep {
 public:
  FillStep(Tx& tx, const tasks::Fill& task) : tx_(tx), task_(task) {}

  /// Returns how many blocks changed.
  std::int64_t write_piece(const Piece& piece) {
    const Column& column = *tx_.column(piece.min.chunk());
    const Section& section = *column.sections[piece.min.section().y - column.min_section];
    if (piece.volume() >= least_blocks_written_together && changes_only_states(section)) {
      return write_together(piece, section);
    }
    std::int64_t changed = 0;
    piece.for_each_block([&](BlockPos at) { changed += write(at) ? 1 : 0; });
    return changed;
  }

  bool is_full() const { return restless_ >= limits::fill_restless_blocks_per_tick; }

  void announce() const {
    for (const PlacedBlock before : replaced_) {
      announce_change(tx_, before.at, before.state);
    }
  }

 private:
  using Inside = tasks::Fill::Inside;

  bool is_inside(BlockPos at) const {
    return at.x > task_.min.x && at.x < task_.max.x && at.y > task_.min.y && at.y < task_.max.y && at.z > task_.min.z &&
           at.z < task_.max.z;
  }

  bool changes_only_states(const Section& section) const {
    const auto has_entity = [](BlockState state) { return data::block_entity_kind(data::block_of(state)).has_value(); };
    return !task_.destroy && !task_.block.contents && !has_entity(task_.block.state) &&
           (task_.strict || behaviour_of(task_.block.state).reshape == nullptr) && !section.palette().empty() &&
           std::ranges::none_of(section.palette(), has_entity);
  }

  std::int64_t write_together(const Piece& piece, const Section& section) {
    std::array<BlockState, cells_per_section> states;
    section.copy_to(states);
    std::int64_t changed = 0;
    piece.for_each_block([&](BlockPos at) {
      const bool inside = is_inside(at);
      const BlockState before = states[at.cell()];
      const BlockState state = inside && task_.inside == Inside::emptied ? BlockState::air : task_.block.state;
      if (state != before && replaces(before, inside)) {
        states[at.cell()] = state;
        note_change({at, before}, state, inside);
        ++changed;
      }
    });
    tx_.set_blocks(piece.min.section(), states);
    return changed;
  }

  bool replaces(BlockState before, bool inside) const {
    return (!inside || task_.inside != Inside::kept) && passes(task_.filter, before);
  }

  bool write(BlockPos at) {
    const bool inside = is_inside(at);
    BlockState before = *tx_.block(at);
    if (!replaces(before, inside)) {
      return false;
    }
    const bool destroyed = task_.destroy && destroy_block(tx_, at);
    before = destroyed ? *tx_.block(at) : before;
    const bool emptied = inside && task_.inside == Inside::emptied;
    const BlockState state = emptied ? BlockState::air : state_to_fill(tx_, task_, at);
    bool changed = change_block(tx_, at, state, changes::overwriting);
    if (task_.block.contents && !emptied) {
      changed = changed || tx_.row<BlockEntity>(at) == nullptr || *tx_.row<BlockEntity>(at) != *task_.block.contents;
      store_block_entity(tx_, at, *task_.block.contents);
    }
    if (changed) {
      note_change({at, before}, state, inside);
    }
    return changed || destroyed;
  }

  void note_change(PlacedBlock was, BlockState state, bool inside) {
    if (task_.strict) {
      return;
    }
    if (last_change_ != std::pair(was.state, state)) {
      last_change_ = {was.state, state};
      last_was_restless_ = !rests_among_its_like(state) || behaviour_of(was.state).removed != nullptr;
    }
    restless_ += last_was_restless_ ? 1 : 0;
    // Most of a large fill is buried in the rest of it, and has nobody to tell.
    if (last_was_restless_ || !inside || task_.filter.any_of) {
      replaced_.push_back(was);
    }
  }

  Tx& tx_;
  const tasks::Fill& task_;
  std::vector<PlacedBlock> replaced_;
  std::int64_t restless_ = 0;
  std::optional<std::pair<BlockState, BlockState>> last_change_;
  bool last_was_restless_ = false;
};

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
    return TaskResult{
        tasks::Refused{translate("commands.fill.toobig", {commands::number(most), commands::number(volume)})}};
  }
  const Pieces pieces(task);
  const auto [end, blocks] = plan_step(pieces, waiting.cursor);
  const bool loaded = require_pieces(tx, pieces, waiting.cursor, end);
  // The next step's chunks load while this one runs.
  require_pieces(tx, pieces, end, plan_step(pieces, end).first);
  if (!loaded) {
    return std::nullopt;
  }
  FillStep step(tx, task);
  for (; waiting.cursor < end && !step.is_full(); ++waiting.cursor) {
    waiting.tally += step.write_piece(pieces[waiting.cursor]);
  }
  step.announce();
  if (waiting.cursor < pieces.size() || blocks > limits::small_fill_blocks) {
    return std::nullopt;
  }
  return TaskResult{tasks::Tally{waiting.tally}};
}

}  // namespace orrery
