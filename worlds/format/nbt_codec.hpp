#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "worlds/model/nbt.hpp"

/// Binary NBT in the network form: a type byte, no name, then the payload.
namespace orrery::nbt {

/// Lists and compounds nested deeper are refused, as the game refuses them; it also bounds the reader's stack.
inline constexpr int max_depth = 512;
/// A string's length prefix has 16 bits. It counts bytes of modified UTF-8.
inline constexpr std::size_t max_string_bytes = 65'535;
/// No character grows more than threefold in modified UTF-8, so any text of this many bytes fits a string.
inline constexpr std::size_t always_fitting_string_bytes = max_string_bytes / 3;
/// A read allocates no more than this for each byte of its input. Honest input never needs more.
inline constexpr std::size_t max_memory_per_input_byte = sizeof(Tag);
/// What the game lets one tag of a packet take in memory.
inline constexpr std::size_t max_packet_tag_memory_bytes = std::size_t{2} * 1024 * 1024;

enum class Type : std::uint8_t {
  end,
  int8,
  int16,
  int32,
  int64,
  float32,
  float64,
  byte_array,
  string,
  list,
  compound,
  int_array,
  long_array
};

/// The writers throw std::length_error past `max_string_bytes` or `max_depth`. Bytes that are not UTF-8 become U+FFFD.
void write(ByteWriter& out, const Tag& tag);
void write(ByteWriter& out, const Compound& compound);

/// The readers throw MalformedData. A lone `Type::end`, which some packets use for "no tag", is the caller's to check.
Tag read(ByteReader& in, std::size_t max_memory_bytes = max_packet_tag_memory_bytes);

/// What `write` makes of it at most, found without writing.
std::size_t most_encoded_bytes(const Tag& tag);
std::size_t most_encoded_bytes(const Compound& compound);
/// Whether its strings can be written, a client has the memory to read it, and it holds no NaN, which equals nothing.
bool is_sendable(const Tag& tag);

// The parts, for code that streams NBT without building a tree.

void write_type(ByteWriter& out, Type type);
void write_string(ByteWriter& out, std::string_view text);
void write_payload(ByteWriter& out, const Compound& compound);

Type read_type(ByteReader& in);
std::string read_string(ByteReader& in);
/// The length of an array or list, which is refused if the rest of the input cannot hold that many elements.
std::size_t read_length(ByteReader& in, std::size_t min_element_bytes);
/// Its memory is limited by the size of the input alone.
Tag read_payload(ByteReader& in, Type type);

}  // namespace orrery::nbt
