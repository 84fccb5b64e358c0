#include "worlds/data/items.hpp"

#include "worlds/data/indexes.hpp"
#include "worlds/data/tables.hpp"

namespace orrery::data {

std::string_view name_of(Item item) {
  return tables::item_names[static_cast<std::size_t>(item)];
}

std::optional<Item> find_item(std::string_view name) {
  return tables::item_names.find_as<Item>(name);
}

std::string translation_key(Item item) {
  std::string key = tables::row(item).named_as_block ? "block.minecraft." : "item.minecraft.";
  key += name_of(item);
  return key;
}

int max_stack_size(Item item) {
  return tables::row(item).max_stack_size;
}

int max_durability(Item item) {
  return tables::row(item).max_durability;
}

std::optional<Block> block_placed_by(Item item) {
  return unless_negative<Block>(tables::row(item).block);
}

std::optional<Block> wall_block_placed_by(Item item) {
  return unless_negative<Block>(tables::row(item).wall_block);
}

std::optional<EntityKind> spawn_egg_kind(Item item) {
  return unless_negative<EntityKind>(tables::row(item).spawn_egg_kind);
}

}  // namespace orrery::data
