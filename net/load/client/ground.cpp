#include "net/load/client/ground.hpp"

#include <algorithm>
#include <bit>

namespace orrery::net::load {
namespace {

constexpr std::size_t columns_per_chunk = 256;
constexpr std::size_t position_bytes = 8;
constexpr int motion_blocking = 4;
constexpr std::size_t most_heightmaps = 6;
/// With the tallest world's 12 bits a height, and a type and a length in front.
constexpr std::size_t longest_heightmap_bytes = 2 + 52 * 8;
constexpr double player_half_width_blocks = 0.3001;

std::size_t column_of(int x, int z) {
  return (z & 15) * 16 + (x & 15);
}

std::vector<std::int16_t> unpack_heights(ByteReader longs, Dimension dimension) {
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(dimension.height)));
  std::vector<std::int16_t> heights;
  heights.reserve(columns_per_chunk);
  while (heights.size() < columns_per_chunk) {
    const auto word = longs.get<std::uint64_t>();
    for (int shift = 0; shift + bits <= 64 && heights.size() < columns_per_chunk; shift += bits) {
      const auto height = static_cast<int>(word >> shift & ((1U << bits) - 1));
      heights.push_back(height == 0 ? no_ground : static_cast<std::int16_t>(dimension.min_y + height));
    }
  }
  const bool level = std::equal(heights.begin() + 1, heights.end(), heights.begin());
  return level ? std::vector{heights.front()} : heights;
}

/// A server need not send the heightmap, and the official client passes over one that is too short.
std::vector<std::int16_t> read_heights(const Packet& chunk, Dimension dimension) {
  PacketReader in = chunk.fields(position_bytes + 1 + most_heightmaps * longest_heightmap_bytes);
  in.raw(position_bytes);
  for (int left = in.up_to(most_heightmaps); left > 0; --left) {
    const int type = in.varint();
    const ByteSpan longs = in.raw(in.up_to(columns_per_chunk) * sizeof(std::uint64_t));
    const std::size_t per_long = 64 / std::bit_width(static_cast<unsigned>(dimension.height) | 1U);
    if (type == motion_blocking && longs.size() / sizeof(std::uint64_t) * per_long >= columns_per_chunk) {
      return unpack_heights(ByteReader(longs), dimension);
    }
  }
  return {no_ground};
}

}  // namespace

void Ground::enter(std::string_view world, Dimension dimension) {
  forget_all();
  land_ = &atlas_[std::string(world)];
  dimension_ = dimension;
}

void Ground::take_chunk(const Packet& packet) {
  PacketReader in = packet.fields(position_bytes);
  const std::uint64_t key = ChunkPos{in.get<std::int32_t>(), in.get<std::int32_t>()}.packed();
  const auto place = std::lower_bound(held_.begin(), held_.end(), key);
  const bool is_resent = place != held_.end() && *place == key;
  // Whoever has the chunk already keeps its heights up to date.
  if (is_resent || !land_->contains(key)) {
    (*land_)[key].heights = read_heights(packet, dimension_);
  }
  if (!is_resent) {
    held_.insert(place, key);
    ++(*land_)[key].holders;
  }
}

void Ground::forget(ChunkPos at) {
  if (std::erase(held_, at.packed()) > 0) {
    release(at.packed());
  }
}

void Ground::set_block(BlockPos at, bool solid) {
  const auto found = land_->find(at.chunk().packed());
  if (found == land_->end()) {
    return;
  }
  auto& heights = found->second.heights;
  const std::size_t column = column_of(at.x, at.z);
  const int height = heights[column % heights.size()];
  // What lies under a block that has gone is not known. Taking it for solid can leave a client hovering, never walled.
  if (solid ? at.y >= height : at.y == height - 1) {
    heights.resize(columns_per_chunk, static_cast<std::int16_t>(height));
    heights[column] = static_cast<std::int16_t>(solid ? at.y + 1 : at.y);
  }
}

std::optional<int> Ground::height_at(int x, int z) const {
  const std::uint64_t key = BlockPos{x, 0, z}.chunk().packed();
  if (!std::binary_search(held_.begin(), held_.end(), key)) {
    return std::nullopt;
  }
  const auto& heights = land_->at(key).heights;
  return heights[column_of(x, z) % heights.size()];
}

std::optional<int> Ground::height_under(Vec3 feet) const {
  const Vec3 corner{player_half_width_blocks, 0, player_half_width_blocks};
  const BlockPos low = block_at(feet - corner);
  const BlockPos high = block_at(feet + corner);
  int highest = no_ground;
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.z; z <= high.z; ++z) {
      const auto height = height_at(x, z);
      if (!height) {
        return std::nullopt;
      }
      highest = std::max(highest, *height);
    }
  }
  return highest;
}

void Ground::release(std::uint64_t key) {
  Surface& surface = land_->at(key);
  --surface.holders;
  if (surface.holders == 0) {
    land_->erase(key);
  }
}

void Ground::forget_all() {
  for (const std::uint64_t key : held_) {
    release(key);
  }
  held_.clear();
}

}  // namespace orrery::net::load
