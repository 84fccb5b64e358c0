#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "runtime/base/bytes.hpp"

namespace orrery::net {

/// When a socket's connection wants to be served.
enum class Attention : std::uint8_t {
  /// Input can wait until events are next taken.
  batched,
  /// As soon as there is input.
  prompt,
  /// As soon as there is input, or room for output.
  prompt_or_writable,
};

/// The seam between the protocol and the system. No call waits. Destroying it closes the connection.
class Socket {
 public:
  virtual ~Socket() = default;

  /// The number of bytes read, perhaps 0. None once the peer has gone.
  virtual std::optional<std::size_t> read(std::span<std::uint8_t> buffer) = 0;
  /// Writes as much of `head` and then `pieces` as there is room for, and gives the count. None once the peer has gone.
  virtual std::optional<std::size_t> write(ByteSpan head, std::span<const ByteSpan> pieces) = 0;
  /// Tells the peer that nothing more will be written.
  virtual void finish() = 0;
  /// False if the system refuses.
  virtual bool watch(Attention attention) = 0;
};

}  // namespace orrery::net
