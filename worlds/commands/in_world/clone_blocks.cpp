#include "worlds/commands/in_world/clone_blocks.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/store/tickets.hpp"

namespace orrery {
namespace {

bool require_box(Tx& tx, BlockPos min, BlockPos max) {
  bool loaded = true;
  for (int x = min.chunk().x; x <= max.chunk().x; ++x) {
    for (int z = min.chunk().z; z <= max.chunk().z; ++z) {
      loaded &= require_surrounded_chunk(tx, {x, z});
    }
  }
  return loaded;
}

tasks::CopiedBlock copy_block(const View& view, PlacedBlock block, BlockPos offset) {
  tasks::CopiedBlock copy{offset, block.state};
  if (data::block_entity_kind(data::block_of(block.state)) && view.row<BlockEntity>(block.at) != nullptr) {
    copy.contents = std::make_shared<const BlockEntity>(*view.row<BlockEntity>(block.at));
  }
  if (has_scheduled_tick(view, block)) {
    const std::uint64_t due_tick = view.row<Timer>({block.at, TimerKind::block})->due_tick;
    copy.delay_ticks = static_cast<std::int32_t>(due_tick - std::min(due_tick, view.tick()));
  }
  return copy;
}

tasks::Clipboard copy_box(const View& view, const tasks::Clone& task) {
  tasks::Clipboard clipboard;
  for (int y = 0; y <= task.extent.y; ++y) {
    for (int z = 0; z <= task.extent.z; ++z) {
      for (int x = 0; x <= task.extent.x; ++x) {
        const PlacedBlock block = placed_at(view, *task.from + BlockPos{x, y, z});
        if (passes(task.filter, block.state) && !(task.skips_air && data::is_air(block.state))) {
          clipboard.blocks.push_back(copy_block(view, block, {x, y, z}));
        }
      }
    }
  }
  return clipboard;
}

/// All blocks are in place before any hears of it, so that none breaks for want of another.
std::int64_t paste(Tx& tx, const tasks::Clone& task, const tasks::Clipboard& clipboard) {
  std::vector<PlacedBlock> replaced;
  const auto put = [&](BlockPos at, BlockState state) {
    const PlacedBlock before = placed_at(tx, at);
    if (data::block_entity_kind(data::block_of(before.state))) {
      // Whoever has it open is shown out.
      change_block(tx, at, BlockState::air, changes::overwriting);
    }
    if (change_block(tx, at, state, changes::overwriting) || before.state != state) {
      replaced.push_back(before);
    }
  };
  if (task.moves) {
    for (const tasks::CopiedBlock& block : clipboard.blocks) {
      put(*task.from + block.offset, BlockState::air);
    }
  }
  for (const tasks::CopiedBlock& block : clipboard.blocks) {
    const PlacedBlock pasted{*task.to + block.offset, block.state};
    put(pasted.at, pasted.state);
    if (block.contents) {
      tx.put_row(pasted.at, *block.contents);
      wake(tx, pasted);
    }
    if (block.delay_ticks) {
      schedule_tick(tx, pasted, *block.delay_ticks);
    }
  }
  if (!task.strict) {
    for (const PlacedBlock before : replaced) {
      announce_change(tx, before.at, before.state);
    }
  }
  return std::ssize(clipboard.blocks);
}

}  // namespace

std::optional<TaskResult> clone_blocks(Tx& tx, const tasks::Clone& task) {
  bool loaded = true;
  for (const auto& corner : {task.from, task.to}) {
    if (corner && (corner->y < tx.min_y() || corner->y + task.extent.y >= tx.max_y())) {
      return TaskResult{tasks::Refused{translate("argument.pos.outofworld")}};
    }
    loaded &= !corner || require_box(tx, *corner, *corner + task.extent);
  }
  if (!loaded) {
    return std::nullopt;
  }
  if (!task.to) {
    return TaskResult{copy_box(tx, task)};
  }
  return TaskResult{tasks::Tally{task.from ? paste(tx, task, copy_box(tx, task)) : paste(tx, task, task.clipboard)}};
}

}  // namespace orrery
