#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/base/result.hpp"

namespace orrery::app {

/// Owns a file descriptor, or none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }

 private:
  int number_;
};

/// Lets one thread end the waits of others, for good.
class Interrupt {
 public:
  static constexpr int forever = -1;

  Interrupt();
  void raise() const;
  /// True if the time passed, and false once raised.
  bool sleep(int time_ms) const;
  /// Whether a read would return now. False once raised, or after the time.
  bool wait_readable(int descriptor, int timeout_ms = forever) const;
  /// Some bytes; empty at the end of the input. None once raised, after the time, or if the read failed.
  std::optional<std::string> read_some(int descriptor, int timeout_ms = forever) const;

 private:
  Descriptor event_;
};

/// Blocks until all is written, even if another program made the descriptor non-blocking; a socket's own time limit is
/// kept. False if it failed.
bool write_all(int descriptor, std::string_view bytes);

/// `what`, followed by the cause in errno.
Error last_system_error(const std::string& what);

}  // namespace orrery::app
