#include "worlds/blocks/container.hpp"

#include <algorithm>
#include <array>

#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery {
namespace {

struct ContainerKind {
  BlockEntityKind kind{};
  int slot_count = 0;
  std::optional<MenuKind> menu;
};

constexpr std::array container_kinds{
    ContainerKind{block_entity_kinds::chest, 27, MenuKind::chest},
    ContainerKind{block_entity_kinds::trapped_chest, 27, MenuKind::chest},
    ContainerKind{block_entity_kinds::barrel, 27, MenuKind::chest},
    ContainerKind{block_entity_kinds::shulker_box, 27, MenuKind::shulker_box},
    ContainerKind{block_entity_kinds::ender_chest, 0, MenuKind::ender_chest},
    ContainerKind{block_entity_kinds::hopper, 5, MenuKind::hopper},
    ContainerKind{block_entity_kinds::dispenser, 9, MenuKind::dispenser},
    ContainerKind{block_entity_kinds::dropper, 9, MenuKind::dispenser},
    ContainerKind{block_entity_kinds::furnace, 3, MenuKind::furnace},
    ContainerKind{block_entity_kinds::smoker, 3, MenuKind::smoker},
    ContainerKind{block_entity_kinds::blast_furnace, 3, MenuKind::blast_furnace},
    ContainerKind{block_entity_kinds::brewing_stand, 5, MenuKind::brewing_stand},
    ContainerKind{block_entity_kinds::crafter, 9, MenuKind::crafter},
    ContainerKind{block_entity_kinds::lectern, 1, MenuKind::lectern},
    ContainerKind{block_entity_kinds::campfire, 4},
    ContainerKind{block_entity_kinds::jukebox, 1},
    ContainerKind{block_entity_kinds::chiseled_bookshelf, 6},
    ContainerKind{block_entity_kinds::shelf, 3},
    ContainerKind{block_entity_kinds::decorated_pot, 1},
};

ContainerKind container_kind(BlockEntityKind kind) {
  const auto* found = std::ranges::find(container_kinds, kind, &ContainerKind::kind);
  return found != container_kinds.end() ? *found : ContainerKind{kind};
}

}  // namespace

int container_size(BlockEntityKind kind) {
  return container_kind(kind).slot_count;
}

std::optional<MenuKind> menu_of(BlockEntityKind kind) {
  return container_kind(kind).menu;
}

bool is_container(const View& view, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  return row != nullptr && menu_of(row->kind).has_value();
}

const BlockEntity* block_entity_of(const View& view, PlacedBlock block) {
  const auto* row = view.row<BlockEntity>(block.at);
  return row != nullptr && row->kind == data::block_entity_kind(data::block_of(block.state)) ? row : nullptr;
}

bool holds_nothing(const BlockEntity& container) {
  return std::ranges::all_of(container.stacks, &ItemStack::empty);
}

}  // namespace orrery
