#pragma once

#include <optional>
#include <string_view>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

enum class Hand : std::uint8_t;
struct Placing;

/// A player's click on a block.
struct Touch {
  EntityId player{};
  Hand hand{};
  Face face{};
  /// Where the block was hit, from its corner.
  Vec3 cursor;
};

/// What a block does. Every hook is optional. The engine calls those that take a Tx only for a block that is there in
/// that state, and updates, timers and random ticks only where 16 blocks around are loaded.
struct BlockBehaviour {
  // Coming and going.

  /// Whether a placing may take its place, or add to it. Without this hook, what is replaceable yields to other blocks.
  bool (*yields)(PlacedBlock, const Placing&) = nullptr;
  /// The state that a placing gives, from a usual one for that aim. With none, or one that cannot stand, the next usual
  /// state is tried.
  std::optional<BlockState> (*place)(const View&, const Placing&, BlockState usual) = nullptr;
  /// After a player has placed it.
  void (*placed)(Tx&, PlacedBlock, const Placing&) = nullptr;
  /// After any change to this state, from another state of the same block too.
  void (*appeared)(Tx&, PlacedBlock, BlockState before, bool by_piston) = nullptr;
  /// After another block has taken its place. Its block entity has gone.
  void (*removed)(Tx&, PlacedBlock was, bool by_piston) = nullptr;
  /// Just before its block entity goes. Without this hook, the stacks spill.
  void (*emptied)(Tx&, PlacedBlock was) = nullptr;
  /// Just before a player's digging breaks it.
  void (*dug)(Tx&, PlacedBlock, EntityId player) = nullptr;

  // Neighbours.

  /// It is not placed where this is false, and breaks when a neighbour's change makes it false.
  bool (*stands)(const View&, PlacedBlock) = nullptr;
  /// It breaks on the next tick instead, so that a stalk topples block by block.
  bool topples = false;
  /// The state that it takes now that the block on `side` has changed. Air breaks it. It may set timers.
  BlockState (*reshape)(Tx&, PlacedBlock, Face side, BlockState neighbour) = nullptr;
  /// Sends shape updates further than the six neighbours, for the state before a change and for that after it.
  void (*reshape_further)(Tx&, PlacedBlock) = nullptr;
  /// A neighbour update. `source` is the block that sent it, as it was before its change.
  void (*notified)(Tx&, PlacedBlock, Block source) = nullptr;
  /// The stacks of its own block entity have changed.
  void (*restocked)(Tx&, PlacedBlock) = nullptr;
  /// Those of the block on `side` have.
  void (*neighbour_restocked)(Tx&, PlacedBlock, Face side) = nullptr;

  // Time. See timers.hpp.

  void (*tick)(Tx&, PlacedBlock) = nullptr;
  void (*event)(Tx&, PlacedBlock, std::uint8_t detail) = nullptr;
  /// A step in the services phase. The block entity then sleeps, unless the step asks for another.
  void (*serve)(Tx&, PlacedBlock) = nullptr;
  /// Only for states that data::ticks_randomly.
  void (*random_tick)(Tx&, PlacedBlock, Random&) = nullptr;

  // Players, who are within reach. These return whether the click was used up.

  /// Comes first, for either hand, if that holds something.
  bool (*use_with_item)(Tx&, PlacedBlock, const Touch&, const ItemStack& held) = nullptr;
  bool (*use)(Tx&, PlacedBlock, const Touch&) = nullptr;
  /// A player starts to dig it.
  void (*attacked)(Tx&, PlacedBlock, EntityId player) = nullptr;
  /// False if it has no use for bone meal now.
  bool (*fertilize)(Tx&, PlacedBlock, Random&) = nullptr;
  /// Flint and steel or a fire charge lights the block itself. `lighter` may be none.
  bool (*light)(Tx&, PlacedBlock, EntityId lighter) = nullptr;

  // Entities.

  /// On each tick on which the entity's box overlaps the block's cube.
  void (*entity_inside)(Tx&, PlacedBlock, EntityId) = nullptr;
  void (*stepped_on)(Tx&, PlacedBlock, EntityId) = nullptr;
  void (*fallen_on)(Tx&, PlacedBlock, EntityId, double distance_blocks) = nullptr;
  void (*shot)(Tx&, PlacedBlock, EntityId projectile, Face face, Vec3 hit) = nullptr;
  /// Takes the place of breaking and dropping.
  void (*exploded)(Tx&, PlacedBlock, EntityId culprit) = nullptr;

  // Hoppers and droppers, for a block without slots, such as a composter. Each pair is given together.

  /// Whether it takes the item in through `side` now.
  bool (*eats)(PlacedBlock, Face side, Item) = nullptr;
  void (*fed)(Tx&, PlacedBlock, Item) = nullptr;
  /// The one item that a hopper below may take now, or nothing.
  ItemStack (*produce)(PlacedBlock) = nullptr;
  void (*produce_taken)(Tx&, PlacedBlock) = nullptr;

  // Redstone, from 0 to 15. `toward` leads from this block to the one that asks.

  int (*power)(const View&, PlacedBlock, Face toward) = nullptr;
  /// What a conducting block on that side passes on.
  int (*strong_power)(const View&, PlacedBlock, Face toward) = nullptr;
  /// What a comparator reads.
  int (*gauge)(const View&, PlacedBlock, Face toward) = nullptr;

  ORRERY_FIELDS(yields, place, placed, appeared, removed, emptied, dug, stands, topples, reshape, reshape_further,
                notified, restocked, neighbour_restocked, tick, event, serve, random_tick, use_with_item, use, attacked,
                fertilize, light, entity_inside, stepped_on, fallen_on, shot, exploded, eats, fed, produce,
                produce_taken, power, strong_power, gauge)
};

/// worlds/behaviours/ says which block has which.
const BlockBehaviour& behaviour_of(BlockState state);

}  // namespace orrery
