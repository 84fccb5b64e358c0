#pragma once

#include <cstddef>
#include <optional>

#include "net/protocol/frame_writer.hpp"
#include "runtime/base/bytes.hpp"

namespace orrery::net {

/// Cuts a stream into packets. It copies only a frame that has not arrived whole, and holds no memory between frames.
class FrameReader {
 public:
  void set_framing(Framing framing) { framing_ = framing; }

  /// `bytes` must stay valid until `next` has given nothing.
  void feed(ByteSpan bytes);

  /// A packet's id and fields, valid until the next call. Throws MalformedData, as soon as the header shows it, for a
  /// frame or an inflated packet of more than `limit_bytes`; the stream is then beyond repair.
  std::optional<ByteSpan> next(std::size_t limit_bytes);

  /// Whether the packet just given had been compressed.
  bool was_inflated(ByteSpan packet) const { return !packet.empty() && packet.data() == inflated_.data(); }
  /// Whether bytes have been fed that are not part of a packet given so far.
  bool has_more() const { return !rest_.empty(); }

 private:
  ByteSpan unwrap(ByteSpan frame, std::size_t limit_bytes);
  void keep_rest();

  Framing framing_ = Framing::plain;
  ByteSpan rest_;
  Bytes kept_;
  Bytes inflated_;
};

}  // namespace orrery::net
