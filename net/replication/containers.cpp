#include "net/replication/containers.hpp"

#include <algorithm>

#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

struct Screen {
  BlockEntityKind kind;
  std::string_view menu;
  std::string_view title_key;
};

/// Any other container is shown as a chest.
constexpr std::array<Screen, 5> screens{{
    {block_entity_kinds::barrel, "generic_9x3", "container.barrel"},
    {block_entity_kinds::dispenser, "generic_3x3", "container.dispenser"},
    {block_entity_kinds::dropper, "generic_3x3", "container.dropper"},
    {block_entity_kinds::hopper, "hopper", "container.hopper"},
    {block_entity_kinds::shulker_box, "shulker_box", "container.shulkerBox"},
}};

Menu menu_named(std::string_view menu, std::string_view title_key) {
  return {data::registry_id("menu", menu).value(), translate(std::string(title_key))};
}

}  // namespace

void Containers::apply(const SealedTick& tick) {
  changed_.clear();
  for (const RowChange<BlockEntity>& change : tick.log.lane<RowChange<BlockEntity>>()) {
    changed_.insert(change.key);
    if (change.after && !change.after->stacks.empty()) {
      containers_.insert_or_assign(change.key, *change.after);
    } else {
      containers_.erase(change.key);
    }
  }
}

const BlockEntity* Containers::find(BlockPos at) const {
  const auto found = containers_.find(at);
  return found != containers_.end() ? &found->second : nullptr;
}

Menu menu_of(BlockEntityKind kind, std::size_t slot_count) {
  constexpr std::size_t single_chest_slots = 27;
  if (const auto* screen = std::ranges::find(screens, kind, &Screen::kind); screen != screens.end()) {
    return menu_named(screen->menu, screen->title_key);
  }
  return slot_count > single_chest_slots ? menu_named("generic_9x6", "container.chestDouble")
                                         : menu_named("generic_9x3", "container.chest");
}

}  // namespace orrery::net
