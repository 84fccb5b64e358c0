#pragma once

#include <cstddef>

#include "runtime/base/time.hpp"

namespace orrery::actors::telemetry {

/// While somebody looks, news of this age is asked for again.
inline constexpr Nanoseconds watched_interval = 500 * millisecond;
/// The seat asks this often even if nobody looks, since `tps` and `lag` cannot wait.
inline constexpr Nanoseconds seat_interval = 2 * second;
/// A request is answered at once from news up to this age, and otherwise waits for newer.
inline constexpr Nanoseconds recent_news = 3 * second;
/// Older news is not shown. For a silent node it counts up to when it fell silent.
inline constexpr Nanoseconds shown_news = 10 * second;
/// A node that leaves a question unanswered for this long is silent: nothing waits for it until it answers.
inline constexpr Nanoseconds patience = second;
/// For a world to answer a request that another node has passed on. Past it the request is dropped.
inline constexpr Nanoseconds relayed_patience = 3 * second;
/// Of each world's costliest chunks and kinds, a report holds as many as `lag` lists.
inline constexpr std::size_t costs_reported = 3;
/// Names of limits, units and kinds from other nodes are kept for good. A message with more, or longer ones, is
/// damaged.
inline constexpr std::size_t static_texts = 16'384;
inline constexpr std::size_t static_text_bytes = 256;

}  // namespace orrery::actors::telemetry
