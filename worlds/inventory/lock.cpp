#include "worlds/inventory/lock.hpp"

#include <algorithm>

#include "worlds/data/items.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// A name, a `#tag` or a list of names.
bool names_item(const nbt::Tag& wanted, Item item) {
  if (const auto* list = wanted.as<nbt::List>()) {
    return std::ranges::any_of(*list, [item](const nbt::Tag& one) { return names_item(one, item); });
  }
  const std::string_view name = wanted.as<std::string>() != nullptr ? *wanted.as<std::string>() : std::string_view();
  return name.starts_with('#') ? data::contains(data::find_tag("item", name.substr(1)).value_or(data::Tag{}), item)
                               : data::find_item(name) == item;
}

bool has_components(const nbt::Tag& wanted, const ItemStack& key) {
  const auto* listed = wanted.as<nbt::Compound>();
  return listed != nullptr && std::ranges::all_of(listed->entries(), [&](const nbt::Entry& entry) {
           const auto value = canonical_component(entry.name, entry.tag);
           const nbt::Tag* held = component(key, entry.name);
           return value && held != nullptr && *held == *value;
         });
}

}  // namespace

bool is_locked_to(const View& view, EntityId player, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  const auto* lock = row != nullptr && row->data ? row->data->get<nbt::Compound>("lock") : nullptr;
  if (lock == nullptr || view.get<Abilities>(player).mode == GameMode::spectator) {
    return false;
  }
  const ItemStack& key = view.get<Inventory>(player).held(Hand::main);
  return !std::ranges::all_of(lock->entries(), [&](const nbt::Entry& test) {
    return test.name == "items" ? names_item(test.tag, key.item)
                                : test.name == "components" && has_components(test.tag, key);
  });
}

}  // namespace orrery
