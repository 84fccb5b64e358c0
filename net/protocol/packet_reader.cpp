#include "net/protocol/packet_reader.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "net/protocol/low_precision.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::net {
namespace {

constexpr std::size_t max_bytes_per_unit = 3;

template <class Number>
Number finite(Number value) {
  if (!std::isfinite(value)) {
    throw MalformedData("a number is not finite");
  }
  return value;
}

}  // namespace

std::int32_t PacketReader::up_to(std::size_t max) {
  const std::int32_t value = varint();
  if (value < 0 || static_cast<std::size_t>(value) > max) {
    throw MalformedData(fmt::format("{} stands where 0 to {} is allowed", value, max));
  }
  return value;
}

ByteSpan PacketReader::rest(std::size_t max_bytes) {
  if (remaining() > max_bytes) {
    throw MalformedData(fmt::format("a payload is longer than {} bytes", max_bytes));
  }
  return raw(remaining());
}

std::string_view PacketReader::string(std::size_t max_units) {
  const auto size = static_cast<std::size_t>(natural());
  if (size <= max_units * max_bytes_per_unit) {
    const std::string_view text = text_of(raw(size));
    const auto units = utf16_length(text);
    if (!units) {
      throw MalformedData("a string is not UTF-8");
    }
    if (*units <= max_units) {
      return text;
    }
  }
  throw MalformedData(fmt::format("a string is longer than {} characters", max_units));
}

std::string_view PacketReader::identifier() {
  const std::string_view name = string();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.:/") != std::string_view::npos) {
    throw MalformedData("an identifier has a character that is not allowed");
  }
  return name;
}

Uuid PacketReader::uuid() {
  return {.high = get<std::uint64_t>(), .low = get<std::uint64_t>()};
}

BlockPos PacketReader::position() {
  const auto bits = get<std::uint64_t>();
  const auto field = [bits](unsigned above, unsigned width) {
    return static_cast<std::int32_t>(static_cast<std::int64_t>(bits << above) >> (64 - width));
  };
  return {.x = field(0, 26), .y = field(52, 12), .z = field(26, 26)};
}

float PacketReader::finite_float() {
  return finite(get<float>());
}

double PacketReader::finite_double() {
  return finite(get<double>());
}

Vec3 PacketReader::low_precision_vec3() {
  using namespace low_precision;
  std::uint64_t bits = get<std::uint8_t>();
  if (bits == 0) {
    return {};
  }
  bits |= std::uint64_t{get<std::uint8_t>()} << 8U;
  bits |= std::uint64_t{get<std::uint32_t>()} << 16U;
  std::uint64_t scale = bits & scale_mask;
  if ((bits & continuation_flag) != 0) {
    scale |= std::uint64_t{static_cast<std::uint32_t>(varint())} << scale_bits;
  }
  const auto axis = [bits](unsigned index) {
    return std::min(static_cast<double>(bits >> shift_of_axis(index) & axis_mask), steps) * 2 / steps - 1;
  };
  return Vec3{axis(0), axis(1), axis(2)} * static_cast<double>(scale);
}

void PacketReader::expect_end() const {
  if (remaining() != 0) {
    throw MalformedData(fmt::format("{} bytes are left over", remaining()));
  }
}

}  // namespace orrery::net
