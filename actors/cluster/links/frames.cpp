#include "actors/cluster/links/frames.hpp"

#include <utility>

#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"

namespace orrery::actors {

void append_frame(Bytes& out, const LinkFrame& frame) {
  const std::size_t start = out.size();
  ByteWriter writer(out);
  writer.put<std::uint32_t>(frame.body.size());
  writer.put<FrameKind>(frame.kind);
  writer.put<std::uint8_t>(frame.channel);
  writer.raw(frame.body);
  writer.put<std::uint64_t>(hash_bytes(&out[start], out.size() - start));
}

void FrameSplitter::feed(ByteSpan bytes) {
  buffer_.erase(buffer_.begin(), buffer_.begin() + std::exchange(taken_, 0));
  ByteWriter(buffer_).raw(bytes);
}

std::optional<LinkFrame> FrameSplitter::next() {
  constexpr std::size_t header_bytes = 6;
  const ByteSpan waiting = ByteSpan(buffer_).subspan(taken_);
  if (waiting.size() < header_bytes) {
    return std::nullopt;
  }
  ByteReader reader(waiting);
  const std::size_t size = reader.get<std::uint32_t>();
  LinkFrame frame{reader.get<FrameKind>(), reader.get<std::uint8_t>()};
  if (size > frame_body_limit_bytes) {
    throw MalformedData(
        fmt::format("a frame is damaged: it claims {} bytes, of at most {}", size, frame_body_limit_bytes));
  }
  if (reader.remaining() < size + sizeof(std::uint64_t)) {
    return std::nullopt;
  }
  frame.body = reader.raw(size);
  if (reader.get<std::uint64_t>() != hash_bytes(waiting.data(), header_bytes + size)) {
    throw MalformedData("a frame is damaged: its checksum is wrong");
  }
  taken_ = buffer_.size() - reader.remaining();
  return frame;
}

std::optional<Bytes> MessageJoiner::add(const LinkFrame& piece) {
  if (message_.size() + piece.body.size() > limit_bytes_) {
    throw MalformedData(fmt::format("a message came that is over the limit of {} bytes", limit_bytes_));
  }
  ByteWriter(message_).raw(piece.body);
  if (piece.kind == FrameKind::piece) {
    return std::nullopt;
  }
  return std::exchange(message_, {});
}

}  // namespace orrery::actors
