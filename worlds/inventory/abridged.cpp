#include "worlds/inventory/abridged.hpp"

#include <algorithm>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/items/fields.hpp"

namespace orrery {
namespace {

/// A component that is no heavier is never left out of a stack that a player holds.
constexpr std::size_t always_sent_bytes = 2048;

bool has_all_of(const Fields& whole, const Fields& part) {
  return std::ranges::all_of(part.entries(), [&](const nbt::Entry& entry) {
    const nbt::Tag* own = whole.find(entry.name);
    return own != nullptr && *own == entry.tag;
  });
}

/// For an element of a container or a bundle, which may have lost any of its components.
bool is_same_element(const nbt::Tag& sent, const nbt::Tag& whole) {
  const auto stack_in = [](const Fields& element) {
    return element.find("item") != nullptr ? Fields(element.find("item")) : element;
  };
  const Fields part = stack_in(Fields(&sent));
  const Fields all = stack_in(Fields(&whole));
  return Fields(&sent).number("slot", 0) == Fields(&whole).number("slot", 0) && part.name("id") == all.name("id") &&
         part.number("count", 1) == all.number("count", 1) &&
         has_all_of(Fields(all.find("components")), Fields(part.find("components")));
}

}  // namespace

bool is_abridged_from(const ItemStack& sent, const ItemStack& whole) {
  // A bare item is more likely a new one from the creative inventory's lists.
  if (sent.item != whole.item || !sent.components || !whole.components) {
    return false;
  }
  const Fields part(sent.components.get());
  const Fields all(whole.components.get());
  const auto is_known = [&](const nbt::Entry& entry) { return all.find(entry.name) != nullptr; };
  const auto is_accounted_for = [&](const nbt::Entry& entry) {
    const nbt::Tag* got = part.find(entry.name);
    if (got != nullptr && *got == entry.tag) {
      return true;
    }
    const bool holds_stacks = entry.name == "minecraft:container" || entry.name == "minecraft:bundle_contents";
    return nbt::most_encoded_bytes(entry.tag) > always_sent_bytes &&
           (got == nullptr ||
            (holds_stacks && std::ranges::equal(part.list(entry.name), all.list(entry.name), is_same_element)));
  };
  return std::ranges::all_of(part.entries(), is_known) && std::ranges::all_of(all.entries(), is_accounted_for);
}

}  // namespace orrery
