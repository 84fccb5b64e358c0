#include "worlds/blocks/carried_data.hpp"

#include <array>

#include "worlds/blocks/change.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

struct CarriedPart {
  std::string_view component;
  /// In the block entity's data.
  std::string_view key;
  /// None for every kind.
  std::optional<BlockEntityKind> kind;
  bool always_picked = false;
};

constexpr auto carried_parts = std::to_array<CarriedPart>({
    {"custom_name", "CustomName"},
    {"banner_patterns", "patterns", block_entity_kinds::banner, true},
    {"item_name", "item_name", block_entity_kinds::banner, true},
    {"rarity", "rarity", block_entity_kinds::banner, true},
    {"tooltip_display", "tooltip_display", block_entity_kinds::banner, true},
    {"pot_decorations", "sherds", block_entity_kinds::decorated_pot, true},
    {"profile", "profile", block_entity_kinds::skull},
    {"note_block_sound", "note_block_sound", block_entity_kinds::skull},
    {"bees", "bees", block_entity_kinds::beehive},
    {"lock", "lock"},
    {"container_loot", "container_loot"},
});

}  // namespace

void unpack_item(Tx& tx, BlockPos at, const ItemStack& placed) {
  const BlockEntity* found = placed.components ? tx.row<BlockEntity>(at) : nullptr;
  if (found == nullptr) {
    return;
  }
  BlockEntity row = *found;
  nbt::Compound data = row.data ? *row.data : nbt::Compound();
  for (const CarriedPart& part : carried_parts) {
    const nbt::Tag* value = component(placed, part.component);
    if (value != nullptr && part.kind.value_or(row.kind) == row.kind) {
      data.set(std::string(part.key), *value);
    }
  }
  row.data = data.entries().empty() ? nullptr : std::make_shared<const nbt::Compound>(std::move(data));

  Random random = random_at(tx, "unpack", at);
  const std::vector<ItemStack> contents = contents_of(placed);
  for (std::size_t slot = 0; slot < contents.size(); ++slot) {
    if (slot < row.stacks.size() && row.stacks[slot].empty()) {
      row.stacks[slot] = contents[slot];
    } else if (!contents[slot].empty()) {
      drop_from_block(tx, at, contents[slot], random);
    }
  }
  store_block_entity(tx, at, std::move(row));
}

ItemStack with_carried(ItemStack stack, const BlockEntity& row, std::string_view component_name) {
  if (component_name == "container") {
    return with_contents(std::move(stack), row.stacks);
  }
  for (const CarriedPart& part : carried_parts) {
    const nbt::Tag* value = row.data && part.component == component_name ? row.data->find(part.key) : nullptr;
    // A save may hold anything.
    if (value != nullptr && canonical_component(component_name, *value)) {
      return with_component(std::move(stack), component_name, *value);
    }
  }
  return stack;
}

ItemStack picked_from(ItemStack stack, const BlockEntity& row, bool everything) {
  for (const CarriedPart& part : carried_parts) {
    if (everything || part.always_picked) {
      stack = with_carried(std::move(stack), row, part.component);
    }
  }
  // Picking chests of picked chests would otherwise make stacks of any size and depth.
  const ItemStack filled = everything ? with_contents(stack, row.stacks) : stack;
  return filled.components && make_stack(filled.item, 1, *filled.components) ? filled : stack;
}

}  // namespace orrery
