#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::net {

/// The protocol counts a string's length in UTF-16 units. This is its limit where a field has none of its own.
inline constexpr std::size_t max_string_units = 32'767;

/// Reads the protocol's types from a client that is not trusted. Every method throws MalformedData for what the
/// protocol does not allow. Strings and spans view the packet.
class PacketReader : public ByteReader {
 public:
  using ByteReader::ByteReader;

  bool boolean() { return get<bool>(); }
  /// A varint from 0 to `max`.
  std::int32_t up_to(std::size_t max);
  /// A varint that is not negative.
  std::int32_t natural() { return up_to(INT32_MAX); }
  template <class Enum>
  Enum enumerator(Enum last) {
    return static_cast<Enum>(up_to(static_cast<std::size_t>(last)));
  }
  /// With their count in front.
  ByteSpan bytes(std::size_t max_bytes) { return raw(up_to(max_bytes)); }
  /// All that is left.
  ByteSpan rest(std::size_t max_bytes);
  std::string_view string(std::size_t max_units = max_string_units);
  std::string_view identifier();
  Uuid uuid();
  BlockPos position();
  float finite_float();
  double finite_double();
  Vec3 low_precision_vec3();

  void expect_end() const;
};

}  // namespace orrery::net
