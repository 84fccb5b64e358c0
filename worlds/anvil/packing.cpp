#include "worlds/anvil/packing.hpp"

#include <string>

#include <lz4.h>
#include <xxhash.h>

#include "runtime/base/deflate.hpp"
#include "runtime/base/inflate.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::anvil {
namespace {

void require_unpackable(std::size_t bytes) {
  if (bytes > max_unpacked_bytes) {
    throw MalformedData("the data inflates past " + std::to_string(max_unpacked_bytes) + " bytes");
  }
}

/// Appends one block in the framing of lz4-java. False for the empty one that ends the stream.
bool unpack_lz4_block(ByteReader& in, Bytes& out) {
  constexpr std::string_view magic = "LZ4Block";
  constexpr unsigned stored_method = 1;
  constexpr std::uint32_t checksum_seed = 0x9747b28c;
  constexpr std::uint32_t checksum_mask = 0x0fff'ffff;
  if (text_of(in.raw(magic.size())) != magic) {
    throw MalformedData("the LZ4 data is damaged");
  }
  const auto little_endian = [&in] { return __builtin_bswap32(in.get<std::uint32_t>()); };
  const bool is_stored = in.get<std::uint8_t>() >> 4U == stored_method;
  const std::size_t packed_bytes = little_endian();
  const std::size_t bytes = little_endian();
  const std::uint32_t checksum = little_endian();
  const ByteSpan packed = in.raw(packed_bytes);
  if (bytes == 0) {
    return false;
  }
  require_unpackable(out.size() + bytes);
  out.resize(out.size() + bytes);
  const auto block = std::span(out).last(bytes);
  if (is_stored && packed_bytes == bytes) {
    std::memcpy(block.data(), packed.data(), bytes);
  } else if (LZ4_decompress_safe(reinterpret_cast<const char*>(packed.data()), reinterpret_cast<char*>(block.data()),
                                 static_cast<int>(packed_bytes), static_cast<int>(bytes)) != std::ssize(block)) {
    throw MalformedData("the LZ4 data is damaged");
  }
  if ((XXH32(block.data(), bytes, checksum_seed) & checksum_mask) != checksum) {
    throw MalformedData("the LZ4 data fails its checksum");
  }
  return true;
}

Bytes unpack_bytes(ByteSpan packed, Compression compression) {
  require_unpackable(packed.size());
  switch (compression) {
    case Compression::gzip:
      return inflate(packed, Wrapping::gzip, max_unpacked_bytes);
    case Compression::zlib:
      return inflate(packed, Wrapping::zlib, max_unpacked_bytes);
    case Compression::none:
      return {packed.begin(), packed.end()};
    case Compression::lz4: {
      Bytes bytes;
      for (ByteReader in(packed); in.remaining() > 0 && unpack_lz4_block(in, bytes);) {
      }
      return bytes;
    }
  }
  throw MalformedData("compression " + std::to_string(static_cast<int>(compression)) + " is not supported");
}

}  // namespace

nbt::Compound unpack_tree(ByteSpan packed, Compression compression) {
  Bytes bytes = unpack_bytes(packed, compression);
  ByteReader named(bytes);
  if (nbt::read_type(named) != nbt::Type::compound) {
    throw MalformedData("the data is not an NBT compound");
  }
  nbt::read_string(named);
  // With its type right before its payload, it is in the network form.
  const auto nameless = std::span(bytes).last(named.remaining() + 1);
  nameless.front() = bytes.front();
  ByteReader in(nameless);
  nbt::Tag root = nbt::read(in, max_tree_bytes);
  if (!nbt::nests_within(root, max_tree_depth)) {
    throw MalformedData("NBT is nested too deeply");
  }
  return std::get<nbt::Compound>(std::move(root.value));
}

Bytes pack_tree(const nbt::Compound& tree, Compression compression) {
  Bytes bytes;
  ByteWriter out(bytes);
  nbt::write_type(out, nbt::Type::compound);
  nbt::write_string(out, "");
  nbt::write_payload(out, tree);
  if (compression == Compression::none) {
    return bytes;
  }
  return deflate(bytes, compression == Compression::gzip ? Wrapping::gzip : Wrapping::zlib);
}

}  // namespace orrery::anvil
