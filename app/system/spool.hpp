#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace orrery::app {

/// Passes text, in order, to a destination that may block, so that writers never do. Any thread may call.
class Spool {
 public:
  /// Log lines beyond this backlog are dropped, and counted in a line of their own.
  static constexpr std::size_t log_backlog_bytes = 1 << 20;
  /// Higher, so that a backlog of log lines alone never holds up the console.
  static constexpr std::size_t full_bytes = 2 * log_backlog_bytes;

  /// `write` is called on the spool's own thread. If it is stuck it outlives the spool, so it must own what it uses.
  explicit Spool(std::function<void(const std::string&)> write);
  /// Drains.
  ~Spool();

  /// Waits for the backlog to be written. False if it gave up on a destination that has stopped taking it.
  bool drain();

  /// Drops the line if the backlog is too long.
  void offer(std::string_view line);
  /// Never drops; the caller holds back while the spool is `full`.
  void put(std::string_view text);
  bool full() const;

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace orrery::app
