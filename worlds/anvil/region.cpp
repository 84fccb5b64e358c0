#include "worlds/anvil/region.hpp"

#include <string>

#include "runtime/base/inflate.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::anvil {
namespace {

constexpr std::size_t sector_bytes = 4096;
/// The places of the chunks, then the times at which they were saved.
constexpr std::size_t header_sectors = 2;

enum class Compression : std::uint8_t { gzip = 1, zlib = 2, none = 3 };

nbt::Compound read_root(ByteSpan bytes) {
  ByteReader in(bytes);
  if (nbt::read_type(in) != nbt::Type::compound) {
    throw MalformedData("the chunk is not a compound");
  }
  nbt::read_string(in);
  return std::get<nbt::Compound>(nbt::read_payload(in, nbt::Type::compound).value);
}

}  // namespace

std::optional<nbt::Compound> read_region_chunk(ByteSpan region, int index) {
  if (region.empty()) {
    return std::nullopt;
  }
  if (region.size() < sector_bytes) {
    throw MalformedData("the region's header is cut short");
  }
  const auto place = ByteReader(region.subspan(index * sizeof(std::uint32_t))).get<std::uint32_t>();
  if (place == 0) {
    return std::nullopt;
  }
  const std::size_t sector = place >> 8U;
  if (sector < header_sectors || sector * sector_bytes >= region.size()) {
    throw MalformedData("the chunk lies outside its region's data");
  }
  ByteReader in(region.subspan(sector * sector_bytes));
  ByteReader chunk(in.raw(in.get<std::uint32_t>()));
  const auto compression = chunk.get<Compression>();
  const ByteSpan packed = chunk.raw(chunk.remaining());
  switch (compression) {
    case Compression::gzip:
      return read_root(inflate(packed, Wrapping::gzip, max_chunk_bytes));
    case Compression::zlib:
      return read_root(inflate(packed, Wrapping::zlib, max_chunk_bytes));
    case Compression::none:
      return read_root(packed);
  }
  throw MalformedData("compression " + std::to_string(static_cast<int>(compression)) + " is not supported");
}

}  // namespace orrery::anvil
