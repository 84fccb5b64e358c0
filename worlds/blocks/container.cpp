#include "worlds/blocks/container.hpp"

#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/events.hpp"

namespace orrery {
namespace {

constexpr int chest_slots = 27;
constexpr int full_opacity = 15;

std::string sound_family(Block block) {
  if (block == blocks::barrel) {
    return "block.barrel";
  }
  if (block == blocks::ender_chest) {
    return "block.ender_chest";
  }
  if (data::block_entity_kind(block) == block_entity_kinds::shulker_box) {
    return "block.shulker_box";
  }
  if (block == blocks::chest || block == blocks::trapped_chest) {
    return "block.chest";
  }
  if (block == blocks::weathered_copper_chest || block == blocks::waxed_weathered_copper_chest) {
    return "block.copper_chest_weathered";
  }
  if (block == blocks::oxidized_copper_chest || block == blocks::waxed_oxidized_copper_chest) {
    return "block.copper_chest_oxidized";
  }
  return "block.copper_chest";
}

}  // namespace

int container_size(BlockEntityKind kind) {
  const bool holds_items = kind == block_entity_kinds::chest || kind == block_entity_kinds::trapped_chest ||
                           kind == block_entity_kinds::barrel;
  return holds_items ? chest_slots : 0;
}

bool is_container(const View& view, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  return row != nullptr && container_size(row->kind) > 0;
}

bool is_lid_blocked(const View& view, BlockPos at) {
  const BlockState above = *view.block(at.beside(Face::up));
  return data::block_of(*view.block(at)) != blocks::barrel && data::is_full_cube(above) &&
         data::light_opacity(above) == full_opacity;
}

void open_container(Tx& tx, EntityId player, BlockPos at) {
  if (!is_lid_blocked(tx, at)) {
    open_window(tx, player, MenuKind::chest, {at});
  }
}

void move_lid(Tx& tx, BlockPos at, int viewers_before, int viewers) {
  const BlockState state = *tx.block(at);
  const bool open = viewers > 0;
  if (const auto barrel = data::with_property(state, "open", open ? "true" : "false")) {
    tx.set_block(at, *barrel);
  } else {
    constexpr int set_viewer_count = 1;
    show_block_action(tx, at, set_viewer_count, std::min(viewers, UINT8_MAX));
  }
  if (open != (viewers_before > 0)) {
    tx.emit(events::Sound{.name = sound_family(data::block_of(state)) + (open ? ".open" : ".close"),
                          .source = SoundSource::block,
                          .at = at.center(),
                          .volume = 0.5F,
                          .pitch = static_cast<float>(0.9 + random_at(tx, "lid", at).fraction() * 0.1)});
  }
}

void add_containers(Behaviours& behaviours) {
  const auto open = [](Tx& tx, PlacedBlock block, const Touch& touch) {
    open_container(tx, touch.player, block.at);
    return true;
  };
  behaviours.blocks("chest trapped_chest *copper_chest barrel", {.use = open});
}

}  // namespace orrery
