#pragma once

#include <cstddef>
#include <cstdint>

namespace orrery::commands::limits {

// Past these, a command is refused.

/// The longest that the game's own command packet carries, in ASCII.
inline constexpr std::size_t line_bytes = 32'767;
/// The game's limit on the text of `say`, `kick` and `ban`.
inline constexpr std::size_t message_characters = 256;
/// NBT is read, compared and freed by recursion.
inline constexpr int nbt_depth = 32;
/// Subcommands of one `execute`. Each may cost a round trip to the worlds.
inline constexpr std::size_t stages = 64;
/// Entities that a selector finds, and branches of an `execute`: the game's default limit on forks.
inline constexpr std::size_t selected_entities = 65'536;
/// Queries that one selector sends, and entities that they may bring back, shared evenly by an `execute`'s branches.
inline constexpr std::size_t sightings = 262'144;
/// The game's limit on the tags of one entity. The second keeps that entity's record small.
inline constexpr std::size_t entity_tags = 1024;
inline constexpr std::size_t tag_bytes = 128;
/// The game's default limit on `execute if blocks`. The chunks of both areas are loaded together.
inline constexpr std::int64_t compared_blocks = 32'768;
inline constexpr std::int64_t compared_chunks = 256;
/// Selectors and scores in one text. Each may cost a round trip to the worlds.
inline constexpr std::size_t lookups_in_text = 256;
/// Of a text with those filled in: an eighth of what a packet carries.
inline constexpr std::size_t resolved_text_bytes = std::size_t{256} * 1024;
/// Targets times sources of one `scoreboard players operation`, which nothing else runs beside.
inline constexpr std::size_t score_operations = 1'048'576;
/// The game's limit on `give`, since what does not fit is dropped.
inline constexpr std::int32_t given_stacks = 100;
/// Up to three and a half minutes of steps, for a single layer, during which the world's other orders wait.
inline constexpr std::int64_t fill_blocks = 16'777'216;
/// What a square of that many blocks can touch; a thinner strip would load up to a million chunks.
inline constexpr std::int64_t fill_chunks = 257 * 257;
/// Each destroyed block may leave an item. This is the game's limit on every fill.
inline constexpr std::int64_t destroyed_blocks = 32'768;
/// A clone happens within one tick. This is eight times the game's limit.
inline constexpr std::int64_t cloned_blocks = 262'144;
inline constexpr int cloned_chunks = 400;
/// Each is saved with a copy of the data.
inline constexpr std::int64_t filled_blocks_with_data = 4096;
/// The game's limit.
inline constexpr std::int64_t forced_chunks_per_command = 256;
/// They are all loaded when the world wakes, and listed in each of its saves.
inline constexpr std::size_t forced_chunks = 16'384;
/// Commands of one sender that wait for their reply. The console's may come from a script.
inline constexpr std::size_t player_queue_commands = 1024;
inline constexpr std::size_t console_queue_commands = 131'072;
inline constexpr std::size_t queue_bytes_per_command = 256;

// Past these, work waits.

/// Requests of one sender that the host has not answered: about what a world takes in a tick.
inline constexpr std::size_t requests_in_flight = 512;
inline constexpr std::int64_t fill_blocks_per_tick = 32'768;
/// Blocks that react to their neighbours cost far more. A step ends with the section in which it passes this.
inline constexpr std::int64_t fill_restless_blocks_per_tick = 2048;
/// A ticket outlasts its use by a few seconds, so this also bounds the chunks that a fill keeps in memory.
inline constexpr int fill_chunks_per_tick = 16;
/// A fill that looked at more blocks than this is its world's last order of the tick.
inline constexpr std::int64_t small_fill_blocks = 4096;
/// Entities that one task kills or moves in a tick.
inline constexpr std::int64_t entities_per_tick = 4096;

/// Commands of one chain that have started and not ended. Those of all its runs fit its sender's queue.
inline constexpr std::size_t links_started_ahead = 128;

// Past these, a command block misses its turn.

inline constexpr std::size_t chain_length = 4096;
/// Enough for a repeating block to run on every tick while its answers are on their way.
inline constexpr int runs_of_one_chain = 4;
/// Of all chains under way.
inline constexpr std::size_t chain_links = 65'536;

// Past this, a selector sees only what is loaded.

/// Chunks that a selector loads to search its area: those of `distance=..128`, about what one player keeps in memory.
inline constexpr std::int64_t searched_chunks = 17 * 17;

// Past these, output is left out.

/// Of an `execute` that branched, to its sender and to the operators.
inline constexpr std::size_t branched_reply_lines = 100;
/// Of the line that a syntax error repeats, from the fault on.
inline constexpr std::size_t quoted_bytes = 256;
/// Names that a selector in a message stands for, or that a list shows.
inline constexpr std::size_t names_in_message = 100;
inline constexpr std::size_t completions = 1000;

}  // namespace orrery::commands::limits
