#include "worlds/anvil/block_entity_tags.hpp"

#include "worlds/anvil/transcript.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/cooking/station.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/model/moving_block.hpp"

namespace orrery::anvil {
namespace {

namespace kinds = block_entity_kinds;

bool is_any_furnace(BlockEntityKind kind) {
  return kind == kinds::furnace || kind == kinds::smoker || kind == kinds::blast_furnace;
}

std::string_view key_of_stacks(BlockEntityKind kind) {
  return kind == kinds::lectern         ? "Book"
         : kind == kinds::jukebox       ? "RecordItem"
         : kind == kinds::decorated_pot ? "item"
                                        : "Items";
}

/// One of the row's numbers, which is the game's plus `offset`. Reading takes the tag away.
template <class Saved>
void copy_counter(const Transcript& tags, std::string_view key, BlockEntity& row, std::size_t index, int offset = 0) {
  std::int32_t value = row.number(index) - offset;
  tags.number<Saved>(key, value, -1, INT16_MAX);
  if (tags.reading()) {
    row.set_number(index, value + offset);
    tags.tags().erase(key);
  }
}

void copy_campfire(const Transcript& tags, BlockEntity& row) {
  constexpr std::int32_t cooking_ticks = 600;
  if (tags.reading()) {
    row.numbers = take_as<nbt::IntArray>(tags.tags(), "CookingTimes");
    row.numbers.resize(row.stacks.size());
    tags.tags().erase("CookingTotalTimes");
    return;
  }
  row.numbers.resize(row.stacks.size());
  nbt::IntArray totals;
  for (const ItemStack& stack : row.stacks) {
    totals.push_back(stack.empty() ? 0 : cooking_ticks);
  }
  tags.tags().set("CookingTimes", {row.numbers});
  tags.tags().set("CookingTotalTimes", {std::move(totals)});
}

/// A number for each slot says whether it is disabled, and one more whether the crafter has power.
void copy_crafter(const Transcript& tags, BlockEntity& row) {
  const auto disabled_before = take_as<nbt::IntArray>(tags.tags(), "disabled_slots");
  nbt::IntArray disabled;
  for (std::int32_t slot = 0; slot < std::ssize(row.stacks); ++slot) {
    if (tags.reading()) {
      row.set_number(slot, std::ranges::count(disabled_before, slot) > 0 ? 1 : 0);
    } else if (row.number(slot) != 0) {
      disabled.push_back(slot);
    }
  }
  if (!tags.reading()) {
    tags.tags().set("disabled_slots", {std::move(disabled)});
  }
  copy_counter<std::int32_t>(tags, "triggered", row, row.stacks.size());
}

void copy_moving_block(const Transcript& tags, BlockEntity& row) {
  MovingBlock moving = MovingBlock::in(&row).value_or(MovingBlock{});
  std::optional<BlockState> carried = moving.carried;
  auto progress = static_cast<float>(moving.progress());
  tags.state("blockState", carried);
  tags.flag("extending", moving.extending);
  tags.flag("source", moving.is_source);
  tags.number<float>("progress", progress, 0, 1);
  if (tags.reading()) {
    moving.carried = carried.value_or(BlockState::air);
    moving.steps = static_cast<int>(progress * MovingBlock::steps_per_stroke);
    row = moving.as_row(row.kind);
    tags.tags() = {};
  }
}

void copy_counters(const Transcript& tags, BlockEntity& row) {
  if (is_any_furnace(row.kind)) {
    std::size_t index = 0;
    for (const char* key : {"lit_time_remaining", "lit_total_time", "cooking_time_spent", "cooking_total_time"}) {
      copy_counter<std::int16_t>(tags, key, row, index++);
    }
  } else if (row.kind == kinds::brewing_stand) {
    copy_counter<std::int16_t>(tags, "BrewTime", row, 0);
    copy_counter<std::int8_t>(tags, "Fuel", row, 1);
  } else if (row.kind == kinds::comparator) {
    copy_counter<std::int32_t>(tags, "OutputSignal", row, 0);
  } else if (row.kind == kinds::lectern && !holds_nothing(row)) {
    copy_counter<std::int32_t>(tags, "Page", row, 0);
  } else if (row.kind == kinds::beacon) {
    copy_counter<std::int32_t>(tags, "Levels", row, 0);
  } else if (row.kind == kinds::chiseled_bookshelf) {
    copy_counter<std::int32_t>(tags, "last_interacted_slot", row, 0, 1);
  } else if (row.kind == kinds::mob_spawner && !row.numbers.empty()) {
    copy_counter<std::int16_t>(tags, "Delay", row, 0);
  } else if (row.kind == kinds::campfire) {
    copy_campfire(tags, row);
  } else if (row.kind == kinds::crafter) {
    copy_crafter(tags, row);
  } else if (row.kind == kinds::piston) {
    copy_moving_block(tags, row);
  }
}

void copy_block_entity(const Transcript& tags, BlockEntity& row) {
  if (const std::string_view key = key_of_stacks(row.kind); !row.stacks.empty()) {
    key == "Items" ? tags.slots(key, row.stacks) : tags.stack(key, row.stacks.front());
    if (tags.reading()) {
      tags.tags().erase(key);
    }
  }
  copy_counters(tags, row);
  if (row.kind == kinds::banner) {
    // A row has these beside its other data.
    tags.within("components", [&tags](const Transcript& components) {
      for (const char* name : {"item_name", "rarity", "tooltip_display"}) {
        tags.reading() ? move_entry(components.tags(), with_namespace(name), tags.tags(), name)
                       : move_entry(tags.tags(), name, components.tags(), with_namespace(name));
      }
    });
  }
}

}  // namespace

BlockEntity read_block_entity(BlockEntityKind kind, Compound tags, Remarks& remarks) {
  constexpr std::size_t brewing_ingredient_slot = 3;
  BlockEntity row{kind, std::vector<ItemStack>(container_size(kind))};
  copy_block_entity({tags, Transcript::Way::in, remarks}, row);
  while (!row.numbers.empty() && row.numbers.back() == 0) {
    row.numbers.pop_back();
  }
  if (tags.find("LootTable") != nullptr && !row.stacks.empty()) {
    remarks.add("kept without effect: the loot of a container that nobody has opened, which is empty in Orrery");
  }
  row.data = tags.entries().empty() ? nullptr : std::make_shared<const Compound>(std::move(tags));
  if (is_any_furnace(kind) || kind == kinds::brewing_stand) {
    note_ingredient(row, row.stacks[kind == kinds::brewing_stand ? brewing_ingredient_slot : 0].item);
  }
  return row;
}

Compound write_block_entity(BlockEntity row, BlockState block) {
  Compound tags = row.data ? *row.data : Compound();
  Remarks none;
  copy_block_entity({tags, Transcript::Way::out, none}, row);
  tags.erase("ingredient");
  auto loot = take_as<Compound>(tags, "container_loot");
  move_entries(loot, tags, {{"loot_table", "LootTable"}, {"seed", "LootTableSeed"}});
  if (!holds_nothing(row)) {
    // The game reads no items from a container that has loot to come.
    tags.erase("LootTable");
    tags.erase("LootTableSeed");
  } else if (row.kind == kinds::jukebox) {
    tags.erase("ticks_since_song_started");
  }
  for (std::int32_t face = 0; row.kind == kinds::piston && face < std::ssize(all_faces); ++face) {
    if (data::property(block, "facing") == word_at("down up north south west east", face)) {
      tags.set("facing", {face});
    }
  }
  return tags;
}

bool needs_waking(const BlockEntity& row) {
  const bool cooks = is_any_furnace(row.kind) || row.kind == kinds::brewing_stand || row.kind == kinds::campfire;
  return cooks || row.kind == kinds::hopper || row.kind == kinds::beacon || row.kind == kinds::daylight_detector ||
         row.kind == kinds::piston;
}

}  // namespace orrery::anvil
