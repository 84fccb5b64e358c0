#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <vector>

namespace orrery {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

inline ByteSpan bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Thrown by decoders. The code that owns the bytes (a connection, a record's loader) catches it and names the source.
struct MalformedData : std::runtime_error {
  using std::runtime_error::runtime_error;
};

namespace detail {

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 1, std::uint8_t,
                                  std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                                     std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>>;

template <class Bits>
Bits swap_to_big_endian(Bits bits) {
  static_assert(std::endian::native == std::endian::little);
  return static_cast<Bits>(__builtin_bswap64(bits) >> (64 - 8 * sizeof(Bits)));
}

}  // namespace detail

/// Appends big-endian values to a buffer that the caller owns.
class ByteWriter {
 public:
  explicit ByteWriter(Bytes& out) : out_(&out) {}

  /// Call with the type spelt out: `put<std::int16_t>(slot)`.
  template <class T>
  void put(std::type_identity_t<T> value) {
    const auto bits = detail::swap_to_big_endian(std::bit_cast<detail::BitsOf<T>>(value));
    raw({reinterpret_cast<const std::uint8_t*>(&bits), sizeof bits});
  }

  void varlong(std::int64_t value) {
    auto rest = static_cast<std::uint64_t>(value);
    for (; rest >= 0x80; rest >>= 7U) {
      out_->push_back(static_cast<std::uint8_t>(rest | 0x80U));
    }
    out_->push_back(static_cast<std::uint8_t>(rest));
  }

  void varint(std::int32_t value) { varlong(static_cast<std::uint32_t>(value)); }
  void raw(ByteSpan bytes) { out_->insert(out_->end(), bytes.begin(), bytes.end()); }
  Bytes& buffer() const { return *out_; }

 private:
  Bytes* out_;
};

/// Reads what ByteWriter writes. Throws MalformedData instead of reading past the end.
class ByteReader {
 public:
  explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

  template <class T>
  T get() {
    detail::BitsOf<T> bits;
    std::memcpy(&bits, raw(sizeof bits).data(), sizeof bits);
    if constexpr (std::is_same_v<T, bool>) {
      return bits != 0;
    } else {
      return std::bit_cast<T>(detail::swap_to_big_endian(bits));
    }
  }

  std::int32_t varint() { return static_cast<std::int32_t>(variable_length(5)); }
  std::int64_t varlong() { return static_cast<std::int64_t>(variable_length(10)); }

  ByteSpan raw(std::size_t size) {
    if (size > rest_.size()) {
      throw MalformedData("the data ends too early");
    }
    const auto taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  std::size_t remaining() const { return rest_.size(); }

 private:
  std::uint64_t variable_length(unsigned max_bytes) {
    std::uint64_t value = 0;
    for (unsigned index = 0; index < max_bytes; ++index) {
      const std::uint64_t byte = raw(1)[0];
      value |= (byte & 0x7fU) << (7 * index);
      if (byte < 0x80) {
        return value;
      }
    }
    throw MalformedData("a variable-length number is too long");
  }

  ByteSpan rest_;
};

}  // namespace orrery
