#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/base/time.hpp"

namespace orrery::actors::limits {

/// Heartbeats in one term of a lease.
inline constexpr int beats_per_term = 12;
/// A node stops ticking this many beats before others may evict it.
inline constexpr int beats_of_margin = 2;
/// A node that starts gives up if it has no session after this many terms.
inline constexpr int terms_to_get_in_touch = 6;
/// Between heartbeats while the node has no session, and so waits for news of the seat.
inline constexpr Nanoseconds hurried_beat = 50 * millisecond;
/// The wait before a lease that another node still holds is asked for again.
inline constexpr Nanoseconds lease_retry = 20 * millisecond;
inline constexpr Nanoseconds bid_retry = second;
/// A node that is being drained leaves a vacant seat to the others for this long.
inline constexpr Nanoseconds unwilling_bid = second;

/// How often a node with players passes on what they do, and how often any node looks at its deadlines.
inline constexpr Nanoseconds forwarding_period = 10 * millisecond;
inline constexpr Nanoseconds idle_period = 100 * millisecond;
inline constexpr Nanoseconds load_period = second;

/// A node that has not said Hello is summoned again after this long.
inline constexpr Nanoseconds summons_retry = second;
/// A new seat waits this long for a member's Hello before it places worlds without that member...
inline constexpr Nanoseconds wait_for_hello = 500 * millisecond;
/// ...and this long before it logs out the players whom no node has spoken for.
inline constexpr Nanoseconds wait_for_attendees = 2 * second;
/// Without a session, players are disconnected after this long, and only this many of their actions are kept.
inline constexpr Nanoseconds players_wait_for_seat = 30 * second;
inline constexpr std::size_t events_held = 1 << 18;
/// A node that stops waits this long for its players to be handed on.
inline constexpr Nanoseconds stop_wait_for_players = 10 * second;

/// Players' actions wait in their stays while their world is this many batches behind.
inline constexpr std::uint64_t batches_under_way = 40;
/// Between two beats of the seat, a node's count of cycles may get this far ahead.
inline constexpr std::uint64_t cycles_ahead = 2;

/// Different columns in one piece of the terrain that is copied ahead. A switch may wait behind one piece.
inline constexpr std::size_t columns_per_piece = 16;
/// A move whose other end is silent for this long is given up. If the world had left, it starts from its last save.
inline constexpr Nanoseconds move_patience = 10 * second;
/// An arriving world waits this long to hear that its players' nodes have its last packets. If those are then
/// overtaken, the players enter it again.
inline constexpr Nanoseconds marker_patience = 250 * millisecond;
inline constexpr std::size_t moves_at_once = 4;
inline constexpr Nanoseconds move_retry = second;

/// A node sheds worlds when its ticks have taken over this share of its time for so many seconds on end...
inline constexpr double overload = 0.7;
inline constexpr int overloaded_seconds = 10;
/// ...until it is down to this, and as far as the node that takes them stays below it.
inline constexpr double most_after_shedding = 0.6;
/// A world with a smaller share is not worth moving.
inline constexpr double least_shed = 0.0002;
inline constexpr std::size_t worlds_shed_at_once = 32;
/// A world that was shed stays put for this long.
inline constexpr Nanoseconds rest_after_shedding = 300 * second;
/// In choosing the least loaded node, each awake world counts as this share besides its ticks.
inline constexpr double weight_of_a_world = 0.01;

}  // namespace orrery::actors::limits
