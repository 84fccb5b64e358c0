#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/time.hpp"

namespace orrery::net::load {

/// docs/load.md says what each means.
enum class Count : std::uint8_t {
  joins,
  refused,
  leaves,
  disconnects,
  chunks,
  packets,
  bytes_received,
  bytes_sent,
  moves,
  steps,
  corrections,
  blocks_placed,
  blocks_dug,
  attacks,
  hits_taken,
  deaths,
  chats,
  world_changes,
  unanswered,
  commands,
  commands_failed,
};
inline constexpr auto count_names = std::to_array<std::string_view>(
    {"joins",      "refused", "leaves", "disconnects",   "chunks",        "packets",    "bytes_received",
     "bytes_sent", "moves",   "steps",  "corrections",   "blocks_placed", "blocks_dug", "attacks",
     "hits_taken", "deaths",  "chats",  "world_changes", "unanswered",    "commands",   "commands_failed"});
static_assert(count_names.size() == static_cast<std::size_t>(Count::commands_failed) + 1);

enum class Latency : std::uint8_t { first_chunk, last_chunk, ping, chat, block, hop, command, tool_lag };
inline constexpr auto latency_names = std::to_array<std::string_view>(
    {"first_chunk_ms", "last_chunk_ms", "ping_ms", "chat_ms", "block_ms", "hop_ms", "command_ms", "tool_lag_ms"});
static_assert(latency_names.size() == static_cast<std::size_t>(Latency::tool_lag) + 1);

/// Times, kept to within 1%.
class Histogram {
 public:
  void add(Nanoseconds time);
  void merge(const Histogram& other);

  std::uint64_t count() const { return count_; }
  /// The time that `share` of all did not exceed. None if there are none.
  std::optional<double> percentile_ms(double share) const;

 private:
  std::map<int, std::uint64_t> buckets_;
  std::uint64_t count_ = 0;
  Nanoseconds longest_ = 0;
};

struct Usage {
  Nanoseconds cpu = 0;
  std::size_t resident_bytes = 0;
};

/// All that was measured in a stretch of time.
struct Tally {
  std::array<std::uint64_t, count_names.size()> counts{};
  std::array<Histogram, latency_names.size()> latencies;
  Nanoseconds length = 0;
  /// The ticks that each client was given.
  double tool_ticks = 0;
  /// Summed over the clients in play: their ticks, and the entities that they saw in each.
  std::uint64_t client_ticks = 0;
  std::uint64_t pair_ticks = 0;
  /// Summed over the clients: how far their worlds' clocks went, and in what time.
  double server_ticks = 0;
  double server_ticks_seconds = 0;
  /// The memory is the most that was seen.
  std::optional<Usage> server;
  std::optional<Usage> tool;

  void add(Count count, std::uint64_t amount = 1) { counts[static_cast<std::size_t>(count)] += amount; }
  void add(Latency latency, Nanoseconds time) { latencies[static_cast<std::size_t>(latency)].add(time); }
  std::uint64_t operator[](Count count) const { return counts[static_cast<std::size_t>(count)]; }
  void merge(const Tally& later);
};

/// How often each thing went wrong. The texts are the server's, so they are cut short, few and safe for a terminal.
class Reasons {
 public:
  void add(std::string_view reason);
  const std::map<std::string, std::uint64_t>& all() const { return counts_; }

 private:
  std::map<std::string, std::uint64_t> counts_;
};

}  // namespace orrery::net::load
