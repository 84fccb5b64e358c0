#include "worlds/input/guards.hpp"

#include <algorithm>

#include "worlds/data/block_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery {
namespace {

bool may_change(const View& view, EntityId player, BlockPos at) {
  return may_touch(view, player, at) && distance_to_border(view, at.center()) > -0.5;
}

}  // namespace

GameMode mode_of(const View& view, EntityId player) {
  return view.get<Abilities>(player).mode;
}

bool may_interact(const View& view, EntityId player) {
  return view.get<ClientSync>(player).loaded && !is_dead(view, player) && view.find<Leaving>(player) == nullptr;
}

bool may_touch(const View& view, EntityId player, BlockPos at) {
  return may_interact(view, player) && at.y >= view.min_y() && at.y < view.max_y() &&
         view.column(at.chunk()) != nullptr && within_reach(view, player, at);
}

bool may_build(const View& view, EntityId player, BlockPos at) {
  const GameMode mode = mode_of(view, player);
  return (mode == GameMode::survival || mode == GameMode::creative) && may_change(view, player, at);
}

bool may_build_with(const View& view, EntityId player, BlockPos at, const ItemStack& held, std::string_view permit) {
  if (mode_of(view, player) == GameMode::adventure) {
    return may_change(view, player, at) && permits(held, permit, *view.block(at));
  }
  return may_build(view, player, at);
}

bool may_handle_items(const View& view, EntityId player) {
  return may_interact(view, player) && mode_of(view, player) != GameMode::spectator;
}

bool is_game_master(const View& view, EntityId player) {
  constexpr int game_master_level = 2;
  return mode_of(view, player) == GameMode::creative &&
         permission_level(view.shared(), view.get<Identity>(player).uuid, view.get<Player>(player).name) >=
             game_master_level;
}

bool may_handle_block(const View& view, EntityId player, Block block) {
  constexpr std::array restricted{
      blocks::command_block, blocks::chain_command_block, blocks::repeating_command_block, blocks::structure_block,
      blocks::jigsaw,        blocks::test_block,          blocks::test_instance_block};
  return std::ranges::find(restricted, block) == restricted.end() || is_game_master(view, player);
}

}  // namespace orrery
