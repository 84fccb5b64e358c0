#include "net/protocol/frame_writer.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>

#include <libdeflate.h>

#include "net/protocol/low_precision.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::net {
namespace {

/// The fastest level: on chunks the higher ones cost several times as much for a few percent.
constexpr int deflate_level = 1;

Bytes deflated(ByteSpan packet) {
  Bytes body;
  PacketWriter(body).count(packet.size());
  append_zlib(body, packet);
  return body;
}

bool finish_compressed_frame(Bytes& out, std::size_t start) {
  const ByteSpan packet = ByteSpan(out).subspan(start + detail::reserved_header_bytes);
  const Bytes body = packet.size() <= max_packet_bytes ? deflated(packet) : Bytes();
  out.resize(start);
  if (body.empty() || body.size() > max_frame_bytes) {
    return false;
  }
  PacketWriter(out).bytes(body);
  return true;
}

}  // namespace

void append_zlib(Bytes& out, ByteSpan data) {
  thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(deflate_level), libdeflate_free_compressor);
  if (!compressor) {
    throw std::bad_alloc();
  }
  const std::size_t start = out.size();
  const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), data.size());
  out.resize(start + bound);
  out.resize(start + libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), &out[start], bound));
}

bool detail::finish_frame(Bytes& out, std::size_t start, Framing framing) {
  const std::size_t packet_size = out.size() - start - reserved_header_bytes;
  if (framing == Framing::compressed && packet_size >= compression_threshold_bytes) {
    return finish_compressed_frame(out, start);
  }
  std::size_t length = packet_size;
  if (length > max_frame_bytes) {
    out.resize(start);
    return false;
  }
  if (framing == Framing::compressed) {
    ++length;  // The second reserved byte stays: its zero says "not compressed".
  } else {
    out.erase(out.begin() + static_cast<std::ptrdiff_t>(start));
  }
  for (; length >= 0x80; length >>= 7U) {
    out.insert(out.begin() + static_cast<std::ptrdiff_t>(start++), static_cast<std::uint8_t>(length | 0x80U));
  }
  out[start] = static_cast<std::uint8_t>(length);
  return true;
}

std::uint8_t angle_of(float degrees) {
  const float within_a_turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360.0F);
  return static_cast<std::uint8_t>(floor_to_int(within_a_turn * 256 / 360));
}

void PacketWriter::identifier(std::string_view name) {
  const std::string_view prefix = name.find(':') == std::string_view::npos ? "minecraft:" : "";
  count(prefix.size() + name.size());
  raw(bytes_of(prefix));
  raw(bytes_of(name));
}

void PacketWriter::uuid(Uuid value) {
  put<std::uint64_t>(value.high);
  put<std::uint64_t>(value.low);
}

void PacketWriter::position(BlockPos at) {
  const auto low_bits = [](std::int32_t value, unsigned bits) {
    return std::uint64_t{static_cast<std::uint32_t>(value) & ((1U << bits) - 1)};
  };
  put<std::uint64_t>(low_bits(at.x, 26) << 38U | low_bits(at.z, 26) << 12U | low_bits(at.y, 12));
}

void PacketWriter::vec3(Vec3 value) {
  put<double>(value.x);
  put<double>(value.y);
  put<double>(value.z);
}

void PacketWriter::text(const Text& value) {
  nbt::write(*this, to_nbt(value));
}

void PacketWriter::low_precision_vec3(Vec3 value) {
  using namespace low_precision;
  const auto tame = [](double axis) { return std::isnan(axis) ? 0 : std::clamp(axis, -max_scale, max_scale); };
  const Vec3 vector{tame(value.x), tame(value.y), tame(value.z)};
  const double largest = std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
  if (largest < 1 / steps) {
    put<std::uint8_t>(0);
    return;
  }
  const auto scale = static_cast<std::uint64_t>(std::ceil(largest));
  const auto quantized = [scale](double axis, unsigned index) {
    const auto step = static_cast<std::uint64_t>(std::llround((axis / static_cast<double>(scale) + 1) / 2 * steps));
    return step << shift_of_axis(index);
  };
  const bool continued = scale > scale_mask;
  const std::uint64_t bits = (scale & scale_mask) | (continued ? continuation_flag : 0) | quantized(vector.x, 0) |
                             quantized(vector.y, 1) | quantized(vector.z, 2);
  put<std::uint8_t>(static_cast<std::uint8_t>(bits));
  put<std::uint8_t>(static_cast<std::uint8_t>(bits >> 8U));
  put<std::uint32_t>(static_cast<std::uint32_t>(bits >> 16U));
  if (continued) {
    varlong(static_cast<std::int64_t>(scale >> scale_bits));
  }
}

}  // namespace orrery::net
