#include "net/protocol/frame_reader.hpp"

#include <memory>
#include <new>

#include <fmt/core.h>
#include <libdeflate.h>

namespace orrery::net {
namespace {

constexpr std::size_t max_length_bytes = 3;

void check_size(std::size_t size, std::size_t limit_bytes) {
  if (size > limit_bytes) {
    throw MalformedData(fmt::format("a packet of {} bytes is over the limit of {}", size, limit_bytes));
  }
}

/// Takes the first frame off `stream` if all of it is there.
std::optional<ByteSpan> take_frame(ByteSpan& stream, std::size_t limit_bytes) {
  std::size_t length = 0;
  for (std::size_t index = 0; index < stream.size(); ++index) {
    length |= std::size_t{stream[index] & 0x7fU} << (7 * index);
    if (stream[index] < 0x80) {
      check_size(length, limit_bytes);
      const ByteSpan body = stream.subspan(index + 1);
      if (body.size() < length) {
        break;
      }
      stream = body.subspan(length);
      return body.first(length);
    }
    if (index + 1 == max_length_bytes) {
      throw MalformedData("a frame's length takes more than three bytes");
    }
  }
  return std::nullopt;
}

void inflate_exactly(ByteSpan deflated, Bytes& out) {
  thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) {
    throw std::bad_alloc();
  }
  std::size_t consumed = 0;
  const auto result = libdeflate_zlib_decompress_ex(decompressor.get(), deflated.data(), deflated.size(), out.data(),
                                                    out.size(), &consumed, nullptr);
  if (result != LIBDEFLATE_SUCCESS || consumed != deflated.size()) {
    throw MalformedData("a compressed packet does not inflate to its stated size");
  }
}

}  // namespace

void FrameReader::feed(ByteSpan bytes) {
  if (kept_.empty()) {
    rest_ = bytes;
    return;
  }
  ByteWriter(kept_).raw(bytes);
  rest_ = kept_;
}

std::optional<ByteSpan> FrameReader::next(std::size_t limit_bytes) {
  if (const auto frame = take_frame(rest_, limit_bytes)) {
    return framing_ == Framing::compressed ? unwrap(*frame, limit_bytes) : *frame;
  }
  keep_rest();
  inflated_ = Bytes();
  return std::nullopt;
}

ByteSpan FrameReader::unwrap(ByteSpan frame, std::size_t limit_bytes) {
  ByteReader in(frame);
  const std::size_t inflated_size = static_cast<std::uint32_t>(in.varint());
  const ByteSpan body = in.raw(in.remaining());
  if (inflated_size == 0) {
    return body;
  }
  if (inflated_size < compression_threshold_bytes) {
    throw MalformedData("a packet under the threshold is compressed");
  }
  check_size(inflated_size, limit_bytes);
  inflated_.resize(inflated_size);
  inflate_exactly(body, inflated_);
  return inflated_;
}

void FrameReader::keep_rest() {
  // Copying a frame that is kept already would make one that trickles in cost its length squared.
  if (rest_.data() != kept_.data() || rest_.size() != kept_.size()) {
    kept_ = Bytes(rest_.begin(), rest_.end());
    rest_ = kept_;
  }
}

}  // namespace orrery::net
