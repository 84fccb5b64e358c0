#pragma once

#include <cstddef>
#include <cstdint>

/// What a plugin may use. Each is a count. A step is about one instruction of Lua; other work is priced in steps.
namespace orrery::scripts::limits {

// Past these, a handler is ended and undone, and `pcall` does not help.

inline constexpr std::size_t call_steps = 200'000;
/// All that a call allocates, since nothing is collected while it runs.
inline constexpr std::size_t call_bytes = std::size_t{2} * 1024 * 1024;
inline constexpr int call_depth = 150;
/// Arguments or results of one function, which a single instruction can copy.
inline constexpr int values = 256;
/// No function may add an entity to a world that holds this many.
inline constexpr std::size_t entities = 20'000;

// Past these, a plugin does not load.

inline constexpr std::size_t load_steps = 2'000'000;
inline constexpr std::size_t load_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t source_bytes = std::size_t{512} * 1024;
inline constexpr std::size_t files = 64;
inline constexpr std::size_t plugins = 64;
/// Each of subscriptions, commands, areas, worlds, and one argument's choices.
inline constexpr std::size_t declarations = 256;
inline constexpr std::size_t command_arguments = 16;

// Past these, a function raises an error.

inline constexpr std::size_t name_bytes = 128;
inline constexpr std::size_t text_bytes = 4096;
inline constexpr std::size_t value_bytes = std::size_t{32} * 1024;
inline constexpr int value_depth = 16;
/// Of one plugin in one world, timers included.
inline constexpr std::size_t world_store_bytes = std::size_t{1024} * 1024;
/// Of one plugin with one player.
inline constexpr std::size_t player_store_bytes = std::size_t{32} * 1024;
/// Of one plugin. Every change copies the store, and sends it to each node.
inline constexpr std::size_t shared_store_bytes = std::size_t{512} * 1024;
/// What an entry of a store takes besides its key and value.
inline constexpr std::size_t entry_bytes = 32;
inline constexpr std::int64_t timer_ticks = 1'000'000'000;
inline constexpr std::int64_t area_chunks = 256;
inline constexpr std::size_t boss_bars = 16;
inline constexpr std::size_t sidebar_lines = 15;

// Others.

/// A handler that fails this often in a row is switched off in that world.
inline constexpr std::int32_t strikes = 5;
/// Events that wait in one world for one plugin's next turn. Later ones are dropped.
inline constexpr std::uint64_t notices = 4096;
/// No further area starts to load while a world holds this many chunks by tickets.
inline constexpr std::size_t tickets = 4096;
/// How often a command is undone and run again for a chunk that was not loaded.
inline constexpr std::int64_t chunk_waits = 16;
/// One plugin's unanswered requests to the server. Further ones are refused.
inline constexpr std::size_t requests_under_way = 8192;
/// One plugin's lines in the log, for each `log_span_cycles`.
inline constexpr std::size_t log_lines = 100;
inline constexpr std::uint64_t log_span_cycles = 100;
inline constexpr std::uint64_t recall_ticks = 40;

}  // namespace orrery::scripts::limits

/// In steps.
namespace orrery::scripts::prices {

inline constexpr std::size_t call = 100;
inline constexpr std::size_t api_call = 10;
inline constexpr std::size_t log_entry = 20;
inline constexpr std::size_t request = 500;
inline constexpr std::size_t chunk = 20;
inline constexpr std::size_t inherited_read = 4;
/// An error is a C++ exception, which takes microseconds for each call that it leaves.
inline constexpr std::size_t unwound_call = 100;

// How many bytes one step pays for.
inline constexpr std::size_t bytes_scanned = 8;
inline constexpr std::size_t bytes_allocated = 64;
inline constexpr std::size_t bytes_restored = 512;
/// Of a table's slots, which Lua passes over even when they are empty.
inline constexpr std::size_t bytes_passed_over = 512;
/// One instruction can compare two strings, so each costs a step more for this many bytes of the longest.
inline constexpr std::size_t bytes_compared = 1024;

}  // namespace orrery::scripts::prices
