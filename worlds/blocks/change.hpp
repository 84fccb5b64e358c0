#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// What becomes of a block entity when another block takes its place. `keep` is for one of the same kind.
enum class Contents : std::uint8_t { spill, discard, keep };

/// Who hears of a change of block. The default is the game's flags 3.
struct ChangeEffects {
  /// Neighbour updates, and the old block's `removed` hook.
  bool notifies = true;
  bool reshapes = true;
  /// The new state's `appeared` hook.
  bool announces = true;
  bool by_piston = false;
  /// Whether neighbours that lose their support leave drops.
  bool drops = true;
  Contents contents = Contents::spill;
};

namespace changes {
/// The game's flags 2: shapes and observers follow, but there are no neighbour updates.
inline constexpr ChangeEffects quiet{.notifies = false};
/// Nothing follows.
inline constexpr ChangeEffects silent{.notifies = false, .reshapes = false, .announces = false};
/// Nothing follows, and what a container held is gone.
inline constexpr ChangeEffects overwriting{
    .notifies = false, .reshapes = false, .announces = false, .contents = Contents::discard};
}  // namespace changes

/// Sets a block, keeps its block entity in step, and sends the updates. Another state of the same block keeps its block
/// entity. False, and nothing happens, if the state is there already or the place is outside the loaded world.
bool change_block(Tx& tx, BlockPos at, BlockState state, ChangeEffects effects = {});

/// Sends what `change_block` would have sent, for a block that was changed silently.
void announce_change(Tx& tx, BlockPos at, BlockState before, ChangeEffects effects = {});

/// Takes the block away without drops or a sound. Water that it held stays.
bool remove_block(Tx& tx, BlockPos at, ChangeEffects effects = {});

/// Writes a block entity. If its stacks have changed, its block, its neighbours and comparators are told.
void store_block_entity(Tx& tx, BlockPos at, BlockEntity row);
/// Tells them without a write, as the other half of a chest needs.
void announce_restock(Tx& tx, PlacedBlock block);

/// Drops the stacks of the block entity at `at`, which is about to go.
void spill_stacks(Tx& tx, BlockPos at);

}  // namespace orrery
