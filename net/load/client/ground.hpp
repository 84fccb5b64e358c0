#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "net/load/client/packet.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::net::load {

struct Dimension {
  int min_y = 0;
  int height = 0;
};

/// The height of a column with nothing to stand on.
inline constexpr std::int16_t no_ground = INT16_MIN;

/// One chunk's heightmap, kept once for all the clients that have the chunk.
struct Surface {
  /// The y of feet that stand on each column; a single one while they are all the same.
  std::vector<std::int16_t> heights;
  int holders = 0;
};
using Land = std::unordered_map<std::uint64_t, Surface>;
/// By the name of the world.
using Atlas = std::map<std::string, Land, std::less<>>;

/// What one client knows of the terrain: the top of each column in the chunks that it has been sent.
class Ground {
 public:
  explicit Ground(Atlas& atlas) : atlas_(atlas), land_(&atlas[""]) {}
  Ground(const Ground&) = delete;
  ~Ground() { forget_all(); }

  /// Forgets every chunk.
  void enter(std::string_view world, Dimension dimension);
  bool shares_world_with(const Ground& other) const { return land_ == other.land_; }

  void take_chunk(const Packet& packet);
  void forget(ChunkPos at);
  void set_block(BlockPos at, bool solid);

  std::size_t chunk_count() const { return held_.size(); }
  /// None without the chunk.
  std::optional<int> height_at(int x, int z) const;
  /// The highest column that a player there overlaps.
  std::optional<int> height_under(Vec3 feet) const;

 private:
  void release(std::uint64_t key);
  void forget_all();

  Atlas& atlas_;
  Land* land_;
  Dimension dimension_;
  /// Sorted.
  std::vector<std::uint64_t> held_;
};

}  // namespace orrery::net::load
