#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "runtime/base/bytes.hpp"

// On a link, a frame is the size of its body (4 bytes), its kind, its channel, the body, and a checksum of all that
// (8 bytes). Every version must keep this, `hello` and `goodbye`, so that any two can refuse each other by name.

namespace orrery::actors {

enum class FrameKind : std::uint8_t {
  /// From the dialler: a Greeting.
  hello,
  welcome,
  /// Why the link ends or is refused, as text.
  goodbye,
  heartbeat,
  /// Part of a message, with more to come.
  piece,
  last_piece,
};

inline constexpr std::size_t frame_body_limit_bytes = std::size_t{64} * 1024;

struct LinkFrame {
  FrameKind kind{};
  std::uint8_t channel = 0;
  ByteSpan body;
};

void append_frame(Bytes& out, const LinkFrame& frame);

/// Finds the frames in a stream, however it is cut up.
class FrameSplitter {
 public:
  void feed(ByteSpan bytes);
  /// None until one is whole. Its body lasts until the next `feed`. Throws MalformedData if it is damaged.
  std::optional<LinkFrame> next();

 private:
  Bytes buffer_;
  std::size_t taken_ = 0;
};

/// Puts messages together again.
class MessageJoiner {
 public:
  explicit MessageJoiner(std::size_t limit_bytes) : limit_bytes_(limit_bytes) {}

  /// The message, with its last piece. Throws MalformedData past the limit.
  std::optional<Bytes> add(const LinkFrame& piece);

 private:
  std::size_t limit_bytes_;
  Bytes message_;
};

}  // namespace orrery::actors
