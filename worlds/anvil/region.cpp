#include "worlds/anvil/region.hpp"

#include <algorithm>
#include <utility>

namespace orrery::anvil {
namespace {

constexpr std::size_t sector_bytes = 4096;
/// The places of the chunks, then the times at which they were saved.
constexpr std::size_t header_sectors = 2;
constexpr std::size_t most_sectors_per_chunk = 255;
constexpr std::size_t place_bytes = 4;
/// A length, which counts the byte of compression after it.
constexpr std::size_t chunk_header_bytes = 5;
constexpr unsigned own_file_flag = 128;

}  // namespace

std::optional<nbt::Compound> read_region_chunk(const RegionSource& region, int index) {
  const Bytes entry = region.read(index * place_bytes, place_bytes);
  if (entry.size() < place_bytes) {
    return region.read(0, 1).empty() ? std::nullopt : throw MalformedData("the region's header is cut short");
  }
  const auto place = ByteReader(entry).get<std::uint32_t>();
  if (place == 0) {
    return std::nullopt;
  }
  const std::size_t sector = place >> 8U;
  const Bytes header = region.read(sector * sector_bytes, chunk_header_bytes);
  if (sector < header_sectors || header.size() < chunk_header_bytes) {
    throw MalformedData("the chunk lies outside its region's data");
  }
  ByteReader in(header);
  const std::size_t length = in.get<std::uint32_t>();
  const auto flags = in.get<std::uint8_t>();
  const auto compression = static_cast<Compression>(flags & ~own_file_flag);
  if ((flags & own_file_flag) != 0) {
    return unpack_tree(region.read_own_file(index), compression);
  }
  if (length == 0 || length > max_unpacked_bytes) {
    throw MalformedData("the chunk has an impossible length");
  }
  const Bytes packed = region.read(sector * sector_bytes + chunk_header_bytes, length - 1);
  if (packed.size() < length - 1) {
    throw MalformedData("the region's file ends within the chunk");
  }
  return unpack_tree(packed, compression);
}

std::optional<nbt::Compound> read_region_chunk(ByteSpan region, int index) {
  const auto read = [region](std::size_t offset, std::size_t size) {
    const ByteSpan rest = region.subspan(std::min(offset, region.size()));
    const ByteSpan wanted = rest.first(std::min(size, rest.size()));
    return Bytes(wanted.begin(), wanted.end());
  };
  return read_region_chunk({read, [](int /*index*/) -> Bytes { throw MalformedData("its .mcc file is missing"); }},
                           index);
}

RegionWriter::Placed RegionWriter::add(int index, const nbt::Compound& chunk) {
  Bytes packed = pack_tree(chunk, Compression::zlib);
  Placed placed{.offset = end_};
  const bool fits = packed.size() + chunk_header_bytes <= most_sectors_per_chunk * sector_bytes;
  if (!fits) {
    placed.own_file = std::exchange(packed, {});
  }
  ByteWriter out(placed.sectors);
  out.put<std::uint32_t>(packed.size() + 1);
  out.put<std::uint8_t>(static_cast<unsigned>(Compression::zlib) | (fits ? 0 : own_file_flag));
  out.raw(packed);
  const std::size_t sectors = (placed.sectors.size() + sector_bytes - 1) / sector_bytes;
  placed.sectors.resize(sectors * sector_bytes);
  Bytes place;
  ByteWriter(place).put<std::uint32_t>(end_ / sector_bytes << 8U | sectors);
  std::ranges::copy(place, &header_.at(index * place_bytes));
  end_ += placed.sectors.size();
  return placed;
}

}  // namespace orrery::anvil
