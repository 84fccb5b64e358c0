#pragma once

#include <cstddef>

#include "runtime/base/time.hpp"
#include "runtime/tick/phase.hpp"

/// The limits of the actors. Unlike the tick's, these may be times: they change when a world ticks, never how.
namespace orrery::actors::limits {

inline constexpr Nanoseconds tick_period = second / ticks_per_second;
/// Cycles that are late by up to this much are made up for; beyond it the server just ticks slower.
inline constexpr Nanoseconds catch_up = 2 * tick_period;

/// A world is detached when one tick takes this long...
inline constexpr Nanoseconds stall = second;
/// ...or when this many in a row take longer than the period.
inline constexpr int slow_ticks_to_detach = 20;
inline constexpr int good_ticks_to_rejoin = 100;
/// Commands and flushes that wait for a tick this long are answered with an error.
inline constexpr Nanoseconds hang = 15 * second;
/// Stopping waits this long without any world finishing, then keeps what is saved and fails.
inline constexpr Nanoseconds stop_patience = 20 * second;
/// Commands under way get this long to finish before the players are disconnected.
inline constexpr Nanoseconds stop_wait_for_commands = 5 * second;
inline constexpr Nanoseconds watchdog_period = 100 * millisecond;

/// The wait before a crashed world restarts, or a failed save is tried again. It doubles each time, up to the second.
inline constexpr Nanoseconds first_retry = 100 * millisecond;
inline constexpr Nanoseconds longest_save_retry = 2 * second;
inline constexpr Nanoseconds longest_restart_wait = 10 * second;
/// The wait before a store that could not be read is asked again.
inline constexpr Nanoseconds read_retry = 500 * millisecond;
/// A world that has run for this long since it crashed starts again from the first wait.
inline constexpr Nanoseconds restart_forgiven = 30 * second;

/// A world that is this far ahead of its replication waits between ticks, so that sealed logs cannot pile up.
inline constexpr unsigned replication_lag_ticks = 40;

/// Of one request. Other worlds and logins get their turn before the next are read.
inline constexpr std::size_t chunks_read_at_once = 64;

/// A worker is given this many chunks that a world waits for, or this many to pregenerate. The second is the longest
/// that a player's first chunk waits for a worker.
inline constexpr std::size_t chunks_made_at_once = 4;
inline constexpr std::size_t chunks_pregenerated_at_once = 16;
/// With this many generated chunks not yet durable, pregeneration waits for the disk; with the second, so do worlds.
inline constexpr std::size_t unsaved_chunks_before_pregeneration_waits = 512;
inline constexpr std::size_t unsaved_generated_chunks = 8'192;
/// Unlit chunks that wait for their neighbours, at about 40 KiB each. Past it the oldest goes, and is made again if
/// need be. All go when nothing has been generated for a while.
inline constexpr std::size_t drafts_kept = 384;
inline constexpr Nanoseconds drafts_kept_while_idle = 15 * second;
inline constexpr Nanoseconds pregeneration_report_period = 5 * second;

/// Offers of idle chunks that wait for a commit. More are dropped, so that they do not pile up while saving fails.
inline constexpr int unload_offers_waiting = 4'096;

/// Actions wait here while a player's world is slow or they are between worlds. Past the first number a move replaces
/// the one before it; past the second the player is disconnected.
inline constexpr std::size_t held_actions_before_merging = 400;
inline constexpr std::size_t held_actions = 8'192;
/// More than the batches of chunks that a client may owe an answer for.
inline constexpr std::size_t viewer_updates_repeated = 16;
/// A login asks this often, `first_retry` apart, whether a world that crashed has given the player back.
inline constexpr int player_reads = 300;

/// Changes to the scoreboard gather for this long before clients are told, and for this much more before they are
/// saved.
inline constexpr Nanoseconds scoreboard_news_delay = 50 * millisecond;
inline constexpr Nanoseconds scoreboard_save_delay = second;

/// The telemetry port's questions that a world answers after one tick. The rest wait for the next.
inline constexpr int inquiries_per_tick = 4;

/// Of a world's failures, this many are logged in each span; the rest are counted.
inline constexpr int failures_logged = 12;
inline constexpr Nanoseconds failure_log_span = 10 * second;

}  // namespace orrery::actors::limits
