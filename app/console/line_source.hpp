#pragma once

#include <optional>
#include <string>

#include "app/system/descriptor.hpp"

namespace orrery::app {

/// Where the console's lines come from.
class LineSource {
 public:
  virtual ~LineSource() = default;
  /// Blocks. None at the end of the input, or once `interrupt` is raised. One thread at a time.
  virtual std::optional<std::string> next_line(const Interrupt& interrupt) = 0;
};

/// A pipe, a file or a socket. A line longer than `longest_command_bytes` is cut, but stays too long.
class StreamLines : public LineSource {
 public:
  explicit StreamLines(int descriptor) : descriptor_(descriptor) {}
  std::optional<std::string> next_line(const Interrupt& interrupt) override;

 private:
  int descriptor_;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace orrery::app
