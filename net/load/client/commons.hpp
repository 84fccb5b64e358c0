#pragma once

#include <optional>
#include <utility>

#include "net/gateway/limits.hpp"
#include "net/load/client/ground.hpp"
#include "net/load/client/packet.hpp"
#include "net/load/report/tally.hpp"

namespace orrery::net::load {

inline constexpr int ticks_per_second = 20;
inline constexpr Nanoseconds tick_length = second / ticks_per_second;
/// As long as the official client waits for a silent server.
inline constexpr Nanoseconds patience = 30 * second;

/// What the clients share, so that each costs little. They all run on one thread.
struct Commons {
  Nanoseconds now = 0;
  Tally tally;
  Reasons refusals;
  Reasons disconnects;
  Atlas atlas;
  Inflater inflater;
  Bytes read_buffer = Bytes(4 * limits::read_bytes);
  Bytes packet_buffer;
};

/// Something that a client has asked for. It times one request until that is answered, so a slow one is never lost.
class Awaited {
 public:
  explicit Awaited(Latency latency) : latency_(latency) {}

  bool is_waiting() const { return since_.has_value(); }
  void ask(const Commons& commons) { since_ = commons.now; }
  void answer(Commons& commons) {
    if (const auto since = std::exchange(since_, std::nullopt)) {
      commons.tally.add(latency_, commons.now - *since);
    }
  }
  void give_up_if_late(Commons& commons) {
    if (since_ && commons.now - *since_ > patience) {
      commons.tally.add(Count::unanswered);
      answer(commons);
    }
  }
  /// The client is leaving. A long wait counts as far as it got, or a server that hangs at the end would look quick.
  void cut_short(Commons& commons) {
    if (since_ && commons.now - *since_ > second) {
      answer(commons);
    }
  }
  /// For an answer that is no longer due.
  void withdraw() { since_.reset(); }

 private:
  Latency latency_;
  std::optional<Nanoseconds> since_;
};

}  // namespace orrery::net::load
