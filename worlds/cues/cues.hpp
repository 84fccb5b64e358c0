#pragma once

#include <string_view>

#include "worlds/model/cue_kinds.hpp"
#include "worlds/store/tx.hpp"

// Sights and sounds. A client that foresees one makes it by itself, so its player is named as the one to leave out.
namespace orrery {

struct SoundStyle {
  SoundSource source = SoundSource::block;
  float volume = 1;
  float pitch = 1;
  /// Up to this much is added to the pitch at random.
  float pitch_spread = 0;
  EntityId unheard_by = EntityId::none;
};

/// `name` is from the game's sound registry: "block.lever.click".
void play_sound(Tx& tx, std::string_view name, Vec3 at, SoundStyle style = {});
void show_spectacle(Tx& tx, Spectacle kind, BlockPos at, std::int32_t detail = 0, EntityId unseen_by = EntityId::none);
/// For the block that is at `at` now.
void show_block_action(Tx& tx, BlockPos at, int action, int detail);
void show_status(Tx& tx, EntityId entity, EntityStatus status);
/// `name` is a particle type that has no options.
void show_particles(Tx& tx, std::string_view name, Vec3 at, int count = 1, Vec3 spread = {}, float speed = 0);

}  // namespace orrery
