#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/data/ids.hpp"
#include "worlds/data/pools.hpp"

// What explosions, pistons, fire, feet, axes and note blocks make of each block.
namespace orrery::data {

/// `block` also for what cannot be broken, obsidian and its like. A piston must see for itself that it does not push a
/// block entity or an extended piston.
enum class PushReaction : std::uint8_t { normal, destroy, block, push_only };

/// Names in the registry sound_event.
struct SoundGroup {
  float volume;
  float pitch;
  Label break_sound;
  Label step_sound;
  Label place_sound;
  Label hit_sound;
  Label fall_sound;
};

struct BlockFacts {
  float blast_resistance;
  float speed_factor;
  float jump_factor;
  PushReaction push_reaction;
  std::uint8_t ignite_odds;  ///< How readily fire appears beside it. Neither odds holds for a waterlogged state.
  std::uint8_t burn_odds;    ///< How readily fire consumes it.
  bool ignited_by_lava;
  bool instrument_works_above;  ///< Heads sound from above a note block; all else from below.
  Label instrument;             ///< A value of the note block's property: "harp", "basedrum".
};

const BlockFacts& facts_of(Block block);
const SoundGroup& sounds_of(Block block);

// Each of these gives a block with the same properties, or nothing if the change does not apply.
std::optional<Block> stripped(Block block);
/// One stage on; nothing for waxed copper.
std::optional<Block> oxidized(Block block);
/// One stage back; nothing for waxed copper.
std::optional<Block> scraped(Block block);
std::optional<Block> waxed(Block block);
std::optional<Block> unwaxed(Block block);

/// The chance that the item raises a composter's level; 0 if it is refused.
float compost_chance(Item item);

}  // namespace orrery::data
