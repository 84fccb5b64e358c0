#include "worlds/blocks/block_entity_nbt.hpp"

#include <string>

#include "worlds/blocks/container.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

std::optional<Error> put_listed_stack(const nbt::Tag& listed, std::vector<ItemStack>& stacks) {
  nbt::Compound entry = listed.as<nbt::Compound>() != nullptr ? *listed.as<nbt::Compound>() : nbt::Compound();
  const std::int64_t slot = entry.find("Slot") != nullptr ? whole_number(*entry.find("Slot")).value_or(-1) : 0;
  if (slot < 0 || slot >= std::ssize(stacks)) {
    return Error{"An item's Slot must be below " + std::to_string(stacks.size()) + ", and not negative"};
  }
  entry.erase("Slot");
  const auto stack = stack_from_nbt({entry});
  if (!stack) {
    return stack.error();
  }
  stacks[slot] = *stack;
  return std::nullopt;
}

}  // namespace

Result<BlockEntity> block_entity_from_nbt(BlockEntityKind kind, nbt::Compound saved) {
  BlockEntity row{kind, std::vector<ItemStack>(container_size(kind))};
  if (const auto* listed = row.stacks.empty() ? nullptr : saved.get<nbt::List>("Items")) {
    for (const nbt::Tag& stack : *listed) {
      if (auto error = put_listed_stack(stack, row.stacks)) {
        return *error;
      }
    }
    saved.erase("Items");
  }
  if (const nbt::Tag* book = kind == block_entity_kinds::lectern ? saved.find("Book") : nullptr) {
    if (auto error = put_listed_stack(*book, row.stacks)) {
      return *error;
    }
    saved.erase("Book");
  }
  for (const char* place_or_kind : {"id", "x", "y", "z"}) {
    saved.erase(place_or_kind);
  }
  if (!saved.entries().empty()) {
    row.data = std::make_shared<const nbt::Compound>(std::move(saved));
  }
  return row;
}

}  // namespace orrery
