#pragma once

#include <cstddef>
#include <memory>

#include "app/console/command.hpp"

namespace orrery::app {

class LineSource;
class Spool;

/// Runs each line of a source as a command, on a thread of its own, and prints the replies in the same order.
class Console {
 public:
  /// With this many commands unanswered, or the screen's spool full, no more lines are read.
  static constexpr std::size_t most_unanswered = 256;

  /// `lines` must outlive the console, and `screen` the last reply.
  Console(LineSource& lines, RunCommand run, Spool& screen);
  /// Closes, and waits for the thread.
  ~Console();

  /// Stops reading, without waiting. Replies that are still due are printed when they come.
  void close();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::app
