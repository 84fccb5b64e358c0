#include "worlds/commands/in_world/inquire.hpp"

#include <algorithm>
#include <set>

#include "worlds/data/blocks.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/store/tickets.hpp"

namespace orrery {
namespace {

using Finding = std::optional<TaskResult>;
using inquiries::SlotRange;

Finding counted(std::int64_t count) {
  return TaskResult{tasks::Tally{count}};
}

/// Gives `answer()` once all of the box is loaded.
Finding look_into(Tx& tx, BlockPos min, BlockPos max, auto&& answer) {
  if (min.y < tx.min_y() || max.y >= tx.max_y()) {
    return TaskResult{tasks::Refused{translate("argument.pos.outofworld")}};
  }
  bool loaded = true;
  for (int x = min.chunk().x; x <= max.chunk().x; ++x) {
    for (int z = min.chunk().z; z <= max.chunk().z; ++z) {
      loaded &= require_chunk(tx, {x, z});
    }
  }
  return loaded ? answer() : std::nullopt;
}

Finding answer_to(Tx& tx, const inquiries::BlockIs& asked) {
  return look_into(tx, asked.at, asked.at, [&] { return counted(passes(asked.filter, *tx.block(asked.at)) ? 1 : 0); });
}

bool same_block(const View& view, BlockPos one, BlockPos other) {
  const auto* first = view.row<BlockEntity>(one);
  const auto* second = view.row<BlockEntity>(other);
  return view.block(one) == view.block(other) && (first == nullptr || second == nullptr || *first == *second);
}

Finding answer_to(Tx& tx, const inquiries::BlocksMatch& asked) {
  const auto counterpart = [&](BlockPos at) {
    return BlockPos{at.x - asked.min.x + asked.other_min.x, at.y - asked.min.y + asked.other_min.y,
                    at.z - asked.min.z + asked.other_min.z};
  };
  const auto compare = [&] {
    std::int64_t compared = 0;
    for (int y = asked.min.y; y <= asked.max.y; ++y) {
      for (int z = asked.min.z; z <= asked.max.z; ++z) {
        for (int x = asked.min.x; x <= asked.max.x; ++x) {
          if (asked.skips_air && tx.block({x, y, z}) == BlockState::air) {
            continue;
          }
          if (!same_block(tx, {x, y, z}, counterpart({x, y, z}))) {
            return counted(-1);
          }
          ++compared;
        }
      }
    }
    return counted(compared);
  };
  return look_into(tx, asked.min, asked.max,
                   [&] { return look_into(tx, asked.other_min, counterpart(asked.max), compare); });
}

Finding answer_to(Tx& tx, const inquiries::BiomeIs& asked) {
  const BlockPos at = asked.at;
  return look_into(tx, at, at, [&] {
    const Biome biome = biome_at(tx, at);
    return counted(std::binary_search(asked.any_of.begin(), asked.any_of.end(), biome) ? 1 : 0);
  });
}

Finding answer_to(Tx& tx, const inquiries::IsLoaded& asked) {
  return counted(tx.ticking(asked.at) ? 1 : 0);
}

bool is_surface(inquiries::SurfaceHeight::Surface surface, BlockState state) {
  using Surface = inquiries::SurfaceHeight::Surface;
  if (surface == Surface::any) {
    return !data::is_air(state);
  }
  if (surface == Surface::blocking_but_leaves && data::is_leaves(state)) {
    return false;
  }
  return data::blocks_motion(state) || (surface != Surface::ocean_floor && data::has_fluid(state));
}

Finding answer_to(Tx& tx, const inquiries::SurfaceHeight& asked) {
  BlockPos at{asked.at.x, tx.max_y() - 1, asked.at.z};
  return look_into(tx, at, at, [&] {
    while (at.y >= tx.min_y() && !is_surface(asked.surface, *tx.block(at))) {
      --at.y;
    }
    return counted(at.y + 1);
  });
}

/// Empty for a slot that players do not have.
ItemStack stack_in_slot(const Inventory& inventory, std::int32_t slot) {
  constexpr int hotbar_slots = slots::off_hand - slots::first_hotbar;
  const auto among = [slot](int first, int count) { return slot >= first && slot < first + count; };
  if (among(0, slots::first_hotbar)) {
    return inventory.stacks[slot < hotbar_slots ? slots::first_hotbar + slot : slot];
  }
  if (slot == SlotRange::main_hand || slot == SlotRange::off_hand) {
    return inventory.held(slot == SlotRange::main_hand ? Hand::main : Hand::off);
  }
  if (among(SlotRange::feet, slots::first_storage - slots::head)) {
    return inventory.stacks[slots::feet - (slot - SlotRange::feet)];
  }
  if (among(SlotRange::first_crafting, slots::head - slots::first_crafting)) {
    return inventory.stacks[slots::first_crafting + slot - SlotRange::first_crafting];
  }
  return slot == SlotRange::cursor ? inventory.cursor : ItemStack{};
}

std::int64_t count_passing(const inquiries::CountItems& asked, auto&& stack_in) {
  std::int64_t count = 0;
  for (std::int32_t slot = asked.slots.first; slot < asked.slots.first + asked.slots.count; ++slot) {
    const ItemStack stack = stack_in(slot);
    count += passes(asked.filter, stack) ? stack.count : 0;
  }
  return count;
}

Finding count_in_container(const View& view, const inquiries::CountItems& asked, BlockPos at) {
  const auto* container = view.row<BlockEntity>(at);
  if (container == nullptr || container->stacks.empty()) {
    const auto digits = [](int value) { return literal(std::to_string(value)); };
    return TaskResult{
        tasks::Refused{translate("commands.item.source.not_a_container", {digits(at.x), digits(at.y), digits(at.z)})}};
  }
  const auto& stacks = container->stacks;
  return counted(
      count_passing(asked, [&](int slot) { return slot < std::ssize(stacks) ? stacks[slot] : ItemStack{}; }));
}

Finding answer_to(Tx& tx, const inquiries::CountItems& asked) {
  if (const auto at = asked.container) {
    return look_into(tx, *at, *at, [&] { return count_in_container(tx, asked, *at); });
  }
  std::int64_t count = 0;
  for (const Uuid uuid : asked.entities) {
    const EntityId entity = tx.entity_with(uuid);
    if (const auto* inventory = tx.find<Inventory>(entity)) {
      count += count_passing(asked, [&](int slot) { return stack_in_slot(*inventory, slot); });
    } else if (const auto* dropped = tx.find<DroppedItem>(entity)) {
      count += count_passing(asked, [&](int slot) { return slot == 0 ? dropped->stack : ItemStack{}; });
    }
  }
  return counted(count);
}

Finding answer_to(Tx& tx, const inquiries::ListTags& asked) {
  std::set<std::string> names;
  for (const Uuid uuid : asked.entities) {
    if (const auto* tags = tx.find<EntityTags>(tx.entity_with(uuid))) {
      names.insert(tags->names.begin(), tags->names.end());
    }
  }
  return TaskResult{tasks::Words{{names.begin(), names.end()}}};
}

}  // namespace

std::optional<TaskResult> inquire(Tx& tx, const tasks::Inquire& task) {
  return std::visit([&tx](const auto& asked) { return answer_to(tx, asked); }, task.question);
}

}  // namespace orrery
