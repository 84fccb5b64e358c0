#pragma once

#include <cstddef>

#include "runtime/base/time.hpp"

/// The limits of tracing, besides the sizes in TraceSettings.
namespace orrery::actors::limits {

/// The tracer is woken once for this many entries of a recording, which so share one write and one compression.
inline constexpr std::size_t trace_entries_per_write = 20;
/// A recording ends when this many entries wait for the disk (a minute's ticks), or this many inputs and chunks.
inline constexpr std::size_t trace_entries_waiting = 1'200;
inline constexpr std::size_t trace_weight_waiting = 200'000;
/// Each holds an open file.
inline constexpr std::size_t recordings = 256;

/// A failure's trace costs its tick a copy of the world's tables, so a world gets only this many in each span...
inline constexpr int failure_traces = 5;
inline constexpr Nanoseconds failure_trace_span = 60 * second;
/// ...and none while this many, of any worlds, wait for the disk.
inline constexpr int failure_traces_waiting = 4;

/// When a hung world keeps the server from stopping in order, the traces get this long to be closed.
inline constexpr Nanoseconds stop_wait_for_traces = 5 * second;

}  // namespace orrery::actors::limits
