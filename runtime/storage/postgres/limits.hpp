#pragma once

#include <cstddef>

namespace orrery::postgres {

// How long the database may be silent before a call gives its connection up and throws. A wait for a lock ends a little
// sooner, with that cause.
inline constexpr int heartbeat_patience_ms = 2'000;
inline constexpr int call_patience_ms = 5'000;
inline constexpr int save_patience_ms = 15'000;
/// For each host that the URL names, unless it has a `connect_timeout`.
inline constexpr int connect_patience_s = 3;

/// However many threads read at once. A database has only a hundred connections by default, for all nodes together.
inline constexpr std::ptrdiff_t pooled_connections = 4;

/// The database ends a save whose process is silent for this long, which frees its locks. It is a member's default
/// term.
inline constexpr int saver_silence_ms = 3'000;
/// So a healthy save speaks this often while it encodes.
inline constexpr int saver_pulse_ms = 400;

/// A batch goes in statements of about this size, each of which must arrive within the silence above.
inline constexpr std::size_t slice_bytes = std::size_t{512} * 1024;
inline constexpr std::size_t slice_records = 2'000;

}  // namespace orrery::postgres
