#pragma once

#include <cstddef>
#include <cstdint>

#include "net/gateway/allowance.hpp"

/// The gateway's limits. Unless it says otherwise, a connection that passes one is told why and closed.
namespace orrery::net::limits {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

/// The largest packet, framed or inflated. Before login it is a handshake with a long host name; in configuration a
/// dialog's answer; in play a creative item with its contents.
inline constexpr std::size_t login_packet_bytes = 2 * kib;
/// A proxy's word for a player holds their skin, which is 1 to 3 KiB.
inline constexpr std::size_t forwarding_packet_bytes = 32 * kib;
inline constexpr std::size_t configuration_packet_bytes = 128 * kib;
inline constexpr std::size_t play_packet_bytes = 2 * mib;

/// A busy client sends about 100 packets a second; the burst holds all that a 30 s lag spike can release.
inline constexpr Rate packets{.burst = 4000, .per_second = 500};
/// A compressed packet counts both as it came and as inflated.
inline constexpr Rate incoming_bytes{.burst = 8 * mib, .per_second = 256 * kib};
/// Chat and commands together, as in vanilla. Operators are exempt.
inline constexpr Rate chat_lines{.burst = 10, .per_second = 1};
/// A held key repeats about 30 times a second. Requests past this rate or this length get no answer.
inline constexpr Rate completions{.burst = 60, .per_second = 30};
inline constexpr std::size_t completed_line_bytes = 2 * kib;

/// What one connection may have waiting for `take_events`. An event counts as its packet, or as the least weight if
/// that is more: 8,192 moves, which is a stall of over six minutes.
inline constexpr std::size_t queued_event_bytes = 4 * mib;
inline constexpr std::size_t least_event_bytes = 512;

/// Output that the socket has not taken; ten full batches of large chunks fit. Past it no reason could get through.
inline constexpr std::size_t backlog_bytes = 16 * mib;
/// An emptied output buffer that has grown larger is given back.
inline constexpr std::size_t idle_buffer_bytes = 4 * kib;
/// From one socket at a time, so that a busy one cannot starve the others. The rest waits for the next turn.
inline constexpr std::size_t read_bytes = 64 * kib;

/// System messages for a player who is still joining. Past it the oldest are dropped.
inline constexpr std::size_t held_messages = 64;
/// Names in the server list, as in vanilla.
inline constexpr std::size_t sampled_players = 12;

/// Connections that are not a player's: pings, logins and those being closed. Past it the oldest connection of the
/// address that has the most is dropped, so a flood pushes out only itself.
inline constexpr std::size_t pending_connections = 1024;
/// File descriptors that connections leave to the store, the logs and the account check.
inline constexpr std::size_t reserved_descriptors = 256;

/// Added to the time allowed for a login, to answer the question about the resource pack and to fetch it.
inline constexpr std::int64_t resource_pack_ms = 600'000;
inline constexpr std::int64_t keep_alive_interval_ms = 12'000;
inline constexpr std::int64_t keep_alive_timeout_ms = 30'000;
/// How often everyone is told everyone's latency, as in vanilla.
inline constexpr std::int64_t latency_report_interval_ms = 30'000;
/// A player who has left stays in tab lists this long, since packets that show their entity may still be on the way.
inline constexpr std::int64_t unlist_delay_ms = 200;
/// A player of another node whom only a world has named stays this long.
inline constexpr std::int64_t stand_in_ms = 30'000;
/// Closing a socket with unread input can destroy the last words sent, so the client gets this long to close first.
inline constexpr std::int64_t linger_ms = 2000;
/// The same, when the gateway closes.
inline constexpr std::int64_t shutdown_linger_ms = 500;
/// Time-outs are checked this often, and only while there are connections.
inline constexpr std::int64_t housekeeping_interval_ms = 250;

/// Requests to the account service at once. The others wait; `pending_connections` bounds them.
inline constexpr std::size_t account_checks = 16;
inline constexpr long account_check_timeout_ms = 10'000;
/// A profile with a skin is under 2 KiB.
inline constexpr std::size_t account_answer_bytes = 16 * kib;

/// Lines past this rate are only counted.
inline constexpr Rate log_lines{.burst = 30, .per_second = 1};
inline constexpr std::size_t logged_line_bytes = 400;

}  // namespace orrery::net::limits
