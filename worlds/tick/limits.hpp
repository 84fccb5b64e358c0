#pragma once

#include <cstddef>

/// The tick's own limits. Each is a count, never a time, and work past one waits for the next tick.
namespace orrery::limits {

/// About twenty inputs from each of 2,000 players.
inline constexpr std::size_t inputs_per_tick = 40'000;
/// Each may run a command's task, which has a limit of its own.
inline constexpr std::size_t orders_per_tick = 512;
/// No further order starts once a tick has logged this many entries.
inline constexpr std::size_t log_entries_before_orders_wait = 262'144;
inline constexpr std::size_t arrivals_per_tick = 1'024;
/// The search for a site reads up to 400,000 blocks.
inline constexpr std::size_t portals_built_per_tick = 1;
inline constexpr std::size_t departures_per_tick = 1'024;
/// While saving fails nothing is acknowledged. Past this many waiting parcels, a traveller is refused and stays.
inline constexpr std::size_t unacknowledged_departures = 16'384;
/// Updates that a block reacts to. The inputs, each kind of timer and the random ticks have this many each, so that a
/// lag machine of one kind leaves the others room. Past it, no more of that kind start.
inline constexpr std::size_t block_updates_per_step = 32'768;
/// For each of scheduled block ticks, fluid ticks and block events.
inline constexpr std::size_t timers_per_tick = 16'384;
/// Each block of a tick's worth of moving pistons is one, and so is each hopper that has work.
inline constexpr std::size_t services_per_tick = 32'768;
/// Blocks that are hit. The next tick starts from another chunk.
inline constexpr std::size_t random_ticks_per_tick = 32'768;
/// Up to this speed, a hit on turf or by the weather that changes nothing is not counted. It costs little more than its
/// draw, and chunks that could have no other hits are passed over.
inline constexpr int gentle_random_tick_speed = 8;
/// The game rule may say more, but every block of a section is then hit about once a tick.
inline constexpr int random_tick_speed = 4'096;
/// A blast casts 1,352 at blocks, and 8 to 45 at each small entity. TNT that is due waits once they are used up.
inline constexpr std::size_t blast_rays_per_tick = 65'536;
/// The next tick's pass goes on from where this one stopped.
inline constexpr std::size_t entity_updates_per_tick = 200'000;
inline constexpr std::size_t despawns_per_tick = 10'000;
/// Of one plugin's handlers, and as many again of its guards. A step is about one instruction of Lua.
inline constexpr std::size_t plugin_steps_per_tick = 500'000;

/// An item that fails on this many ticks in a row is quarantined; a player is disconnected instead.
inline constexpr int strikes = 3;
/// A player's failed inputs need not be in a row: they count for this long after the last.
inline constexpr unsigned input_strike_ticks = 1'200;

/// Asked of the chunk-load actor and not yet answered. Also bounds how many one tick takes in.
inline constexpr std::size_t chunk_loads_under_way = 1'024;
inline constexpr std::size_t chunk_unloads_per_tick = 1'024;
/// How long `require_chunks` holds a chunk, and so how long a command keeps a world awake.
inline constexpr unsigned ticket_ticks = 100;
/// A world that wakes holds its time until its forced chunks are back, so that their machines resume as one.
inline constexpr int waking_ticks = 200;
/// A chunk that nobody wants stays this long, so that pacing over a border does not reload it each time.
inline constexpr unsigned unload_grace_ticks = 100;

}  // namespace orrery::limits
